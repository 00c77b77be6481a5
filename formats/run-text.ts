import type * as z from 'zod';
import { MAX_HOURS, MAX_RUN_BYTES, MAX_RUN_MEGABYTES, MAX_TICKS } from './limits';
import { Refusal } from './refusal';
import type { RunFile } from './run';
import { RUN_FORMAT, runFile } from './run';

/** Call it with a file's size before reading the file. */
export function refuseOversized(bytes: number): void {
  if (bytes > MAX_RUN_BYTES) {
    throw new Refusal(`The file is larger than the ${MAX_RUN_MEGABYTES} MB limit for a run.`);
  }
}

export function writeRunText(run: RunFile): string {
  return `${JSON.stringify(run)}\n`;
}

/** Checks a run file's shape. Whether its inputs earn its score is for its game to say. */
export function readRunBytes(bytes: Uint8Array): RunFile {
  refuseOversized(bytes.length);
  const data = parseJson(new TextDecoder().decode(bytes).trim());
  if (!hasRunHeading(data))
    throw new Refusal('The file is JSON, but it is not a Glass Arcade run.');
  if (data.format > RUN_FORMAT) {
    throw new Refusal(`The run is in format ${data.format}, which needs a newer Glass Arcade.`);
  }
  if (typeof data.result?.ticks === 'number' && data.result.ticks > MAX_TICKS) {
    throw new Refusal(`The run is longer than the limit of ${MAX_HOURS} hours.`);
  }
  return parseOrRefuse(runFile, data, []);
}

/** Parses one part of a run or another file, and names the first field that is wrong. */
export function parseOrRefuse<Value>(
  schema: z.ZodType<Value>,
  data: unknown,
  path: string[],
  owner = 'run',
): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = [...path, ...issue.path.map(String)].join('.');
  throw new Refusal(`The ${owner}'s "${field}" is not valid (${causeOf(issue)}).`);
}

/** A longer list of what a field may be would bury the message. */
const MOST_OPTIONS_LISTED = 8;

function causeOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return 'it has a field that this version does not know';
  if (issue.code === 'invalid_value' && issue.values.length > MOST_OPTIONS_LISTED)
    return `it is none of the ${issue.values.length} that this version knows`;
  return issue.message;
}

export function parseJson(text: string, what = 'run'): unknown {
  if (text === '') throw new Refusal('The file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith('{'))
      throw new Refusal(`The file is not a Glass Arcade ${what}, which is JSON text in UTF-8.`);
    throw new Refusal(
      text.endsWith('}') ? 'The file is damaged: it is not valid JSON.' : 'The file is cut short.',
    );
  }
}

interface RunHeading {
  format: number;
  result?: { ticks?: unknown } | null;
}

function hasRunHeading(data: unknown): data is RunHeading {
  return (
    typeof data === 'object' &&
    data !== null &&
    'game' in data &&
    'format' in data &&
    typeof data.format === 'number'
  );
}
