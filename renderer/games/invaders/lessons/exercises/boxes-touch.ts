import type { Box } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import type { Exercise } from '#stage/exercise';
import { verdict } from '#stage/exercise';

const INVADER: Box = { x: 60, y: 34, width: 40, height: 32 };
/** A hit, each way to miss, each edge crossed, a cross with no corner inside, and edges that only meet. */
const SHOTS = [
  [74, 44, 12, 12],
  [30, 44, 12, 12],
  [116, 44, 12, 12],
  [74, 17, 12, 12],
  [74, 72, 12, 12],
  [53, 44, 12, 12],
  [94, 60, 12, 12],
  [74, 27, 12, 12],
  [76, 20, 8, 62],
  [48, 44, 12, 12],
  [74, 66, 12, 12],
];

export const boxes: Exercise<[Box, Box], boolean> = {
  name: 'boxesTouch',
  task: 'You decide what is a hit. `a` and `b` each have an `x` and a `y`, which are the top left corner, a `width` and a `height`. Return `true` if they overlap. Edges that only meet are a miss.',
  hint: '`a` is wholly left of `b` when `a.x + a.width <= b.x`. Return `false` for that, and for each of the three other ways to miss.',
  starter: `function boxesTouch(a, b) {
  if (a.x + a.width <= b.x) return false;
  // There are three more ways to miss.
  return true;
}
`,
  solution: `function boxesTouch(a, b) {
  if (a.x + a.width <= b.x) return false;
  if (b.x + b.width <= a.x) return false;
  if (a.y + a.height <= b.y) return false;
  if (b.y + b.height <= a.y) return false;
  return true;
}
`,
  cases: SHOTS.map(([x, y, width, height]) => [{ x, y, width, height }, INVADER]),
  answer: boxesTouch,
  picture: ([a, b], touches) => [
    verdict(touches ? 'a hit' : 'a miss', touches ? 'foe' : 'structure'),
    { box: b, ink: 'foe' },
    { text: 'b', at: { x: b.x + b.width - 6, y: b.y + 7 }, ink: 'foe' },
    { box: a, ink: 'friend' },
    { text: 'a', at: { x: a.x + a.width / 2, y: a.y + 6 }, ink: 'friend' },
  ],
};
