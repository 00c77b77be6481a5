// What the date draws from. Lists are written out, so that new content changes no past day.
import type { DailyTable } from '#engine/twist';

const ship = ['striker', 'shadow', 'inferno', 'nova'];
// prettier-ignore
const twists = [
  'pinball', 'rear-gunner', 'wrecking-ball', 'fire-trail', 'marksman', 'gold-rush',
  'dead-mans-hand', 'event-horizon', 'rockfall', 'slow-time', 'evolved',
];

export const DAILIES: DailyTable[] = [
  { edition: 1, picks: { ship } },
  { edition: 2, picks: { ship }, twists },
];
