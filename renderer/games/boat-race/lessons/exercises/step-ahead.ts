import type { Point } from '#engine/geometry';
import { PI } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import type { Exercise } from '#stage/exercise';

const BOAT: Point = { x: 80, y: 45 };

export const stepAhead: Exercise<[number, number], Point> = {
  name: 'stepAhead',
  task: 'Make her go where she points. Given her `heading`, in radians, and her `speed`, return how far she moves in one tick: `x` across and `y` down.',
  hint: '`Math.cos(heading)` is the share of a step that goes across, and `Math.sin(heading)` the share that goes down.',
  starter: `function stepAhead(heading, speed) {
  return { x: speed, y: 0 };
}
`,
  solution: `function stepAhead(heading, speed) {
  return {
    x: Math.cos(heading) * speed,
    y: Math.sin(heading) * speed,
  };
}
`,
  cases: [
    [0, 40],
    [0.8, 40],
    [PI / 2, 30],
    [PI, 50],
    [-2.2, 36],
    [-0.5, -30],
    [4, 0],
  ],
  answer: (heading, speed) => pointAlong({ x: 0, y: 0 }, heading, speed),
  picture: ([heading], { x, y }) => [
    { polygon: [0, 2.6, -2.6].map((turn) => pointAlong(BOAT, heading + turn, 13)), ink: 'friend' },
    { line: [BOAT, { x: BOAT.x + x, y: BOAT.y }], ink: 'structure' },
    {
      line: [
        { x: BOAT.x + x, y: BOAT.y },
        { x: BOAT.x + x, y: BOAT.y + y },
      ],
      ink: 'structure',
    },
    { arrow: [BOAT, { x: BOAT.x + x, y: BOAT.y + y }], ink: 'motion' },
  ],
};
