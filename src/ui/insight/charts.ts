import uPlot from 'uplot';
import styles from 'uplot/dist/uPlot.min.css?inline';
import { element } from '../kit/element.ts';
import type { MotionLog, Reading } from './motion-log.ts';

interface Curve {
  readonly key: keyof Reading;
  readonly label: string;
  readonly color: string;
}

/** A chart's first curve is its main one, and has its present value shown. */
const CHARTS: readonly { unit: string; curves: readonly Curve[] }[] = [
  { unit: 'm', curves: [{ key: 'height', label: 'Height', color: '#6fb4ff' }] },
  { unit: 'm/s', curves: [{ key: 'speed', label: 'Speed', color: '#5fd68f' }] },
  {
    unit: 'J/kg',
    curves: [
      { key: 'energy', label: 'Energy', color: '#f6b73c' },
      { key: 'kinetic', label: 'kinetic', color: '#5fd68f' },
      { key: 'potential', label: 'potential', color: '#6fb4ff' },
    ],
  },
];
const OBJECT_COLORS = ['#6fb4ff', '#f6b73c', '#5fd68f', '#ff8670', '#c9a7ff', '#eef2f8'];
const SHORTEST_SECONDS = 4;
const TIME_AXIS_HEIGHT = 20;
const AXIS: uPlot.Axis = {
  stroke: '#a9b4c6',
  font: '11px system-ui, sans-serif',
  grid: { stroke: '#2a3347', width: 1 },
  ticks: { show: false },
  gap: 4,
};
const shortNumber = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** From the readings themselves, since uPlot stretches a lone one to a span of 100. */
function timeRange({ data: [times] }: uPlot): uPlot.Range.MinMax {
  const [first = 0, last = 0] = [times[0], times[times.length - 1]];
  return [first, Math.max(last, first + SHORTEST_SECONDS)];
}

function optionsFor(strokes: readonly uPlot.Series[], hasTimeAxis: boolean): uPlot.Options {
  const seconds = (ticks: number[]): string[] => ticks.map((tick) => (hasTimeAxis ? `${tick} s` : ''));
  return {
    width: 0,
    height: 0,
    padding: [6, 14, hasTimeAxis ? 0 : 6, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: timeRange },
      // From zero, or the rounding in a constant would fill the chart.
      y: { range: (_, low, high) => [Math.min(low, 0), Math.max(high * 1.1, 0.1)] },
    },
    axes: [
      { ...AXIS, size: hasTimeAxis ? TIME_AXIS_HEIGHT : 0, values: (_, ticks) => seconds(ticks) },
      { ...AXIS, size: 36, space: 12, values: (_, ticks) => ticks.map((tick) => shortNumber.format(tick)) },
    ],
    series: [{}, ...strokes.map((stroke) => ({ ...stroke, points: { show: false } }))],
  };
}

function captionOf({ label, color }: Curve): HTMLElement {
  const caption = element('span', {}, label);
  caption.style.color = color;
  return caption;
}

/** Their own colours where those tell them apart. */
function colorsOf(logs: readonly MotionLog[]): readonly string[] {
  const own = new Set(logs.flatMap(({ color }) => color ?? []));
  return own.size === logs.length ? [...own] : OBJECT_COLORS;
}

function legendOf(logs: readonly MotionLog[], colors: readonly string[]): HTMLElement {
  const entries = logs.map(({ name }, index) => {
    const entry = element('li', {}, name);
    entry.style.setProperty('--curve', colors[index]);
    return entry;
  });
  return element('ul', { className: 'plot-legend' }, ...entries);
}

/** A curve breaks where a jump forward skipped steps. */
function valuesOf({ readings }: MotionLog, key: keyof Reading): (number | null)[] {
  return readings.map((reading, at) =>
    at > 0 && reading.step > readings[at - 1].step + 1 ? null : reading[key],
  );
}

/** Height, speed and energy, one above the other on the same time axis. */
export class Charts {
  private charts: { plot: uPlot; value: HTMLElement }[] = [];
  private builtFor = '';
  private readonly observer = new ResizeObserver(() => {
    for (const { plot } of this.charts) {
      const { clientWidth: width, clientHeight: height } = plot.root.parentElement as HTMLElement;
      if (width > 0) plot.setSize({ width, height });
    }
  });

  constructor(
    private readonly container: HTMLElement,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.clear());
  }

  /** One object gets its energy in parts, and its present values. Several get a curve each. */
  show(logs: readonly MotionLog[]): void {
    const cast = JSON.stringify(logs.length > 1 && logs.map(({ name, color }) => [name, color]));
    if (cast !== this.builtFor) this.build(logs);
    this.builtFor = cast;
    CHARTS.forEach(({ unit, curves }, index) => {
      const { plot, value } = this.charts[index];
      const keys = (logs.length > 1 ? curves.slice(0, 1) : curves).map(({ key }) => key);
      const tables = logs.map((log): uPlot.AlignedData => [
        log.readings.map(({ time }) => time),
        ...keys.map((key) => valuesOf(log, key)),
      ]);
      plot.setData(logs.length > 1 ? uPlot.join(tables) : tables[0]);
      value.textContent = logs.length > 1 ? unit : `${logs[0].readings.at(-1)?.[keys[0]].toFixed(2)} ${unit}`;
    });
  }

  private build(logs: readonly MotionLog[]): void {
    const isComparison = logs.length > 1;
    const colors = colorsOf(logs);
    this.clear();
    this.container.replaceChildren(element('style', {}, styles), isComparison ? legendOf(logs, colors) : '');
    this.charts = CHARTS.map(({ curves }, index) => {
      const value = element('b');
      const area = element('div', { className: 'plot-area', ariaHidden: 'true' });
      const captions = isComparison ? [curves[0].label] : curves.map(captionOf);
      const strokes = isComparison
        ? logs.map((_, at) => ({ stroke: colors[at], width: 2 }))
        : curves.map(({ color }, at) => ({ stroke: color, width: at ? 1 : 2 }));
      this.container.append(element('p', {}, ...captions, value), area);
      this.observer.observe(area);
      return { plot: new uPlot(optionsFor(strokes, index === CHARTS.length - 1), undefined, area), value };
    });
  }

  private clear(): void {
    this.observer.disconnect();
    for (const { plot } of this.charts) plot.destroy();
    this.charts = [];
  }
}
