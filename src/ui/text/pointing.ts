import type { Scene } from '../../scene/scene.ts';
import type { Session } from '../session/session.ts';
import { placeAfter } from './differences.ts';
import { entryPlaces, type EntryPlace } from './entry-places.ts';
import type { LiveText } from './live-text.ts';
import type { TextEditor } from './text-editor.ts';

/** Each selected object costs the outline and the panel some work in every frame. */
const MOST_SELECTED = 500;

/** Joins the cursor to the selection, both ways. */
export class Pointing {
  private known: { readonly scene: Scene; readonly places: readonly EntryPlace[] } | null = null;
  /** Whether the selection is being changed from here. */
  isSelecting = false;

  constructor(
    private readonly session: Session,
    private readonly live: LiveText,
    private readonly editor: Pick<TextEditor, 'text' | 'cursor' | 'moveCursor'>,
  ) {}

  /** Selects what the cursor's entry makes, or nothing. */
  selectAtCursor(): void {
    const { session } = this;
    const { section, entry = -1 } = this.atCursor() ?? {};
    const { joints, roster } = session.world;
    this.isSelecting = true;
    try {
      if (section === 'joints') {
        const joint = joints.all.find(({ plan }) => plan.entry === entry) ?? null;
        if (session.selectedJoint?.plan.entry !== entry) session.selectJoint(joint);
        return;
      }
      const copies = [...(roster.copiesOf(entry)?.values() ?? [])].slice(0, MOST_SELECTED);
      const { selection } = session;
      const isSame =
        copies.length === selection.length && copies.every((copy, index) => copy === selection[index]);
      if (!isSame || session.selectedJoint) session.select(copies);
    } finally {
      this.isSelecting = false;
    }
  }

  /** Shows the entry of what was selected last. A thrown or emitted object has none. */
  goToSelected(): void {
    const { editor, live } = this;
    const { selected, selectedJoint } = this.session;
    const [section, entry] = selectedJoint
      ? ['joints', selectedJoint.plan.entry]
      : ['objects', selected?.recipe.entry];
    if (typeof entry !== 'number') return;
    const place = this.places().find((each) => each.section === section && each.entry === entry);
    if (place)
      editor.moveCursor(
        place === this.atCursor() ? editor.cursor : placeAfter(live.running, editor.text, place.from),
      );
  }

  /** The indent before an entry, and the rest of its last line, count as part of it. */
  private atCursor(): EntryPlace | undefined {
    const places = this.places();
    const { running } = this.live;
    const at = placeAfter(this.editor.text, running, this.editor.cursor);
    const lineStart = running.lastIndexOf('\n', at - 1) + 1;
    const lineEnd = running.indexOf('\n', at) >>> 0;
    const onLine = places.filter(({ from, to }) => from < lineEnd && to > lineStart);
    return (
      onLine.find(({ from, to }) => from <= at && at <= to) ?? (onLine.length === 1 ? onLine[0] : undefined)
    );
  }

  private places(): readonly EntryPlace[] {
    const { scene, timeline } = this.session;
    this.live.refresh();
    if (this.known?.scene !== scene) this.known = { scene, places: entryPlaces(this.live.running, timeline) };
    return this.known.places;
  }
}
