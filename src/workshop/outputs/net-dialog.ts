import { NET_SIZES, type NetOptions, netPages, netSvg } from '../../polyhedron/net/net.ts';
import { printablePages } from '../../polyhedron/net/page.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import { longestSide } from '../../polyhedron/vectors.ts';
import { InputError } from '../../text/problem.ts';
import { showDialog } from '../../ui/kit/dialog.ts';
import { download } from '../../ui/kit/disk.ts';
import { element, select } from '../../ui/kit/element.ts';
import { numberIn, numberInput } from '../../ui/kit/number-input.ts';

/** In millimetres. A solid no larger than this was probably drawn at the size that it is meant to have. */
const LARGEST_AS_DRAWN = 200;

/** Asks for the size, shows the net's pages, and offers to print them or to save one large SVG sheet. */
export function showNetDialog(root: HTMLElement, title: string, solid: Polyhedron): void {
  const size = numberInput(firstSize(solid), { min: 0 });
  const numbers = select([
    ['0', 'From 0'],
    ['1', 'From 1'],
    ['', 'None'],
  ]);
  const print = element('button', { className: 'tool primary', type: 'button' }, 'Print');
  const save = element(
    'button',
    { className: 'tool', type: 'button', title: 'The whole net on one sheet' },
    'Download SVG',
  );
  const form = element(
    'form',
    { className: 'fields' },
    element('label', {}, 'Longest extent, in mm', size),
    element('label', {}, 'Face numbers', numbers),
    print,
    save,
  );
  const status = element('p', { role: 'status' }, 'Unfolding…');
  const preview = element('div', { className: 'net-preview' });
  // Only a document of its own prints without the page around it.
  const printer = element('iframe', { className: 'net-printer', title: 'Pages to print', inert: true });

  const unfold = <Net>(lay: (solid: Polyhedron, options: NetOptions) => Net): Net | null => {
    try {
      return lay(solid, {
        size: numberIn(size),
        title,
        firstNumber: numbers.value ? Number(numbers.value) : null,
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      preview.replaceChildren();
      status.textContent = size.validationMessage || error.message;
      return null;
    }
  };
  const draw = (): string[] | null => {
    const pages = unfold(netPages);
    if (!pages) return null;
    const picture = (svg: string, index: number): HTMLElement =>
      element('img', {
        src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
        alt: `The net of ${title}, page ${index + 1}`,
      });
    preview.replaceChildren(...pages.map(picture));
    const count = pages.length === 1 ? 'One page' : `${pages.length} pages`;
    status.textContent = `${count} of A4 or US Letter. Print at 100%, not fitted to the page.`;
    return pages;
  };
  size.onchange = numbers.onchange = draw;
  form.onsubmit = (event) => event.preventDefault();
  print.onclick = () => {
    const pages = draw();
    if (!pages) return;
    printer.onload = () => printer.contentWindow?.print();
    printer.srcdoc = printablePages(title, pages);
  };
  save.onclick = () => {
    const svg = unfold(netSvg);
    if (svg) download(`${title}-net.svg`, svg, 'image/svg+xml');
  };
  showDialog(root, 'Paper net', form, status, preview, printer);
  requestAnimationFrame(() => setTimeout(draw));
}

function firstSize({ vertices }: Polyhedron): number {
  const drawn = Number((1000 * longestSide(vertices)).toPrecision(4));
  return drawn >= NET_SIZES.least && drawn <= LARGEST_AS_DRAWN ? drawn : NET_SIZES.usual;
}
