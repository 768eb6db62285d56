// Vectors and rotations in double precision, for poses and geometry. As in three, a method changes its own object.

@unmanaged
export class Vector {
  x: f64;
  y: f64;
  z: f64;

  @inline set(x: f64, y: f64, z: f64): Vector {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  @inline part(axis: usize): f64 {
    return load<f64>(changetype<usize>(this) + 8 * axis);
  }

  @inline setPart(axis: usize, value: f64): void {
    store<f64>(changetype<usize>(this) + 8 * axis, value);
  }

  @inline copy(v: Vector): Vector {
    return this.set(v.x, v.y, v.z);
  }

  @inline add(v: Vector): Vector {
    return this.set(this.x + v.x, this.y + v.y, this.z + v.z);
  }

  @inline addScaled(v: Vector, factor: f64): Vector {
    return this.set(this.x + v.x * factor, this.y + v.y * factor, this.z + v.z * factor);
  }

  @inline scaled(v: Vector, factor: f64): Vector {
    return this.set(v.x * factor, v.y * factor, v.z * factor);
  }

  @inline difference(a: Vector, b: Vector): Vector {
    return this.set(a.x - b.x, a.y - b.y, a.z - b.z);
  }

  @inline cross(a: Vector, b: Vector): Vector {
    return this.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  @inline dot(v: Vector): f64 {
    return this.x * v.x + this.y * v.y + this.z * v.z;
  }

  @inline length(): f64 {
    return sqrt(this.dot(this));
  }

  /** It is left as it is if it has no length. */
  normalise(): Vector {
    const length = this.length();
    return length > 0 ? this.set(this.x / length, this.y / length, this.z / length) : this;
  }

  @inline rotated(v: Vector, q: Quaternion): Vector {
    return this.turned(v, q, q.w);
  }

  @inline unrotated(v: Vector, q: Quaternion): Vector {
    return this.turned(v, q, -q.w);
  }

  @inline times(m: Matrix, v: Vector): Vector {
    return this.set(m.row(0).dot(v), m.row(1).dot(v), m.row(2).dot(v));
  }

  @inline timesTransposed(m: Matrix, v: Vector): Vector {
    const x = v.x;
    const y = v.y;
    const z = v.z;
    return this.set(
      m.xx * x + m.yx * y + m.zx * z,
      m.xy * x + m.yy * y + m.zy * z,
      m.xz * x + m.yz * y + m.zz * z,
    );
  }

  /** In single precision, with 0 in the fourth lane. */
  @inline pack(): v128 {
    return f32x4(<f32>this.x, <f32>this.y, <f32>this.z, 0);
  }

  @inline unpack(v: v128): Vector {
    return this.set(f32x4.extract_lane(v, 0), f32x4.extract_lane(v, 1), f32x4.extract_lane(v, 2));
  }

  @inline private turned(v: Vector, q: Quaternion, w: f64): Vector {
    const tx = 2 * (q.y * v.z - q.z * v.y);
    const ty = 2 * (q.z * v.x - q.x * v.z);
    const tz = 2 * (q.x * v.y - q.y * v.x);
    return this.set(
      v.x + w * tx + q.y * tz - q.z * ty,
      v.y + w * ty + q.z * tx - q.x * tz,
      v.z + w * tz + q.x * ty - q.y * tx,
    );
  }
}

@unmanaged
export class Quaternion {
  x: f64;
  y: f64;
  z: f64;
  w: f64;

  @inline set(x: f64, y: f64, z: f64, w: f64): Quaternion {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
    return this;
  }

  @inline copy(q: Quaternion): Quaternion {
    return this.set(q.x, q.y, q.z, q.w);
  }

  @inline inverse(q: Quaternion): Quaternion {
    return this.set(-q.x, -q.y, -q.z, q.w);
  }

  @inline product(a: Quaternion, b: Quaternion): Quaternion {
    return this.set(
      a.x * b.w + a.w * b.x + a.y * b.z - a.z * b.y,
      a.y * b.w + a.w * b.y + a.z * b.x - a.x * b.z,
      a.z * b.w + a.w * b.z + a.x * b.y - a.y * b.x,
      a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    );
  }

  @inline dot(q: Quaternion): f64 {
    return this.x * q.x + this.y * q.y + this.z * q.z + this.w * q.w;
  }

  normalise(): Quaternion {
    const unit = 1 / sqrt(this.dot(this));
    return this.set(this.x * unit, this.y * unit, this.z * unit, this.w * unit);
  }

  /** The turn of `spin` radians a second, kept up for a time. */
  ofSpin(spin: Vector, seconds: f64): Quaternion {
    // Halved until a short series is exact, and then doubled as often.
    let half = seconds / 2;
    let s = spin.dot(spin) * half * half;
    let doublings = 0;
    for (; s > 1 / 64.0 && doublings < 64; doublings++) {
      s /= 4;
      half /= 2;
    }
    let sine = half * (1 + s * (-1 / 6.0 + s * (1 / 120.0 + s * (-1 / 5040.0 + s / 362880))));
    let cosine = 1 + s * (-0.5 + s * (1 / 24.0 + s * (-1 / 720.0 + s * (1 / 40320.0 - s / 3628800))));
    for (; doublings > 0; doublings--) {
      sine *= 2 * cosine;
      cosine = 2 * cosine * cosine - 1;
    }
    return this.set(spin.x * sine, spin.y * sine, spin.z * sine, cosine);
  }

  @inline pack(): v128 {
    return f32x4(<f32>this.x, <f32>this.y, <f32>this.z, <f32>this.w);
  }

  unpack(q: v128): Quaternion {
    changetype<Vector>(this).unpack(q);
    this.w = f32x4.extract_lane(q, 3);
    return this;
  }
}

@unmanaged
export class Matrix {
  xx: f64;
  xy: f64;
  xz: f64;
  yx: f64;
  yy: f64;
  yz: f64;
  zx: f64;
  zy: f64;
  zz: f64;

  @inline row(index: usize): Vector {
    return changetype<Vector>(changetype<usize>(this) + index * offsetof<Vector>());
  }

  @inline ofRotation(q: Quaternion): Matrix {
    const x = q.x;
    const y = q.y;
    const z = q.z;
    const w = q.w;
    this.row(0).set(1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y));
    this.row(1).set(2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x));
    this.row(2).set(2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y));
    return this;
  }

  /** The transpose of a, times b. */
  relative(a: Matrix, b: Matrix): Matrix {
    this.row(0).timesTransposed(b, this.row(0).set(a.xx, a.yx, a.zx));
    this.row(1).timesTransposed(b, this.row(1).set(a.xy, a.yy, a.zy));
    this.row(2).timesTransposed(b, this.row(2).set(a.xz, a.yz, a.zz));
    return this;
  }
}

/** A position, and after it a rotation. */
@unmanaged
export class Pose {
  @inline get position(): Vector {
    return changetype<Vector>(this);
  }

  @inline get quaternion(): Quaternion {
    return changetype<Quaternion>(changetype<usize>(this) + offsetof<Vector>());
  }

  @inline copy(pose: Pose): void {
    this.position.copy(pose.position);
    this.quaternion.copy(pose.quaternion);
  }
}
