import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { Exercise } from '#stage/exercise';
import { verdict } from '#stage/exercise';

const JOURNEYS: [Point, Point][] = [
  [
    { x: 20, y: 50 },
    { x: 140, y: 50 },
  ],
  [
    { x: 30, y: 70 },
    { x: 130, y: 30 },
  ],
  [
    { x: 130, y: 28 },
    { x: 40, y: 66 },
  ],
];

export const blendPlaces: Exercise<[Point, Point, number], Point> = {
  name: 'blend',
  task: 'Make the rocket glide. `blend` gets its `last` place, its place `now`, and a `share` from 0 to 1. Return the place that is that far along the way.',
  hint: 'The whole journey across is `now.x - last.x`. Take a `share` of that, and add it to `last.x`. Then do the same for `y`.',
  starter: `function blend(last, now, share) {
  return { x: now.x, y: now.y };
}
`,
  solution: `function blend(last, now, share) {
  return {
    x: last.x + (now.x - last.x) * share,
    y: last.y + (now.y - last.y) * share,
  };
}
`,
  cases: [0.5, 0.25, 0, 1].flatMap((share) =>
    JOURNEYS.map(([last, now]): [Point, Point, number] => [last, now, share]),
  ),
  answer(last, now, share) {
    const body = { ...now, lastX: last.x, lastY: last.y };
    return { x: blendX(body, share), y: blendY(body, share) };
  },
  picture: ([last, now, share], place) => [
    verdict(`a share of ${share}`, 'motion'),
    { line: [last, now], ink: 'structure' },
    { circle: { ...last, radius: 6 }, ink: 'foe' },
    { text: 'last', at: { x: last.x, y: last.y + 14 }, ink: 'foe' },
    { circle: { ...now, radius: 6 }, ink: 'friend' },
    { text: 'now', at: { x: now.x, y: now.y + 14 }, ink: 'friend' },
    { dot: place, ink: 'motion' },
  ],
};
