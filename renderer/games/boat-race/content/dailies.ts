// What the date draws from. Lists are written out, so that new content changes no past day.
import type { DailyTable } from '#engine/twist';

const course = ['harbor', 'porcupines', 'ironbound', 'egg-rock', 'turtle'];
const boat = ['starfish', 'friendship', 'margaret-todd'];
const captain = ['adam', 'marisol', 'ezra', 'biscuit'];
// prettier-ignore
const twists = [
  'frozen-bay', 'bumper-boats', 'rocket-day', 'wake-riders', 'drift-kings', 'tall-ships',
  'spring-tide', 'clean-sheet', 'whale-watch', 'maelstrom', 'pea-souper',
];

export const DAILIES: DailyTable[] = [
  { edition: 1, picks: { course, boat, captain } },
  {
    edition: 2,
    picks: { course: [...course, 'jordan', 'gale', 'lanterns'], boat, captain },
    twists,
  },
];
