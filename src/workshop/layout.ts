import { element } from '../ui/element.ts';
import type { Workbench } from './workbench.ts';

export function layOut({ root, bar, editor, notices }: Workbench): void {
  const text = element('section', { className: 'text-side' }, editor.view.dom);
  const solid = element('section', { className: 'solid-side' }, notices.element);
  root.append(element('div', { className: 'workshop' }, bar, text, solid));
}
