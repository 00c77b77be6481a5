import type { Perks, Signal } from './knobs/crew';
import type { Entry, World } from './world';

const PLAIN: Perks = {
  speed: 1,
  engine: 1,
  sails: 1,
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

export function signalFlying({
  regatta,
  content,
  gunTick,
}: World): (Signal & { tick: number }) | undefined {
  const last = regatta?.stage === 'racing' ? regatta.signals.at(-1) : undefined;
  const signal = last && last.tick > gunTick && content.regatta?.signals?.[last.signal];
  return signal ? { ...signal, tick: last.tick } : undefined;
}

/** A captain's, each refit's and, while they last, a trick's and a signal's, multiplied together. */
export function perksOf(world: World, entry: Entry, hasTrick: boolean): Perks {
  const { content } = world;
  const captain = content.captains[entry.captain];
  const sources = [
    captain,
    hasTrick ? captain.trick : undefined,
    signalFlying(world),
    ...entry.refits.map((refit) => content.regatta?.refits[refit]),
  ];
  const perks = { ...PLAIN };
  for (const name of Object.keys(perks) as (keyof Perks)[]) {
    for (const source of sources) perks[name] *= source?.perks[name] ?? 1;
    perks[name] = Math.min(MOST, perks[name]);
  }
  return perks;
}
