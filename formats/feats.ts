// How near a player has come to each feat. It holds bests and sets, never sums, so hearing of a
// deed twice, by Continue or by a second merge, changes nothing.
import * as z from 'zod';
import { runId } from './run';

const MAX_FOUND = 64;

/** The highest count in one run, or what has been collected in all of them. */
const reach = z.object({
  best: z.number().min(0),
  found: z.array(z.string().max(40)).max(MAX_FOUND),
});
export type Reach = z.infer<typeof reach>;
export const NO_REACH: Reach = { best: 0, found: [] };

const featRecord = z.object({
  any: reach,
  /** Of runs with no assist. */
  unaided: reach,
  /** The day that it was earned, and the last attempt to earn it or to clear its assisted mark. */
  earned: z.object({ date: z.iso.date(), attempt: runId }).nullable(),
});
export type FeatRecord = z.infer<typeof featRecord>;
export const NO_RECORD: FeatRecord = { any: NO_REACH, unaided: NO_REACH, earned: null };

/** Keyed `game/feat`. */
export const featRecords = z.record(z.string().max(100), featRecord);
export type FeatRecords = z.infer<typeof featRecords>;

export function mergeReach(ours: Reach, theirs: Reach): Reach {
  return {
    best: Math.max(ours.best, theirs.best),
    found: [...new Set([...ours.found, ...theirs.found])].slice(0, MAX_FOUND),
  };
}

export function mergeFeats(ours: FeatRecords, theirs: FeatRecords): FeatRecords {
  const merged = new Map(Object.entries(ours));
  for (const [key, their] of Object.entries(theirs)) {
    const our = merged.get(key) ?? NO_RECORD;
    const wereFirst = their.earned && (!our.earned || their.earned.date < our.earned.date);
    merged.set(key, {
      any: mergeReach(our.any, their.any),
      unaided: mergeReach(our.unaided, their.unaided),
      earned: wereFirst ? their.earned : our.earned,
    });
  }
  return Object.fromEntries(merged);
}
