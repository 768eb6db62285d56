import type { Page } from '../page.ts';

export function addFileControls(_page: Page, _bar: HTMLElement): void {}
