// A piece of a player's code as it is stored, with its earlier versions.
import * as z from 'zod';
import { MAX_CREATION_KILOBYTES, MAX_NAME_LENGTH } from '#formats/limits';

export const MAX_VERSIONS = 30;
/** While someone types, a version is kept this often. */
const VERSION_GAP_MS = 2 * 60_000;
/** An edit that loses this many letters at once may be a slip, so what came before it is kept. */
const LARGE_LOSS = 80;
/** JSON may need three bytes for a letter. */
const MAX_STORED_LETTERS = (MAX_CREATION_KILOBYTES * 1024) / 3;

const version = z.object({ code: z.string(), date: z.iso.datetime() });
export type Version = z.infer<typeof version>;

export const pieceSchema = z.object({
  use: z.enum(['game', 'bot', 'exercise']),
  /** A bot's game, a game's starter, or an exercise's `shelf/lesson/player`. */
  subject: z.string(),
  name: z.string().max(MAX_NAME_LENGTH),
  code: z.string(),
  /** When the code last changed. */
  date: z.iso.datetime(),
  /** The latest first. */
  versions: z.array(version),
  best: z.number().nullable(),
  /** Code from a file does not run until its reader says so. */
  mayRun: z.boolean(),
});
export type Piece = z.infer<typeof pieceSchema>;

export function newPiece(
  parts: Pick<Piece, 'use' | 'name' | 'code'> & Partial<Piece>,
  now = new Date(),
): Piece {
  const name = parts.name.slice(0, MAX_NAME_LENGTH);
  return {
    subject: '',
    date: now.toISOString(),
    versions: [],
    best: null,
    mayRun: true,
    ...parts,
    name,
  };
}

/** `isMilestone` keeps the present code as a version, however lately one was kept. */
export function withCode(piece: Piece, code: string, now: Date, isMilestone = false): Piece {
  if (code === piece.code) return piece;
  const latest = piece.versions.at(0);
  const isDue = !latest || now.getTime() - Date.parse(latest.date) >= VERSION_GAP_MS;
  const keeps = isMilestone || isDue || lettersLost(piece.code, code) >= LARGE_LOSS;
  const others = piece.versions.filter((each) => each.code !== piece.code);
  const versions = keeps
    ? [{ code: piece.code, date: piece.date }, ...others]
    : [...piece.versions];
  const changed = { ...piece, code, date: now.toISOString(), versions };
  const isTooMuch = (): boolean =>
    versions.length > MAX_VERSIONS || JSON.stringify(changed).length > MAX_STORED_LETTERS;
  while (versions.length > 0 && isTooMuch()) versions.splice(leastMissed(versions), 1);
  return changed;
}

/** The letters in the lines that have gone, so that pasting over them counts as a loss too. */
function lettersLost(before: string, after: string): number {
  const kept = new Set(after.split('\n'));
  const gone = before.split('\n').filter((line) => !kept.has(line));
  // One line that has changed is only being typed in.
  return Math.max(before.length - after.length, gone.length > 1 ? gone.join('').length : 0);
}

/** The version that is closest in time to its neighbours, so that what is left reaches far back. */
function leastMissed(versions: readonly Version[]): number {
  const times = versions.map(({ date }) => Date.parse(date));
  const costs = times
    .slice(1, -1)
    .map((time, at) => (times[at] - times[at + 2]) / (times[0] - time + 1));
  return costs.length === 0 ? versions.length - 1 : costs.indexOf(Math.min(...costs)) + 1;
}
