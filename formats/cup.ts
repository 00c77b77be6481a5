// A cup, its two files, and what an arcade keeps of one. `docs/cups.md` describes them.
import * as z from 'zod';
import { pictureSchema } from './players';
import { carriedLevel, currentRun, gameData, packedContent, playerName, runId, slug } from './run';
import { DEFAULT_PREFERENCES, preferencesSchema } from './settings';

export const CUP_FORMAT = 1;

export const MAX_CUP_NAME_LENGTH = 32;
export const MAX_ROUNDS = 8;
export const MAX_TRIES = 5;
const MIN_ROUND_SECONDS = 10;
export const MAX_ROUND_MINUTES = 15;
/** As compact JSON. With a full table it must still fit in a creation. */
export const MAX_CUP_KILOBYTES = 150;
/** Who take turns at one computer. */
export const MAX_AT_ONE_COMPUTER = 40;
/** With those who hand in. */
export const MAX_ENTRANTS = 60;
export const MAX_REFUSALS = 100;

const oneLine = (text: z.ZodString): z.ZodString =>
  text.regex(/\S/, 'it is blank').regex(/^\P{Cc}*$/u, 'it must be one line of text');
const cupName = oneLine(z.string().max(MAX_CUP_NAME_LENGTH));
const entrantName = oneLine(playerName);
/** Counted first, or a file with a million wrong rounds would get a fault for each. */
const eachRound = <Item extends z.ZodType>(item: Item): z.ZodType<z.infer<Item>[]> =>
  z
    .array(z.unknown())
    .min(1, 'there are none')
    .max(MAX_ROUNDS, `a cup has at most ${MAX_ROUNDS} rounds`)
    .pipe(z.array(item) as z.ZodType<z.infer<Item>[], unknown[]>);

const tries = z.int().max(MAX_TRIES, `a round has at most ${MAX_TRIES} tries`);
const { revision, edition, seed, result, marks, date } = currentRun.shape;

/** A run's start, as a run file holds it, and the terms on which it is played. */
const round = z.object({
  game: slug,
  mode: slug,
  revision,
  edition,
  seed,
  setup: gameData,
  content: packedContent,
  level: carriedLevel.optional(),
  seconds: z
    .int()
    .min(MIN_ROUND_SECONDS, `a round lasts at least ${MIN_ROUND_SECONDS} seconds`)
    .max(MAX_ROUND_MINUTES * 60, `a round lasts at most ${MAX_ROUND_MINUTES} minutes`),
  tries: tries.min(1),
});
export type Round = z.infer<typeof round>;

/** Its id is a hash of the rest. */
export const cupSchema = z.object({ id: runId, name: cupName, rounds: eachRound(round) });
export type Cup = z.infer<typeof cupSchema>;

const person = {
  /** Drawn on joining the cup. It tells a second hand-in from a second person of that name. */
  id: runId,
  name: entrantName,
  picture: pictureSchema,
  date,
};

export const handInSchema = z.object({
  cup: z.object({ id: runId, name: cupName }),
  ...person,
  rounds: eachRound(z.object({ tries: tries.min(0), run: currentRun.nullable() })),
});
export type HandIn = z.infer<typeof handInSchema>;

/** It outlasts its run, which can be deleted. `rank` sorts the round, larger first. */
const best = z.object({ run: runId, result, marks, rank: z.array(z.number()) });
export type Best = z.infer<typeof best>;

/** How one person stands in one round. */
const entry = z.object({
  /** Those begun, however they ended. */
  tries: tries.min(0),
  best: best.nullable(),
  /** They are not called for this round again, though they may still use their tries. */
  hasPassed: z.boolean(),
  /** The attempt of a try that has begun, and has no score yet. */
  pending: runId.nullable(),
});
export type Entry = z.infer<typeof entry>;

const entrant = z.object({
  ...person,
  is: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('player'), player: z.string() }),
    /** A name typed for the day. */
    z.object({
      kind: z.literal('guest'),
      preferences: preferencesSchema.catch(DEFAULT_PREFERENCES),
    }),
    z.object({ kind: z.literal('bot'), piece: runId, game: slug }),
    z.object({ kind: z.literal('hand-in') }),
  ]),
  entries: z.array(entry),
});
export type Entrant = z.infer<typeof entrant>;

const refused = z.object({ name: z.string(), cause: z.string() });
export type Refused = z.infer<typeof refused>;

/** The body of a creation of the kind `cup`, whose id is the cup's. */
export const tableSchema = z
  .object({ cup: cupSchema, entrants: z.array(entrant), refused: z.array(refused) })
  .refine(({ cup, entrants }) =>
    entrants.every(({ entries }) => entries.length === cup.rounds.length),
  );
export type Table = z.infer<typeof tableSchema>;
