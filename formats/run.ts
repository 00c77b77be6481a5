import * as z from 'zod';
import { util } from 'zod/v4/core';
import {
  CHECKPOINT_TICKS,
  MAX_CONTENT_KILOBYTES,
  MAX_LEVEL_KILOBYTES,
  MAX_LEVEL_NAME_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  MAX_SETUP_KILOBYTES,
  MAX_TICKS,
  MAX_VARIANT_NAME_LENGTH,
} from './limits';

export const RUN_FORMAT = 2;
export const RUN_EXTENSION = 'glassrun';

/** A game, mode or lesson id. Safe in a file name. */
export const slug = z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/);
/** Of a run, an attempt or a player. */
export const runId = z.string().regex(/^[0-9a-f]{16}$/);
export const playerName = z.string().max(MAX_NAME_LENGTH);
/** Long enough for every seat's name, with ` & ` between them. */
export const runName = z.string().max((MAX_NAME_LENGTH + 3) * MAX_PLAYERS - 3);
export const variantName = z.string().min(1).max(MAX_VARIANT_NAME_LENGTH);
export const boardKey = z.string().regex(/^[a-z0-9][\w=/-]{0,199}$/);
/** See `packing.ts`. Base64 makes a third more of what deflate cannot shrink. */
export const packedContent = z.string().max(MAX_CONTENT_KILOBYTES * 1400);

const anyObject = z.custom<Record<string, unknown>>(util.isPlainObject, 'expected an object');

export function smallObject(kilobytes: number): z.ZodType<Record<string, unknown>> {
  return anyObject.refine(
    (data) => {
      try {
        return JSON.stringify(data).length <= kilobytes * 1024;
      } catch {
        // Nested too deeply to write out again.
        return false;
      }
    },
    { error: `over the limit of ${kilobytes} KB` },
  );
}

/** A setup, or format 1's tuning. Only its game can say more than that it is a small object. */
export const gameData = smallObject(MAX_SETUP_KILOBYTES);

export const levelName = z.string().min(1).max(MAX_LEVEL_NAME_LENGTH);
/** Only its game can say whether it is a level. */
const levelData: z.ZodType<object> = smallObject(MAX_LEVEL_KILOBYTES);
export const carriedLevel = z.object({
  name: levelName,
  data: levelData,
});
export type CarriedLevel = z.infer<typeof carriedLevel>;

const MAX_STATS = 32;
// Counted first, or a file with a million wrong facts would get a fault for each.
const stats = anyObject
  .refine((facts) => Object.keys(facts).length <= MAX_STATS, { error: `over ${MAX_STATS} facts` })
  .pipe(z.record(z.string().max(40), z.union([z.number(), z.string().max(200)])));
export type Stats = z.infer<typeof stats>;

/** The score, the generator's state, and then the game's own numbers, which format 1 lacks. */
const checkpoint = z.array(z.number()).min(2).max(14);
export type Checkpoint = z.infer<typeof checkpoint>;

/**
 * `assisted` and `xray` runs share a board of their own, and a player's `bot` has another.
 * `practice`, `workshop` and `cup` never rank.
 */
const mark = z.enum(['assisted', 'xray', 'practice', 'workshop', 'bot', 'cup']);
export type Mark = z.infer<typeof mark>;

/** Who sat in one seat. `player` is null for a visitor or a bot. */
const seat = z.object({ player: runId.nullable(), name: playerName });
export type Seat = z.infer<typeof seat>;

const tick = z.int().min(0).max(MAX_TICKS);
const outcome = {
  score: z.number(),
  ticks: tick,
  over: z.boolean(),
  rank: z.array(z.number()).max(8).nullable(),
};
const result = z.object({ ...outcome, wonAt: tick.nullable(), stats });
export type Result = z.infer<typeof result>;
const detail = z.string().max(200);

const heading = {
  id: runId,
  game: slug,
  mode: slug,
  /** What boards list it under. */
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
};

const play = {
  revision: z.int().min(1),
  edition: z.int().min(1),
  seed: z.uint32(),
  setup: gameData,
  checkpoints: z.array(checkpoint).max(MAX_TICKS / CHECKPOINT_TICKS),
  inputs: z.string(),
};

const format1Run = z.object({
  format: z.literal(1),
  ...heading,
  result: z.object({ ...outcome, detail }),
  /** Measured only when it is upgraded, since boards need none of it. */
  tuning: anyObject,
  ...play,
});
export type Format1Run = z.infer<typeof format1Run>;

const seats = z.array(seat).max(MAX_PLAYERS);
export const currentRun = z.object({
  format: z.literal(RUN_FORMAT),
  ...heading,
  /** Drawn when play begins and kept through every Continue: one game played, one attempt. */
  attempt: runId,
  name: runName,
  /** Empty if the arcade had no players yet. */
  seats,
  result,
  /** The version of the app that wrote it. */
  app: z.string().max(40),
  content: packedContent,
  /** The level that its content was built from. */
  level: carriedLevel.optional(),
  ...play,
});
export type CurrentRun = z.infer<typeof currentRun>;

/** A run as it is stored, in any format. A file keeps its format: it is upgraded on reading. */
export const runFile = z.discriminatedUnion('format', [currentRun, format1Run]);
export type RunFile = z.infer<typeof runFile>;

/** What a board or the history shows of a run. */
export const runSummary = z.object({
  ...heading,
  attempt: runId,
  name: runName,
  seats,
  edition: play.edition,
  level: z.object({ name: levelName }).optional(),
  setup: gameData,
  /** Format 1 stored a sentence, and no facts to make one from. */
  result: result.extend({ detail: detail.optional() }),
});
export type RunSummary = z.infer<typeof runSummary>;

export function summarise(run: RunFile): RunSummary {
  const { id, game, mode, name, date, origin, marks, daily, variant, board, edition, setup } = run;
  const { attempt, seats, result } =
    run.format === 1
      ? { attempt: id, seats: [], result: { wonAt: null, stats: {}, ...run.result } }
      : run;
  return {
    id,
    game,
    mode,
    name,
    date,
    origin,
    marks,
    daily,
    variant,
    board,
    edition,
    setup,
    attempt,
    seats,
    result,
    ...(run.format !== 1 && run.level && { level: { name: run.level.name } }),
  };
}

/** Best first. Of two equal runs, the earlier keeps its place. */
export function compareRuns(a: RunSummary, b: RunSummary): number {
  return compareRanks(a.result, b.result) || Date.parse(a.date) - Date.parse(b.date);
}

type Ranked = Pick<Result, 'rank'>;

function compareRanks(a: Ranked, b: Ranked): number {
  const [rankA, rankB] = [a.rank ?? [], b.rank ?? []];
  const differing = rankA.findIndex((value, place) => value !== rankB[place]);
  return differing < 0 ? 0 : rankB[differing] - rankA[differing];
}

/** A draw is not enough. Any result that ranks beats one that does not. */
export function beats(result: Ranked, other: Ranked): boolean {
  return result.rank !== null && (other.rank === null || compareRanks(result, other) < 0);
}
