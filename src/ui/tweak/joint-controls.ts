import { RigidBox } from '../../objects/rigid-box.ts';
import { nameOf } from '../../render/object-name.ts';
import type { JointPatch } from '../../scene/joints/data.ts';
import { JOINT_PARAMETERS, type LimitsParameter } from '../../scene/joints/parameters.ts';
import { withPrefix } from '../../text/units.ts';
import { massShapeOfObject } from '../../world/build.ts';
import { isSpan, type Joint } from '../../world/joint.ts';
import type { Parameter } from '../../world/parameter.ts';
import { hasMotor, switchMotors } from '../build/motors.ts';
import { element } from '../kit/element.ts';
import { describeJoint, refOf } from '../session/joining.ts';
import { addControl } from './controls.ts';
import type { Field } from './field.ts';
import type { Form } from './form.ts';

/** A longer list would bury the folders below it. */
const MOST_LISTED = 12;
const MOTOR_KEYS = ['speed', 'torque', 'force'];
const FORCE_KEYS = ['torque', 'force', 'stiffness', 'damping', 'breaksAt'];
const POINT_KEYS = ['at', 'to', 'axis'];

const otherEndOf = ({ b }: Joint): string => (b ? nameOf(b) : 'the world');
const captionOf = (joint: Joint): string =>
  `${joint.name ?? joint.type}: ${nameOf(joint.a)} to ${otherEndOf(joint)}`;
/** Rounded first, so that nothing shows as -0.0. */
const fixed = (value: number, decimals: number): string =>
  (Number(value.toFixed(decimals)) + 0).toFixed(decimals);

/** Of the heavier of its moving bodies, to a power of ten. The sliders of forces suit a tonne. */
function tonnesOf({ a, b }: Joint): number {
  const masses = [a, b].map((body) => (body instanceof RigidBox ? massShapeOfObject(body).mass : 0));
  return 10 ** Math.ceil(Math.log10(Math.max(...masses) / 1000 || 1));
}

/** Differs whenever a joint's line in a list would. */
export function keyOf(joint: Joint): string {
  return `${joint.id} ${captionOf(joint)}`;
}

export function fillJointList(form: Form, joints: readonly Joint[]): void {
  const { session } = form.page;
  for (const joint of joints.slice(0, MOST_LISTED)) {
    const select = (): void => session.selectJoint(session.world.joints.find(joint.id) ?? null);
    form.append(
      element('div', { className: 'tweak-buttons' }, form.button(captionOf(joint), 'Selects it', select)),
    );
  }
  if (joints.length > MOST_LISTED)
    form.append(
      element(
        'p',
        { className: 'tweak-note' },
        `And ${joints.length - MOST_LISTED} more. J steps through all joints.`,
      ),
    );
}

/** What the selected joint is doing now, and its controls. They serve any other of its type, too. */
export function fillJoint(form: Form): void {
  const { session } = form.page;
  const first = session.selectedJoint;
  if (!first) return;
  let last = first;
  const current = (): Joint => (last = session.selectedJoint ?? last);
  const change = (to: JointPatch): void => {
    if (session.selectedJoint) session.edit({ changeJoint: refOf(current()), to });
  };
  const field = (key: string, parameter: Parameter): Field => ({
    label: key,
    parameter,
    get: () =>
      Reflect.get(POINT_KEYS.includes(key) ? describeJoint(current()) : current().settings, key) ??
      parameter.default,
    set: (value) => change({ [key]: value === '' ? null : value }),
    magnitude: FORCE_KEYS.includes(key) ? () => tonnesOf(current()) : undefined,
    shown: MOTOR_KEYS.includes(key) ? () => hasMotor(current()) : undefined,
  });
  const parameters = Object.entries(JOINT_PARAMETERS[first.type]);
  const addAll = (inner: Form, isWanted: (key: string) => boolean): void => {
    for (const [key, parameter] of parameters.filter(([each]) => isWanted(each))) {
      if (parameter.type === 'limits') addLimits(inner, parameter, current, change);
      else addControl(inner, field(key, parameter));
    }
  };

  addFacts(form, current);
  if ('speed' in JOINT_PARAMETERS[first.type]) {
    addControl(form, {
      label: 'motor',
      parameter: { type: 'boolean', default: false, help: 'Drives it at a steady speed.' },
      get: () => hasMotor(current()),
      set: () => switchMotors(session, [current()]),
    });
  }
  addAll(form, (key) => MOTOR_KEYS.includes(key));
  addAll(form, (key) => !MOTOR_KEYS.includes(key) && !POINT_KEYS.includes(key));
  addAll(form, (key) => POINT_KEYS.includes(key));
  const copies = (): number => session.world.joints.copiesOf(current().plan.entry ?? -1).length;
  addControl(form, {
    ...field('name', { type: 'text', default: '', help: 'What reports call it.' }),
    note: () => (copies() > 1 ? `It is one of ${copies()} copies, which all change alike.` : ''),
  });
}

function addFacts(form: Form, current: () => Joint): void {
  const { type } = current();
  const facts: Record<string, (joint: Joint) => string> = {
    Joins: (joint) => `${nameOf(joint.a)} to ${otherEndOf(joint)}`,
    Force: ({ force }) => withPrefix(force, 'N'),
    ...(type === 'hinge' && { Angle: ({ angle }) => `${fixed(angle, 1)}°` }),
    ...(type === 'slider' && { Travel: ({ length }) => `${fixed(length, 3)} m` }),
    ...(isSpan(type) && { Length: ({ length }) => `${fixed(length, 3)} m` }),
  };
  const list = element('dl', { className: 'inspector joint-facts' });
  for (const [label, read] of Object.entries(facts)) {
    const value = element('dd');
    list.append(element('dt', {}, label), value);
    form.watch(
      () => read(current()),
      (text) => (value.textContent = text),
    );
  }
  form.append(list);
}

/** A switch, and a slider for each end. One that is dragged past the other takes it along. */
function addLimits(
  form: Form,
  parameter: LimitsParameter,
  current: () => Joint,
  change: (to: JointPatch) => void,
): void {
  const { help, range, unit, usual } = parameter;
  const limits = (): readonly [number, number] | null => current().settings.limits ?? null;
  const around = (): [number, number] => {
    const { angle, length, type } = current();
    const now = type === 'hinge' ? angle : length;
    // Wide enough for where it is, which it would otherwise be jerked back from.
    return [Math.min(usual[0] / 4, Math.floor(now)), Math.max(usual[1] / 4, Math.ceil(now))];
  };
  addControl(form, {
    label: 'limits',
    parameter: { type: 'boolean', default: false, help },
    get: () => limits() !== null,
    set: (isOn) => change({ limits: isOn ? around() : null }),
  });
  ['least', 'most'].forEach((label, end) => {
    const set = (value: unknown): void => {
      const [own, other] = [value as number, limits()?.[1 - end] ?? 0];
      change({ limits: end === 0 ? [own, Math.max(own, other)] : [Math.min(own, other), own] });
    };
    addControl(form, {
      label,
      parameter: { type: 'number', default: 0, help, range, unit, usual },
      get: () => limits()?.[end] ?? 0,
      set,
      shown: () => limits() !== null,
    });
  });
}
