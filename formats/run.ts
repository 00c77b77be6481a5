import * as z from 'zod';
import {
  CHECKPOINT_TICKS,
  MAX_NAME_LENGTH,
  MAX_TICKS,
  MAX_TUNING_KILOBYTES,
  MAX_VARIANT_NAME_LENGTH,
} from './limits';

export const RUN_FORMAT = 1;
export const RUN_EXTENSION = 'glassrun';

/** A game, mode or lesson id. Safe in a file name. */
export const slug = z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/);
export const runId = z.string().regex(/^[0-9a-f]{16}$/);
export const playerName = z.string().max(MAX_NAME_LENGTH);
export const variantName = z.string().min(1).max(MAX_VARIANT_NAME_LENGTH);
export const boardKey = z.string().regex(/^[a-z0-9][\w=/-]{0,199}$/);

/** A tuning or a setup. Only its game can say more than that it is a small object. */
export const gameData = z.record(z.string(), z.unknown()).refine(
  (data) => {
    try {
      return JSON.stringify(data).length <= MAX_TUNING_KILOBYTES * 1024;
    } catch {
      // Nested too deeply to write out again.
      return false;
    }
  },
  { error: `over the limit of ${MAX_TUNING_KILOBYTES} KB` },
);

const checkpoint = z.tuple([z.number(), z.int32()]);
export type Checkpoint = z.infer<typeof checkpoint>;

/** `assisted` and `xray` runs share a board of their own. The other two never rank. */
const mark = z.enum(['assisted', 'xray', 'practice', 'workshop']);
export type Mark = z.infer<typeof mark>;

/** What a board or the history shows of a run. */
export const runSummary = z.object({
  id: runId,
  game: slug,
  mode: slug,
  name: playerName,
  date: z.iso.datetime({ offset: true }),
  origin: z.enum(['local', 'guest']),
  marks: z.array(mark).max(mark.options.length),
  /** The calendar date of the daily challenge that this run played. */
  daily: z.iso.date().nullable(),
  /** The name of the workshop variant that this run played. */
  variant: variantName.nullable(),
  /** Kept in the run so that boards can be rebuilt without the games. Null does not rank. */
  board: boardKey.nullable(),
  result: z.object({
    score: z.number(),
    ticks: z.int().min(0).max(MAX_TICKS),
    over: z.boolean(),
    rank: z.array(z.number()).max(8).nullable(),
    detail: z.string().max(200),
  }),
});
export type RunSummary = z.infer<typeof runSummary>;

export const runFile = z.object({
  format: z.literal(RUN_FORMAT),
  ...runSummary.shape,
  revision: z.int().min(1),
  edition: z.int().min(1),
  seed: z.uint32(),
  setup: gameData,
  tuning: gameData,
  checkpoints: z.array(checkpoint).max(MAX_TICKS / CHECKPOINT_TICKS),
  inputs: z.string(),
});
export type RunFile = z.infer<typeof runFile>;

/** Best first. Of two equal runs, the earlier keeps its place. */
export function compareRuns(a: RunSummary, b: RunSummary): number {
  const [rankA, rankB] = [a.result.rank ?? [], b.result.rank ?? []];
  const differing = rankA.findIndex((value, place) => value !== rankB[place]);
  return differing < 0
    ? Date.parse(a.date) - Date.parse(b.date)
    : rankB[differing] - rankA[differing];
}
