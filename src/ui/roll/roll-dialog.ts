import { Random } from '../../maths/random.ts';
import { MOST_ROLLS, roll, type Die, type Tally } from '../../scene/roll.ts';
import { showDialog } from '../kit/dialog.ts';
import { download } from '../kit/disk.ts';
import { element, select } from '../kit/element.ts';
import { numberIn, numberInput } from '../kit/number-input.ts';
import { faceKey } from './face-key.ts';
import { type Convention, csvOf, facesInPlay, histogramOf, readCount } from './histogram.ts';

const SLICE_MS = 60;
const HOW = 'It is thrown on the ground, in a random pose and with a random spin.';

/** "Roll N times": throws one of the given solids, by name, and shows how it lands. */
export function showRollDialog(root: HTMLElement, dice: ReadonlyMap<string, Die>, first?: string): void {
  const choice = select(
    [...dice.keys()].map((name) => [name, name]),
    first,
  );
  const times = numberInput(1000, { min: 1, max: MOST_ROLLS, whole: true });
  const side = select([
    ['down', 'Face down'],
    ['up', 'Face up'],
  ]);
  const numbering = select([
    ['0', 'From 0'],
    ['1', 'From 1'],
  ]);
  const start = element('button', { className: 'tool primary' }, 'Roll');
  const save = element('button', { className: 'tool', type: 'button', disabled: true }, 'Save CSV');
  const status = element('p', { role: 'status' }, HOW);
  const result = element('div');
  const key = element('div', { className: 'face-key' });
  const fields = [
    element('label', { hidden: dice.size < 2 }, 'Solid', choice),
    element('label', {}, 'Times', times),
    element('label', {}, 'Read', side),
    element('label', {}, 'Numbers', numbering),
  ];
  const form = element('form', { className: 'fields' }, ...fields, start, save);
  const dialog = showDialog(root, 'Roll N times', form, status, key, result);
  let running: Generator<Tally> | null = null;

  /** Shows the latest tally again, in the convention that is chosen now. */
  let showAgain = (): void => {};

  function show(name: string, { polyhedron }: Die, tally: Tally, withKey: boolean): void {
    const convention: Convention = { side: side.value as Convention['side'], first: Number(numbering.value) };
    result.replaceChildren(...histogramOf(polyhedron, tally, convention));
    save.disabled = readCount(tally, convention) === 0;
    save.onclick = () => download(`${name} rolls.csv`, csvOf(tally, convention), 'text/csv');
    if (!withKey) return;
    const numbers = new Map(facesInPlay(tally, convention).map((face) => [face, face + convention.first]));
    key.replaceChildren(...faceKey(polyhedron, numbers));
  }

  async function run(name: string, die: Die, count: number): Promise<void> {
    const rolls = (running = roll(die, count, new Random(Math.floor(Math.random() * 2 ** 32))));
    const tally = rolls.next().value as Tally;
    showAgain = () => show(name, die, tally, true);
    showAgain();
    while (running === rolls && dialog.open && tally.done < count) {
      const deadline = performance.now() + SLICE_MS;
      while (tally.done < count && performance.now() < deadline) rolls.next();
      show(name, die, tally, tally.done === count);
      status.ariaBusy = String(tally.done < count);
      status.textContent = `Rolled ${tally.done.toLocaleString('en')} of ${count.toLocaleString('en')}.`;
      await new Promise((resume) => setTimeout(resume));
    }
  }

  side.onchange = numbering.onchange = () => showAgain();
  choice.onchange = () => {
    running = null;
    showAgain = () => {};
    for (const part of [key, result]) part.replaceChildren();
    save.disabled = true;
    Object.assign(status, { textContent: HOW, ariaBusy: null });
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    const die = dice.get(choice.value);
    if (die) void run(choice.value, die, numberIn(times));
  };
}
