import { createWorld } from '../scene/create-world.ts';
import { reportOf, type Report } from '../scene/report.ts';
import { plural } from '../text/plural.ts';
import { quote } from '../text/problem.ts';
import type { World } from '../world/world.ts';
import { alignColumns, numberOption, parse, printable, printProblems, UsageError } from './command.ts';
import type { Command } from './command.ts';
import { EventPrinter } from './event-printer.ts';
import { loadNamedScene } from './named-scene.ts';
import { print, printLine } from './print.ts';
import { Progress } from './progress.ts';
import { Trace } from './trace.ts';

const ROWS_SHOWN = 20;

export const run: Command = {
  usage: 'run SCENE --seconds N [--json] [--events] [--trace FILE.csv] [--set KEY=VALUE]...',
  summary: 'Step a scene with no browser, and print where everything ends up.',
  help: [
    ['SCENE', 'A scene, applet page or parameter file, or the name of a bundled scene'],
    ['--seconds N', 'How much time to simulate'],
    ['--json', 'Print the result as JSON'],
    ['--events', 'First print every collision and death, as it happens'],
    ['--trace FILE', 'Write each object after each step, as CSV'],
    [
      '--set KEY=VALUE',
      'Change a value, such as world.gravity=1.6, StaticBox.lifetime=5 or joints.axle.speed=90',
    ],
  ],

  async run(args) {
    const { values, positionals } = parse(args, {
      seconds: { type: 'string' },
      json: { type: 'boolean' },
      events: { type: 'boolean' },
      trace: { type: 'string' },
      set: { type: 'string', multiple: true },
    });
    if (positionals.length !== 1) throw new UsageError('name one scene to run.');
    if (values.seconds === undefined) throw new UsageError('say how long to run, such as --seconds 10.');
    const seconds = numberOption('seconds', values.seconds, 'a number from 0 up', (value) => value >= 0);
    const set = Object.fromEntries((values.set ?? []).map(settingIn));

    const scene = await loadNamedScene(positionals[0], values.trace, set);
    const world = createWorld(scene);
    const trace = values.trace === undefined ? undefined : new Trace(values.trace);
    const events = values.events ? new EventPrinter(world, values.json === true) : undefined;
    if (events && values.json) await print('{"events":[');
    const report = reportOf(world, await timeSteps(world, Math.round(seconds / world.dt), trace, events));
    trace?.close();
    const { file } = scene;
    printProblems(
      [...world.warnings.values()].map((message) => ({ severity: 'warning', file, line: null, message })),
    );

    if (values.json)
      await printLine(events ? `],${JSON.stringify(report).slice(1)}` : JSON.stringify(report));
    else await printLine(`${events?.count ? '\n' : ''}${summaryOf(scene.title, report)}`);
    return 0;
  },
};

function settingIn(text: string): [string, unknown] {
  const [, key, value] = /^([^=]+\.[^=]+)=(.*)$/s.exec(text) ?? [];
  if (!key) throw new UsageError(`--set takes KEY=VALUE, such as world.gravity=1.6, not ${quote(text)}.`);
  const parts = value.split(',');
  if (parts.every((part) => part.trim() !== '' && Number.isFinite(Number(part)))) {
    return [key.trim(), parts.length === 1 ? Number(value) : parts.map(Number)];
  }
  try {
    return [key.trim(), JSON.parse(value)];
  } catch {
    return [key.trim(), value];
  }
}

/** Resolves to the mean milliseconds of a step, without the tracing and printing. */
async function timeSteps(world: World, steps: number, trace?: Trace, events?: EventPrinter): Promise<number> {
  // Events that scroll by show the progress themselves.
  const progress = events && process.stdout.isTTY ? undefined : new Progress('Stepping');
  let total = 0;
  for (let step = 0; step < steps; step++) {
    const start = performance.now();
    world.step();
    total += performance.now() - start;
    trace?.add(world);
    const isRead = !events || (await events.flush());
    if (!isRead && !trace) break;
    progress?.show(step / steps);
  }
  progress?.clear();
  return total / Math.max(steps, 1);
}

function summaryOf(title: string, { time, steps, hash, msPerStep, objects, joints }: Report): string {
  const lines = [
    `${printable(title)}: ${rounded(time)} s in ${plural(steps, 'step')}, ${rounded(msPerStep)} ms each`,
    `${plural(objects.length, 'object')} alive${joints ? `, ${plural(joints.length, 'joint')} whole` : ''}, state hash ${hash}\n`,
  ];
  const rows = objects.slice(0, ROWS_SHOWN).map((object) => {
    const vectors = [object.position, object.velocity].map((vector) => vector.map(rounded).join(', '));
    return [String(object.id), printable(object.class), printable(object.name ?? ''), ...vectors];
  });
  lines.push(...tableOf(['id', 'class', 'name', 'position (m)', 'velocity (m/s)'], rows, objects.length));
  if (joints?.length) lines.push('', ...jointTableOf(joints));
  return lines.join('\n');
}

function jointTableOf(joints: NonNullable<Report['joints']>): string[] {
  const rows = joints.slice(0, ROWS_SHOWN).map(({ type, name, a, b, force, angle, length }) => {
    const reading =
      angle !== undefined ? `${rounded(angle)}°` : length !== undefined ? `${rounded(length)} m` : '';
    return [type, printable(name ?? ''), `${a}, ${b ?? 'world'}`, String(rounded(force)), reading];
  });
  return tableOf(['joint', 'name', 'bodies', 'force (N)', 'angle or length'], rows, joints.length);
}

/** `rows` are the first of `total`. */
function tableOf(head: string[], rows: string[][], total: number): string[] {
  const lines = rows.length > 0 ? [alignColumns([head, ...rows])] : [];
  return total > rows.length
    ? [...lines, `… and ${total - rows.length} more. --json prints them all.`]
    : lines;
}

function rounded(value: number): number {
  return Number(value.toFixed(3));
}
