import { Download, Pin, X } from 'lucide';
import { describe } from '../../scene/entries.ts';
import { withValueAt } from '../../scene/path.ts';
import { MovingObject } from '../../world/moving-object.ts';
import type { WorldObject } from '../../world/world-object.ts';
import { captionOf, icon } from '../kit/commands.ts';
import { download } from '../kit/disk.ts';
import { element } from '../kit/element.ts';
import type { Page } from '../page.ts';
import type { Session } from '../session/session.ts';
import type { Charts } from './charts.ts';
import { csvOf } from './motion-log.ts';
import { Subjects } from './subjects.ts';

/** The card that plots objects' motion. Returns the function that turns it on and off. */
export function plotSwitch(page: Page, close: () => void): (on: boolean) => void {
  const { commands, session, slots, notices, signal } = page;
  /** Null while it is off. */
  let subjects: Subjects | null = null;
  let isStale = false;
  let charts: Charts | null = null;
  let loading: Promise<void> | null = null;

  const title = element('h2');
  const body = element('div', { className: 'plot-charts' }, 'Loading…');
  const isKept = (): boolean => session.selected instanceof MovingObject && session.selected.plotted;
  const keep = commands.button({
    label: 'Keep it in the plot, to compare',
    group: 'Objects',
    icon: Pin,
    keys: ['k'],
    enabled: () => session.selected instanceof MovingObject,
    pressed: isKept,
    run: () => session.selected && setPlotted(session, session.selected, !isKept()),
  });
  const save = (): void => download('motion.csv', csvOf(subjects?.logs ?? []), 'text/csv');
  const header = element(
    'header',
    {},
    title,
    keep,
    element(
      'button',
      { className: 'tool', ariaLabel: 'Save CSV', onclick: save },
      icon(Download),
      captionOf('Save CSV', 'wide-only'),
    ),
    element('button', { className: 'tool', ariaLabel: 'Close the plot', onclick: close }, icon(X)),
  );
  const card = element('section', { className: 'card plot', ariaLabel: 'Plot', hidden: true }, header, body);
  slots.corner.append(card);

  const record = (): void => {
    subjects?.record(session.world, session.selected);
    isStale = true;
  };
  const turn = (on: boolean): void => {
    subjects = on ? new Subjects() : null;
    record();
  };
  const load = async (): Promise<void> => {
    try {
      const { Charts } = await import('./charts.ts');
      if (signal.aborted) return;
      notices.clear('plot');
      charts = new Charts(body, signal);
      isStale = true;
      page.requestFrame();
    } catch (error) {
      notices.showError('plot', 'The plot could not be loaded', error);
      loading = null;
      close();
    }
  };

  session.on('step', record);
  session.on('jump', record);
  session.on('world', () => turn(subjects !== null));
  session.on('edit', () => {
    subjects?.cutBack(session.world.steps);
    record();
  });
  session.on('select', () => {
    subjects?.keepOnly(session.selected);
    record();
  });
  page.onFrame(() => {
    if (!isStale) return;
    isStale = false;
    const logs = subjects?.logs ?? [];
    card.hidden = logs.length === 0;
    if (card.hidden) return;
    title.textContent = logs.length === 1 ? logs[0].name : `${logs.length} objects`;
    loading ??= load();
    charts?.show(logs);
  });
  return turn;
}

function setPlotted(session: Session, object: WorldObject, plotted: boolean): void {
  const stated = plotted === object.objectClass.values.plotted ? undefined : plotted;
  session.edit({ change: object.id, to: withValueAt(describe(object), ['plotted'], stated) });
  session.history.endGesture();
}
