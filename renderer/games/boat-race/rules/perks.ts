import type { Content } from './content';
import type { Perks } from './knobs/crew';
import type { Entry } from './world';

const PLAIN: Perks = {
  speed: 1,
  turning: 1,
  surge: 1,
  weather: 1,
  knocks: 1,
  charge: 1,
  burst: 1,
  slipstream: 1,
  streak: 1,
  strain: 1,
  cooldown: 1,
};
/** However many perks pile up. */
const MOST = 4;

/** A captain's, each refit's and, while it lasts, the trick's, multiplied together. */
export function perksOf(content: Content, entry: Entry, hasTrick: boolean): Perks {
  const captain = content.captains[entry.captain];
  const sources = [
    captain,
    hasTrick ? captain.trick : undefined,
    ...entry.refits.map((refit) => content.regatta?.refits[refit]),
  ];
  const perks = { ...PLAIN };
  for (const name of Object.keys(perks) as (keyof Perks)[]) {
    for (const source of sources) perks[name] *= source?.perks[name] ?? 1;
    perks[name] = Math.min(MOST, perks[name]);
  }
  return perks;
}
