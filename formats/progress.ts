import * as z from 'zod';
import { featRecords, mergeFeats } from './feats';
import { MAX_PLAYERS } from './limits';
import { playerName, slug } from './run';
import type { StoreFormat } from './store-format';

export const MAX_RECENT_NAMES = 6;
const MAX_LESSON_GOALS = 1000;

export const picks = z.record(z.string().max(40), z.string().max(40));

/** What the set-up screen showed last: its mode, its shared picks and each player's own. */
const lastSetup = z.object({ mode: slug, shared: picks, players: z.array(picks).max(MAX_PLAYERS) });
export type LastSetup = z.infer<typeof lastSetup>;

const tallies = z.record(z.string().max(100), z.number().min(0));

export const progressSchema = z.object({
  /** Counts across all runs, keyed `game/tally`. They unlock the lessons. */
  tallies,
  /** Those of format 1's file when it was last read, so that only what it gains is added. */
  format1Tallies: tallies,
  /** Those that have been met, each as `shelf/lesson/goal`. */
  lessonGoals: z.array(z.string().max(130)).max(MAX_LESSON_GOALS).default([]),
  feats: featRecords.default({}),
  /** The latest first. */
  names: z.array(playerName).max(MAX_RECENT_NAMES),
  lastGame: slug.nullable(),
  lastSetups: z.record(slug, lastSetup),
});
export type Progress = z.infer<typeof progressSchema>;

export const DEFAULT_PROGRESS: Progress = {
  tallies: {},
  format1Tallies: {},
  lessonGoals: [],
  feats: {},
  names: [],
  lastGame: null,
  lastSetups: {},
};

export const PROGRESS: StoreFormat<Progress> = {
  name: 'progress',
  format: 2,
  schema: progressSchema,
  defaults: DEFAULT_PROGRESS,
  // Format 1's `variants` are creations now, and storage reads them from that format's own file.
  upgrades: { 1: (fields) => ({ ...fields, format1Tallies: fields.tallies }) },
};

/** Takes in what an earlier version has earned on the same folder. Doing it twice changes nothing. */
export function withEarlierProgress(progress: Progress, earlier: Progress): Progress {
  const counted = new Map(Object.entries(progress.format1Tallies));
  const sums = new Map(Object.entries(progress.tallies));
  for (const [key, count] of Object.entries(earlier.tallies)) {
    sums.set(key, (sums.get(key) ?? 0) + Math.max(0, count - (counted.get(key) ?? 0)));
  }
  return { ...progress, tallies: Object.fromEntries(sums), format1Tallies: earlier.tallies };
}

/**
 * One person's progress from two arcades. A tally is the larger of the two: they may share a past,
 * and a sum would count it again each time.
 */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  const tallies = new Map(Object.entries(ours.tallies));
  for (const [key, count] of Object.entries(theirs.tallies))
    tallies.set(key, Math.max(count, tallies.get(key) ?? 0));
  const both = (list: 'lessonGoals' | 'names', limit: number): string[] =>
    [...new Set([...ours[list], ...theirs[list]])].slice(0, limit);
  return {
    tallies: Object.fromEntries(tallies),
    format1Tallies: ours.format1Tallies,
    lessonGoals: both('lessonGoals', MAX_LESSON_GOALS),
    feats: mergeFeats(ours.feats, theirs.feats),
    names: both('names', MAX_RECENT_NAMES),
    lastGame: ours.lastGame ?? theirs.lastGame,
    lastSetups: { ...theirs.lastSetups, ...ours.lastSetups },
  };
}
