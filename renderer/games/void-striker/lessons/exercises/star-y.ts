import { wrap } from '#engine/maths';
import type { Exercise } from '#stage/exercise';

const SKY = { x: 50, y: 8, width: 60, height: 56 };
const [HEIGHT, UNITS] = [100, SKY.height / 100];

export const starY: Exercise<[number, number, number], number> = {
  name: 'starY',
  task: 'Keep the sky full. A star began at `y` and has `travelled` so far down a sky of this `height`. Return where it is now. One that leaves the bottom must come back at the top.',
  hint: '`%` gives the remainder of a division: `130 % 100` is `30`, and so is `230 % 100`.',
  starter: `function starY(y, travelled, height) {
  return y + travelled;
}
`,
  solution: `function starY(y, travelled, height) {
  return (y + travelled) % height;
}
`,
  cases: [
    [20, 30, HEIGHT],
    [70, 55, HEIGHT],
    [40, 0, HEIGHT],
    [10, 220, HEIGHT],
    [60, 40, HEIGHT],
    [95, 1030, HEIGHT],
    [30, 60, 80],
  ],
  answer: (y, travelled, height) => wrap(y + travelled, height),
  picture([y, travelled, height], now) {
    const at = (down: number, x: number): { x: number; y: number } => ({
      x,
      y: SKY.y + down * UNITS,
    });
    return [
      { box: { ...SKY, height: height * UNITS }, ink: 'structure' },
      { circle: { ...at(y, 70), radius: 2.5 }, ink: 'label' },
      { text: `was ${y}`, at: at(y, 26), ink: 'label' },
      { dot: at(now, 90), ink: 'motion' },
      { text: `+${travelled}`, at: at(now, 132), ink: 'motion' },
    ];
  },
};
