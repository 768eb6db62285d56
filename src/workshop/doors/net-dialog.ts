import { netSvg } from '../../polyhedron/net/net.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import { InputError } from '../../text/problem.ts';
import { showDialog } from '../../ui/dialog.ts';
import { download } from '../../ui/download.ts';
import { element } from '../../ui/element.ts';

/** Asks for the size, shows the net, and offers it as an SVG file. */
export function showNetDialog(root: HTMLElement, title: string, solid: Polyhedron): void {
  const size = element('input', { type: 'number', min: '1', step: 'any', value: '50', required: true });
  const save = element('button', { className: 'tool primary' }, 'Download SVG');
  const form = element(
    'form',
    { className: 'fields' },
    element('label', {}, 'Longest extent, in mm', size),
    save,
  );
  const status = element('p', { role: 'status' });
  const preview = element('img', { className: 'net-preview', alt: `The net of ${title}` });
  const draw = (): string | null => {
    try {
      const svg = netSvg(solid, { size: size.valueAsNumber, title });
      Object.assign(preview, { hidden: false, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      status.textContent = 'Print it at 100%, not fitted to the page.';
      return svg;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      preview.hidden = true;
      status.textContent = error.message;
      return null;
    }
  };
  size.onchange = () => size.validity.valid && draw();
  form.onsubmit = (event) => {
    event.preventDefault();
    const svg = draw();
    if (svg) download(`${title}-net.svg`, svg, 'image/svg+xml');
  };
  status.textContent = 'Unfolding…';
  preview.hidden = true;
  showDialog(root, 'Paper net', form, status, preview);
  requestAnimationFrame(() => setTimeout(draw));
}
