import { MathUtils } from 'three';
import { NumberController, type Controller } from 'lil-gui';
import type { Parameter } from '../../world/parameter.ts';
import { readNumber, stepped, stepsOf } from '../kit/typed-number.ts';
import { tripleOf, type Field } from './field.ts';
import type { Form } from './form.ts';
import { bind, takeWhenEntered, type Access } from './inputs.ts';

type Ranged = Extract<Parameter, { range: unknown }>;

/** A value that someone could have typed is shown in full, and one that was computed is rounded. */
function shortened(value: number): number {
  if (Number(value.toPrecision(8)) === value) return value;
  const size = Math.abs(value);
  return Number(size < 0.01 && size > 1e-6 ? value.toPrecision(3) : value.toFixed(size < 1 ? 4 : 2));
}

/** The part of the range that a slider covers. */
function usualOf({ magnitude }: Pick<Field, 'magnitude'>, { range, usual = range }: Ranged): number[] {
  return usual.map((end) => Number((end * (magnitude?.() ?? 1)).toPrecision(12)));
}

/** A small box has room for a word or two. */
function placeholderOf(parameter: Parameter): string {
  const meaning = ('nullMeans' in parameter && parameter.nullMeans) || '';
  return meaning.length > 9 ? 'auto' : meaning;
}

function numberBox(
  form: Form,
  access: Access & Pick<Field, 'magnitude'>,
  parameter: Ranged,
): NumberController {
  const { whole, range } = parameter;
  const get = (): unknown => {
    const value = access.get();
    return typeof value === 'number' && !whole ? shortened(value) : value;
  };
  const step = (): number => {
    const [low, high] = usualOf(access, parameter);
    return whole ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100));
  };
  const controller = bind(
    form,
    { ...access, get },
    (target) => new NumberController(form.gui, target, 'value', undefined, undefined, step()),
  );
  form.watch(step, (size) => controller.step(size));
  const { $input: input } = controller;
  // On a touch screen lil-gui asks for the browser's number box, which drops a comma. Its pad has no minus sign.
  input.type = 'text';
  input.placeholder = placeholderOf(parameter);
  if (range[0] >= 0) input.inputMode = 'decimal';

  takeWhenEntered(input, (text) => {
    const value = text === '' ? null : readNumber(text);
    if (typeof value === 'string') form.refuse(value);
    else form.attempt(() => controller.setValue(value));
  });

  // lil-gui's own stepping keeps to the slider's ends, and misreads a comma.
  const nudge = (event: Event, steps: number): void => {
    if (steps === 0 || !input.matches(':focus')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const value = readNumber(input.value);
    if (typeof value === 'string') return;
    controller.setValue(MathUtils.clamp(whole ? value + steps : stepped(value, steps, step()), ...range));
    input.value = String(get());
  };
  input.addEventListener('keydown', (event) => nudge(event, stepsOf(event)), { capture: true });
  input.addEventListener('wheel', (event) => nudge(event, Math.sign(event.deltaX - event.deltaY)), {
    capture: true,
    passive: false,
  });
  return controller;
}

export function addSlider(form: Form, field: Field, parameter: Ranged): Controller {
  let [low, high] = usualOf(field, parameter);
  const controller = numberBox(form, field, parameter).min(low).max(high);
  form.watch(
    () => usualOf(field, parameter),
    (ends) => {
      [low, high] = ends;
      controller.min(low).max(high).updateDisplay();
    },
  );
  // A drag on the box, or the wheel over the slider, would snap a value from beyond the ends back to them.
  const keepIfBeyond = (event: Event): void => {
    const value = field.get();
    if (typeof value !== 'number' || value < low || value > high) event.stopImmediatePropagation();
  };
  controller.$input.addEventListener('mousedown', keepIfBeyond, { capture: true });
  controller.$widget.firstChild?.addEventListener('wheel', keepIfBeyond, { capture: true, passive: true });
  return controller;
}

export function addTriple(form: Form, field: Field, parameter: Ranged): Controller {
  const boxes = ['x', 'y', 'z'].map((name, axis) => {
    const get = (): number | null => (field.get() === null ? null : tripleOf(field.get())[axis]);
    const set = (value: unknown): void => {
      const numbers = tripleOf(field.get() ?? field.automatic?.().map(shortened));
      field.set(value === null && 'nullMeans' in parameter ? null : numbers.with(axis, value as number));
    };
    const box = numberBox(form, { ...field, get, set }, parameter);
    box.$input.removeAttribute('aria-labelledby');
    box.$input.ariaLabel = `${field.label} ${name}`;
    return box.show(axis === 0);
  });
  const [row] = boxes;
  row.$widget.append(...boxes.map((box) => box.$input));
  return row;
}
