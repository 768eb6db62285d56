import type { Hinge, Panel, Side } from './panels.ts';
import { areaOf, intoFrame, movePatch, outOfFrame, overlap, sideOf, span, type Patch } from './plane.ts';
import { fitsOn, turnsOf, widen, type Paper } from './sheet.ts';
import { leastTab, tabsOn } from './tabs.ts';

/** An edge that is cut, and glued again. */
export interface Seam {
  /** The side that has the tab comes first. */
  sides: readonly [Side, Side];
  /** Null where neither side has room for one, as in a slit of a concave face. */
  tab: Patch | null;
}

/** Two sides this near, in millimetres, are one crease. */
const TOGETHER = 1e-3;

/**
 * The panels laid out in pieces, each piece in a plane of its own. A panel joins a piece only if it covers
 * nothing, and every seam that it completes has room for a tab. One that fits nowhere starts the next piece.
 */
export class Unfolding {
  /** By panel. */
  readonly placed: { readonly piece: number; readonly patch: Patch }[] = [];
  /** The faces and tabs of each piece. */
  readonly pieces: Patch[][] = [];
  readonly seams: Seam[] = [];

  /** Starts from `root`, and always opens the hinge of least cost. `depth` counts hinges from the start. */
  constructor(
    readonly panels: readonly Panel[],
    root: number,
    cost: (hinge: Hinge, depth: number) => number,
    /** What the faces of one piece must fit on, if anything. */
    private readonly room: Paper | null,
  ) {
    for (let i = 0; i < panels.length; i++) {
      const start = (root + i) % panels.length;
      if (!this.placed[start]) this.grow(start, cost);
    }
  }

  /** Gives each seam the largest tab that fits on either of its sides. */
  enlargeTabs(): void {
    for (const seam of this.seams) {
      const [one, other] = seam.sides;
      this.removeTab(seam);
      const choices = [seam.sides, [other, one] as const].map((sides) => {
        const { piece, patch } = this.placed[sides[0].panel];
        const tab = tabsOn(...sideOf(patch.outline, sides[0].side)).find((it) => this.isFree(piece, it));
        return { sides, tab: tab ?? null, area: tab ? areaOf(tab.outline) : 0 };
      });
      const { sides, tab } = choices[choices[1].area > 1.01 * choices[0].area ? 1 : 0];
      Object.assign(seam, { sides, tab });
      if (tab) this.pieces[this.placed[sides[0].panel].piece].push(tab);
    }
  }

  private grow(start: number, cost: (hinge: Hinge, depth: number) => number): void {
    const piece = this.pieces.push([]) - 1;
    const open: { from: Side; to: Hinge; depth: number; cost: number }[] = [];
    const reachOut = (panel: number, depth: number): void => {
      this.panels[panel].hinges.forEach((to, side) => {
        if (to && !this.placed[to.panel])
          open.push({ from: { panel, side }, to, depth, cost: cost(to, depth) });
      });
      open.sort((a, b) => b.cost - a.cost);
    };
    const { room } = this;
    let turns = room ? turnsOf(this.panels[start].patch) : [];
    this.place(start, piece, this.panels[start].patch, null);
    reachOut(start, 0);
    for (let next = open.pop(); next; next = open.pop()) {
      const { from, to, depth } = next;
      if (this.placed[to.panel]) continue;
      const { patch } = this.panels[to.panel];
      const [a, b] = sideOf(this.placed[from.panel].patch.outline, from.side);
      const [lift, drop] = [intoFrame(...sideOf(patch.outline, to.side)), outOfFrame(b, a)];
      const moved = movePatch(patch, (point) => drop(lift(point)));
      const wider = turns.map((turned) => widen(turned, moved.outline));
      if (room && !wider.some((turned) => fitsOn(room, turned))) continue;
      if (!this.isFree(piece, moved) || !this.place(to.panel, piece, moved, to)) continue;
      turns = wider;
      reachOut(to.panel, depth + 1);
    }
  }

  /** Returns false, and changes nothing, if a seam has no room. The first panel of a piece always stays. */
  private place(panel: number, piece: number, patch: Patch, joinedAt: Side | null): boolean {
    this.placed[panel] = { piece, patch };
    this.pieces[piece].push(patch);
    const before = this.seams.length;
    const fits = this.panels[panel].hinges.every((hinge, side) => {
      const own = { panel, side };
      if (!hinge || !this.placed[hinge.panel] || side === joinedAt?.side || this.meet(own, hinge))
        return true;
      if (this.addSeam(hinge, own) || this.addSeam(own, hinge)) return true;
      this.seams.push({ sides: [own, hinge], tab: null });
      return joinedAt === null;
    });
    if (fits) return true;
    for (const seam of this.seams.splice(before)) this.removeTab(seam);
    this.pieces[piece].pop();
    delete this.placed[panel];
    return false;
  }

  /** Around a vertex whose angles make a full turn, the last side closes by itself. */
  private meet(one: Side, other: Side): boolean {
    const [first, second] = [this.placed[one.panel], this.placed[other.panel]];
    const [a, b] = sideOf(first.patch.outline, one.side);
    const [c, d] = sideOf(second.patch.outline, other.side);
    return first.piece === second.piece && span(a, d) + span(b, c) < TOGETHER;
  }

  private addSeam(owner: Side, other: Side): boolean {
    const { piece, patch } = this.placed[owner.panel];
    const tab = leastTab(...sideOf(patch.outline, owner.side));
    if (!this.isFree(piece, tab)) return false;
    this.pieces[piece].push(tab);
    this.seams.push({ sides: [owner, other], tab });
    return true;
  }

  private removeTab({ sides, tab }: Seam): void {
    const patches = this.pieces[this.placed[sides[0].panel].piece];
    if (tab) patches.splice(patches.lastIndexOf(tab), 1);
  }

  private isFree(piece: number, patch: Patch): boolean {
    return !this.pieces[piece].some((other) => overlap(patch, other));
  }
}
