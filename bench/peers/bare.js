// No engine at all: the least that falling, spinning cubes can cost. They meet the floor and nothing else.
const DT = 1 / 60;
const GRAVITY = 9.81;

// The same series as the world's, which cannot use Math.sin. Half a step's turn needs no reduction here.
function sine(x) {
  const s = x * x;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 + s * (-1 / 1307674368000)));
  return x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail)));
}

function cosine(x) {
  const s = x * x;
  const tail = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s * (1 / 20922789888000)));
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * tail))));
}

function turn(quaternions, spins, index) {
  const s = 3 * index;
  const rate = Math.sqrt(spins[s] * spins[s] + spins[s + 1] * spins[s + 1] + spins[s + 2] * spins[s + 2]);
  if (rate === 0) return;
  const sinPerRate = sine((rate * DT) / 2) / rate;
  const cos = cosine((rate * DT) / 2);
  const ax = spins[s] * sinPerRate;
  const ay = spins[s + 1] * sinPerRate;
  const az = spins[s + 2] * sinPerRate;
  const q = 4 * index;
  const x = quaternions[q];
  const y = quaternions[q + 1];
  const z = quaternions[q + 2];
  const w = quaternions[q + 3];
  const unit = (3 - (x * x + y * y + z * z + w * w)) / 2;
  quaternions[q] = unit * (cos * x + ax * w + ay * z - az * y);
  quaternions[q + 1] = unit * (cos * y + ay * w + az * x - ax * z);
  quaternions[q + 2] = unit * (cos * z + az * w + ax * y - ay * x);
  quaternions[q + 3] = unit * (cos * w - ax * x - ay * y - az * z);
}

export function create(bodies) {
  const moving = bodies.filter(({ moves }) => moves);
  const { halfSize, bounciness } = moving[0].solid;
  const floor = halfSize[1];
  const flat = (key) => Float64Array.from(moving.flatMap((body) => body[key]));
  const [positions, quaternions, spins] = ['position', 'quaternion', 'radiansPerSecond'].map(flat);
  const velocities = new Float64Array(positions.length);
  function step() {
    for (let index = 0; index < moving.length; index++) {
      const y = 3 * index + 1;
      positions[y - 1] += velocities[y - 1] * DT;
      positions[y] += velocities[y] * DT;
      positions[y + 1] += velocities[y + 1] * DT;
      turn(quaternions, spins, index);
      velocities[y] -= GRAVITY * DT;
      if (positions[y] < floor && velocities[y] < 0)
        velocities[y] = (-velocities[y] - GRAVITY * DT) * bounciness;
    }
  }
  const poseOf = (_, index) => [
    positions.slice(3 * index, 3 * index + 3),
    quaternions.slice(4 * index, 4 * index + 4),
  ];
  return { step, poses: () => moving.map(poseOf) };
}
