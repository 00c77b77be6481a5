import type { Circle } from '#engine/geometry';
import { circlesTouch } from '#engine/geometry';
import type { Exercise } from '#stage/exercise';
import { verdict } from '#stage/exercise';

const TARGET: Circle = { x: 80, y: 52, radius: 22 };
/** Across, down and radius. The corners catch a test of boxes, and the grazes a forgotten radius. */
const BULLETS = [
  [-12, 4, 6],
  [-55, 0, 6],
  [-26, 0, 6],
  [22, -22, 6],
  [0, 27, 6],
  [45, 10, 6],
  [-21, 21, 6],
  [34, 0, 14],
  [0, -30, 4],
  [18, 18, 6],
];

export const circles: Exercise<[Circle, Circle], boolean> = {
  name: 'circlesTouch',
  task: 'Make the bullets land. `a` and `b` each have an `x`, a `y` and a `radius`. Return `true` if they touch.',
  hint: '`Math.hypot(across, down)` is the distance between the centres. Compare it with both radii added together.',
  starter: `function circlesTouch(a, b) {
  return false;
}
`,
  solution: `function circlesTouch(a, b) {
  const gap = Math.hypot(b.x - a.x, b.y - a.y);
  return gap < a.radius + b.radius;
}
`,
  cases: BULLETS.map(([x, y, radius]) => [{ x: TARGET.x + x, y: TARGET.y + y, radius }, TARGET]),
  answer: circlesTouch,
  picture: ([a, b], touches) => [
    verdict(touches ? 'they touch' : 'they miss', touches ? 'foe' : 'structure'),
    { circle: b, ink: 'foe' },
    { circle: a, ink: 'friend' },
    { line: [a, b], ink: 'motion' },
  ],
};
