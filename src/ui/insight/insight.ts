import type { Page } from '../page.ts';
import type GUI from 'lil-gui';
export function addInsight(_page: Page, _viewFolder: GUI): void {}
