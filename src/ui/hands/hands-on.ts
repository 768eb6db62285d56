import type { Page } from '../page.ts';

export function addHandsOn(_page: Page): void {}
