import type { Page } from '../page.ts';

export function addCameraControls(_page: Page): void {}
