import type { Entry } from '../../ui/work/database.ts';
import { yourWork } from '../../ui/work/your-work.ts';
import type { Drafts } from '../drafts/drafts.ts';
import { Model } from '../reading/model.ts';
import { readText } from '../reading/reading.ts';
import { pictureOf } from './thumbnails.ts';

/** Reading a longer text only for its picture would hold the page up. */
const LONGEST_PICTURED = 500_000;

/** The solids in Your work, the open one among them. */
export function ownWork(drafts: Drafts, open: (entry: Entry) => void): Promise<HTMLElement> {
  drafts.settle();
  return yourWork({
    store: drafts.keeper.store,
    kind: 'solid',
    whenEmpty: 'Each solid that you edit or import is kept here, in this browser.',
    open,
    onRename: (entry) => drafts.onRename(entry),
    onDelete: (entry) => drafts.onDelete(entry),
    async pictureOf({ name }, { text }) {
      const found = text.length <= LONGEST_PICTURED && readText(name, text).found;
      return found ? pictureOf(new Model(found).solid) : undefined;
    },
  });
}
