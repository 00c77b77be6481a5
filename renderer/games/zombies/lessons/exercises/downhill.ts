import type { Exercise, Figure } from '#stage/exercise';

const SIDE = 26;
/** Where right, down, left and up are drawn. */
const WAYS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const MIDDLE = { x: 80, y: 45 };
export const WALL_COST = 999;

export const downhill: Exercise<[number[]], number> = {
  name: 'downhill',
  task: `Lead the zombies out of the U. \`costs\` lists the tiles to the right, below, to the left and above, and a wall costs ${WALL_COST}. Return the place in the list, from 0 to 3, of the cheapest.`,
  hint: 'Keep the `best` place so far, starting at 0. Loop over the others, and change `best` whenever one costs less.',
  starter: `function downhill(costs) {
  return 0; // Always to the right.
}
`,
  solution: `function downhill(costs) {
  let best = 0;
  for (let way = 1; way < costs.length; way++) {
    if (costs[way] < costs[best]) best = way;
  }
  return best;
}
`,
  cases: [
    [[10, 30, 40, 25]],
    [[WALL_COST, 70, 50, 65]],
    [[45, 20, WALL_COST, 60]],
    [[WALL_COST, 90, 80, 60]],
    [[100, 95, 110, 9]],
    [[20, WALL_COST, 0, WALL_COST]],
    [[WALL_COST, WALL_COST, 120, WALL_COST]],
  ],
  answer: (costs) => costs.indexOf(Math.min(...costs)),
  picture([costs], chosen) {
    const tiles = WAYS.flatMap(({ x, y }, way): Figure[] => {
      const at = { x: MIDDLE.x + x * (SIDE + 2), y: MIDDLE.y + y * (SIDE + 2) };
      const box = { x: at.x - SIDE / 2, y: at.y - SIDE / 2, width: SIDE, height: SIDE };
      const ink = way === chosen ? 'motion' : costs[way] === WALL_COST ? 'foe' : 'structure';
      return [
        { box, ink },
        { text: costs[way] === WALL_COST ? 'wall' : String(costs[way]), at, ink },
      ];
    });
    const { x, y } = stepFor(chosen);
    const tip = { x: MIDDLE.x + x * 17, y: MIDDLE.y + y * 17 };
    return [...tiles, { dot: MIDDLE, ink: 'motion' }, { arrow: [MIDDLE, tip], ink: 'motion' }];
  },
};

/** The step, in tiles, that an answer stands for. */
export function stepFor(way: number): { x: number; y: number } {
  return way in WAYS ? WAYS[way] : { x: 0, y: 0 };
}
