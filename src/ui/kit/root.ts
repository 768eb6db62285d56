import { element } from './element.ts';
import { releaseFocusAfterPointer } from './focus.ts';
import { ignoreSecondTaps } from './second-tap.ts';

const sheets = import.meta.glob<string>('../styles/*.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});

/** Adds our outermost element to a container. It carries its styles, so whoever embeds us needs no style sheet. */
export function createRoot(container: HTMLElement, ...children: HTMLElement[]): HTMLElement {
  const root = element(
    'div',
    { className: 'facetworld' },
    element('style', {}, ...Object.values(sheets)),
    ...children,
  );
  ignoreSecondTaps(root);
  releaseFocusAfterPointer(root);
  container.append(root);
  return root;
}
