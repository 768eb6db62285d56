import { Body } from 'cannon-es';
import { Quaternion, Vector3 } from 'three';
import { writeMatrix } from '../collision/pose.ts';
import type { Shape } from '../collision/shape.ts';
import { RADIANS_PER_DEGREE } from '../maths/trigonometry.ts';
import { spinOf, travelOf, velocityOf, type MovingObject } from '../world/moving-object.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { Manifold } from './manifold.ts';
import { massShapeOf, type MassShape } from './mass.ts';
import { throughInertia, tumble } from './tumble.ts';

const principal = new Quaternion();
const axesInverse = new Quaternion();
const arm = new Vector3();
const vector = new Vector3();
const momentum = new Vector3();

/**
 * A cannon-es body for one object. The object holds the truth, about its file's origin; the body is read from it
 * before each step, about its centre of mass and principal axes, and written back after.
 */
export class SolidBody extends Body {
  /** Null for the ground. */
  object: WorldObject | null = null;
  shape!: Shape;
  massShape!: MassShape;
  /** False for whatever no contact can move. */
  isRigid = false;
  /** The object's pose as the step begins, and its rotation as a matrix. */
  readonly pose = { position: new Vector3(), quaternion: new Quaternion() };
  readonly frame = new Float64Array(9);
  /** Its pairs with larger bodies, in order of their ids. */
  manifolds: Manifold[] = [];
  /** Whether its pairs need looking at in this step. */
  active = false;

  /** Set by the solver, where it had a part: how far the body goes in this step, and its mean spin on the way. */
  solved = false;
  readonly move = new Vector3();
  readonly meanSpin = new Vector3();

  // These three last from step to step, and so are saved.
  /** For how long it has been nearly still. */
  stillFor = 0;
  /** While it sleeps, the id of one body of its island. Otherwise -1. */
  island = -1;
  /** The object's pose and size when it was last seen, to tell if anyone else has changed it. */
  readonly seen = new Float64Array(8);

  constructor(readonly objectId: number) {
    super({ linearDamping: 0, angularDamping: 0, allowSleep: false });
  }

  get asleep(): boolean {
    return this.island >= 0;
  }

  /** Whether the object is moving, or is not as it was left. */
  isDisturbed(object: WorldObject): boolean {
    const { position, quaternion, shape } = object;
    const { seen } = this;
    const isMoved = seen[0] !== position.x || seen[1] !== position.y || seen[2] !== position.z;
    const isTurned =
      seen[3] !== quaternion.x ||
      seen[4] !== quaternion.y ||
      seen[5] !== quaternion.z ||
      seen[6] !== quaternion.w;
    return (
      isMoved ||
      isTurned ||
      seen[7] !== sizeOf(shape) ||
      velocityOf(object).lengthSq() + spinOf(object).lengthSq() > 0
    );
  }

  read(object: WorldObject, dt: number): void {
    const { pose, inertia, invInertia } = this;
    if (this.shape !== object.shape)
      this.massShape = massShapeOf(object.polyhedron, (this.shape = object.shape));
    const { massShape } = this;
    if (this.seen[7] !== sizeOf(this.shape)) for (const manifold of this.manifolds) manifold.forgetShape();
    this.remember(object);

    // Other movers have made this step's move already.
    pose.position.copy(object.position);
    if (!this.isRigid) pose.position.sub(travelOf(object));
    writeMatrix(pose.quaternion.copy(object.quaternion), this.frame);
    principal.multiplyQuaternions(pose.quaternion, massShape.axes);
    this.quaternion.set(principal.x, principal.y, principal.z, principal.w);
    arm.copy(massShape.centre).applyQuaternion(pose.quaternion);
    this.position.set(pose.position.x + arm.x, pose.position.y + arm.y, pose.position.z + arm.z);
    vector.copy(spinOf(object)).multiplyScalar(RADIANS_PER_DEGREE);
    this.angularVelocity.set(vector.x, vector.y, vector.z);
    vector.cross(arm);
    if (this.isRigid) vector.add(velocityOf(object));
    else vector.addScaledVector(travelOf(object), 1 / dt);
    this.velocity.set(vector.x, vector.y, vector.z);

    this.type = this.isRigid ? Body.DYNAMIC : Body.KINEMATIC;
    this.solved = false;
    if (!this.isRigid) return;
    const { density } = object;
    this.mass = massShape.volume * density;
    this.invMass = 1 / this.mass;
    inertia.set(massShape.inertia.x * density, massShape.inertia.y * density, massShape.inertia.z * density);
    invInertia.set(1 / inertia.x, 1 / inertia.y, 1 / inertia.z);
  }

  /** In place of cannon-es's own, which has no gyroscopic term and loses height in flight. */
  override integrate(dt: number): void {
    if (!this.isRigid || this.asleep) return;
    const { position, quaternion, velocity, angularVelocity, move } = this;
    if (!this.solved) {
      vector.copy(this.force).multiplyScalar(this.invMass * dt);
      move.copy(velocity).addScaledVector(vector, 0.5).multiplyScalar(dt);
      velocity.set(velocity.x + vector.x, velocity.y + vector.y, velocity.z + vector.z);
      this.meanSpin.copy(angularVelocity);
    }
    position.set(position.x + move.x, position.y + move.y, position.z + move.z);

    principal.set(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
    throughInertia(momentum.copy(angularVelocity), principal, this.inertia);
    tumble(
      principal,
      throughInertia(vector.copy(this.meanSpin), principal, this.inertia),
      this.invInertia,
      dt,
    );
    throughInertia(momentum, principal, this.invInertia);
    angularVelocity.set(momentum.x, momentum.y, momentum.z);
    quaternion.set(principal.x, principal.y, principal.z, principal.w);
  }

  write(object: MovingObject): void {
    const { quaternion, massShape } = this;
    principal.set(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
    object.quaternion
      .multiplyQuaternions(principal, axesInverse.copy(massShape.axes).conjugate())
      .normalize();
    arm.copy(massShape.centre).applyQuaternion(object.quaternion);
    object.travel.subVectors(object.position.copy(this.position).sub(arm), this.pose.position);
    object.velocity.crossVectors(arm, this.angularVelocity).add(this.velocity);
    object.spin.copy(this.angularVelocity).divideScalar(RADIANS_PER_DEGREE);
    this.remember(object);
  }

  private remember({ position, quaternion, shape }: WorldObject): void {
    position.toArray(this.seen);
    quaternion.toArray(this.seen, 3);
    this.seen[7] = sizeOf(shape);
  }
}

/** A number that changes with the shape, and that a snapshot can hold. */
function sizeOf({ box, vertices }: Shape): number {
  return box[3] + 3 * box[4] + 7 * box[5] + vertices.length;
}
