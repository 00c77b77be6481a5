import type { Point } from '#engine/geometry';
import { unitVector } from '#engine/vectors';
import type { Exercise } from '#stage/exercise';

const CHASER: Point = { x: 80, y: 45 };
/** How long an arrow of length 1 is drawn. */
const UNIT = 22;
const OFFSETS = [
  [60, 0],
  [40, 30],
  [0, 34],
  [-60, 25],
  [-30, -30],
  [64, -20],
  [0, -32],
];

export const towards: Exercise<[Point, Point], Point> = {
  name: 'towards',
  task: 'Teach the chasers to chase. Return the unit vector that points `from` a chaser `to` the ship: an `x` and a `y` that make an arrow exactly 1 long.',
  hint: 'Subtract to get the arrow: `to.x - from.x` across, and the same for down. `Math.hypot(across, down)` is its length. Divide both parts by that.',
  starter: `function towards(from, to) {
  return { x: 0, y: 1 };
}
`,
  solution: `function towards(from, to) {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const length = Math.hypot(across, down);
  return { x: across / length, y: down / length };
}
`,
  cases: OFFSETS.map(([x, y]) => [CHASER, { x: CHASER.x + x, y: CHASER.y + y }]),
  answer: unitVector,
  picture: ([from, to], way) => [
    { circle: { ...from, radius: UNIT }, ink: 'structure' },
    { text: 'length 1', at: { x: 22, y: 9 }, ink: 'structure' },
    { circle: { ...to, radius: 5 }, ink: 'friend' },
    { dot: from, ink: 'foe' },
    { arrow: [from, { x: from.x + way.x * UNIT, y: from.y + way.y * UNIT }], ink: 'motion' },
  ],
};
