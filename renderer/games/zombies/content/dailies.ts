// What the date draws from. Lists are written out, so that new content changes no past day.
import type { DailyTable } from '#engine/twist';

const map = ['cemetery', 'mall', 'railyard', 'outpost'];
// prettier-ignore
const twists = [
  'statues', 'powder-keg', 'cannonball', 'sunbeam', 'trick-shots', 'dog-days', 'nesting-dolls',
  'buzz-saws', 'rocket-night', 'short-night', 'odd-jobs',
];

export const DAILIES: DailyTable[] = [
  { edition: 1, picks: { map } },
  { edition: 2, picks: { map, survivor: ['jo', 'hank', 'pia', 'walt'] }, twists },
];
