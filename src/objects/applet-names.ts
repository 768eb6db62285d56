/** What the world needs to know of an applet. Its code stays out of the core. */
export interface AppletFacts {
  readonly title: string;
  /** Width and height, in the units that it paints in. */
  readonly size: readonly [number, number];
  /** The Java class names by which an old page's `code` may ask for it. */
  readonly code?: readonly string[];
}

const manifests = import.meta.glob<AppletFacts>('../games/*/applet.json', { eager: true, import: 'default' });

/** By the name that scenes use, which for a built-in one is its folder's. */
export const appletFacts = new Map(
  Object.entries(manifests).map(([path, facts]) => [path.split('/').at(-2) ?? '', facts]),
);
