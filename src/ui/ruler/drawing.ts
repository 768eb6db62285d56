import { MathUtils, type Vector2, type Vector3 } from 'three';
import { element } from '../kit/element.ts';
import type { View } from '../view/view.ts';
import sheet from './ruler.css?inline';
import { pixelOf } from './snapping.ts';

/** From the line to the nearest edge of its reading, in pixels. */
const CLEAR = 14;

function moveTo(mark: HTMLElement, pixel: Vector2 | null): void {
  mark.hidden = !pixel;
  if (pixel) mark.style.translate = `${pixel.x}px ${pixel.y}px`;
}

function stretch(line: HTMLElement, from: Vector2 | null, to: Vector2 | null): void {
  moveTo(line, to && from);
  if (!from || !to) return;
  line.style.width = `${from.distanceTo(to)}px`;
  line.style.rotate = `${to.clone().sub(from).angle()}rad`;
}

/** The ruler as it lies over the picture. It is no part of the world's scene. */
export class RulerDrawing {
  readonly ends = [0, 1].map(() => element('button', { className: 'ruler-end' }));
  readonly reading = element('output', { className: 'ruler-reading card', ariaLabel: 'Ruler' });
  private readonly line = element('div', { className: 'ruler-line' });
  private readonly level = element('div', { className: 'ruler-line level' });
  private readonly aimName = element('span');
  private readonly aim = element('div', { className: 'ruler-aim', ariaHidden: 'true' }, this.aimName);
  readonly element = element(
    'div',
    { className: 'ruler', hidden: true },
    element('style', {}, sheet),
    this.level,
    this.line,
    this.reading,
    this.aim,
    ...this.ends,
  );

  constructor(private readonly view: View) {}

  /** Marks the point that a click would take. */
  showAim(place: Vector3 | null, name: string): void {
    moveTo(this.aim, this.pixelOf(place));
    if (this.aimName.textContent !== name) this.aimName.textContent = name;
  }

  showEnds(places: readonly (Vector3 | null)[]): void {
    this.ends.forEach((end, index) => moveTo(end, this.pixelOf(places[index] ?? null)));
  }

  showSpan(from: Vector3 | null, to: Vector3 | null, lines: readonly string[]): void {
    const [start, end] = [this.pixelOf(from), this.pixelOf(to)];
    stretch(this.line, start, end);
    const [low, high] = from && to ? [from, to].sort((a, b) => a.y - b.y) : [null, null];
    stretch(this.level, this.pixelOf(low), this.pixelOf(low && high && high.clone().setY(low.y)));
    this.reading.hidden = false;
    if (this.reading.textContent !== lines.join(''))
      this.reading.replaceChildren(...lines.map((line) => element('div', {}, line)));
    const [first, last] = [start ?? end, end ?? start];
    if (first && last && lines.length > 0) this.placeReading(first, last);
    else this.reading.hidden = true;
  }

  /** Beside the middle of the line, on its upper side, and never out of the picture. */
  private placeReading(start: Vector2, end: Vector2): void {
    const { offsetWidth: width, offsetHeight: height } = this.reading;
    const { clientWidth, clientHeight } = this.view.element;
    const angle = end.clone().sub(start).angle();
    const side = Math.cos(angle) < 0 ? -1 : 1;
    const [right, down] = [side * Math.sin(angle), -side * Math.cos(angle)];
    const away = CLEAR + (Math.abs(right) * width + Math.abs(down) * height) / 2;
    const corner = start.clone().lerp(end, 0.5);
    corner.x = MathUtils.clamp(corner.x + right * away - width / 2, 0, clientWidth - width);
    corner.y = MathUtils.clamp(corner.y + down * away - height / 2, 0, clientHeight - height);
    moveTo(this.reading, corner.round());
  }

  private pixelOf(place: Vector3 | null): Vector2 | null {
    return place && pixelOf(this.view, place);
  }
}
