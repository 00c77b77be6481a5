import type { Cup, HandIn } from './cup';
import { CUP_FORMAT, cupSchema, handInSchema, MAX_CUP_KILOBYTES } from './cup';
import { Refusal } from './refusal';
import { RUN_FORMAT } from './run';
import { parseJson, parseOrRefuse } from './run-text';

/** Room for the longest hand-in, of inputs that cannot be packed at all. */
const MAX_FILE_MEGABYTES = 8;

export type CupFile = ({ kind: 'cup' } & Cup) | ({ kind: 'hand-in' } & HandIn);

/** Call it with a file's size before reading the file. */
export function refuseOversizedCupFile(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * 1024 * 1024) {
    throw new Refusal(
      `The file is larger than the ${MAX_FILE_MEGABYTES} MB limit for a cup or a hand-in.`,
    );
  }
}

export function refuseOversizedCup(cup: Cup): void {
  if (JSON.stringify(cup).length > MAX_CUP_KILOBYTES * 1024) {
    throw new Refusal(`The cup is over the limit of ${MAX_CUP_KILOBYTES} KB. Use fewer rounds.`);
  }
}

export function writeCupFile(file: CupFile): string {
  return `${JSON.stringify({ format: CUP_FORMAT, ...file })}\n`;
}

/** Checks the file's shape. Whether it can be played, or was, is for the games to say. */
export function readCupFile(bytes: Uint8Array): CupFile {
  refuseOversizedCupFile(bytes.length);
  const data = parseJson(new TextDecoder().decode(bytes).trim(), 'cup or hand-in');
  const { kind, format, rounds } = Object(data) as Record<string, unknown>;
  if ((kind !== 'cup' && kind !== 'hand-in') || typeof format !== 'number')
    throw new Refusal('The file is JSON, but it is not a Glass Arcade cup or hand-in.');
  if (format > CUP_FORMAT || (Array.isArray(rounds) && rounds.some(hasNewerRun)))
    throw new Refusal(`The ${kind} was made by a newer Glass Arcade, and needs that version.`);
  if (kind === 'hand-in') return { kind, ...parseOrRefuse(handInSchema, data, [], kind) };
  const cup = parseOrRefuse(cupSchema, data, [], kind);
  refuseOversizedCup(cup);
  return { kind, ...cup };
}

function hasNewerRun(round: { run?: { format?: unknown } | null } | null): boolean {
  const format = round?.run?.format;
  return typeof format === 'number' && format > RUN_FORMAT;
}
