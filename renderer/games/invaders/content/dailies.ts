// What the date draws from. Lists are written out, so that new content changes no past day.
import type { DailyTable } from '#engine/twist';

// prettier-ignore
const twists = [
  'hall-of-mirrors', 'black-ice', 'lightning-rod', 'pairs', 'powder-kegs', 'pinata', 'boiler',
  'one-shot', 'dive-bombers', 'giants', 'crosswind',
];

export const DAILIES: DailyTable[] = [
  { edition: 1, picks: {} },
  { edition: 2, picks: {}, twists },
];
