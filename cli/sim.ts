// npm run -s sim -- list | play GAME [--mode M] [--seed N] [--ticks N] [--out FILE] | verify FILE
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { MAX_TICKS, TICKS_PER_SECOND } from '#formats/limits';
import { Refusal } from '#formats/refusal';
import type { RunFile } from '#formats/run';
import { readRunBytes, refuseOversized, writeRunText } from '#formats/run-text';
import { botRun } from '#runs/autopilot';
import { requireGame, requireMode } from '#games/catalogue';
import { GAMES } from '#games/index';
import { standardPlan } from '#runs/plan';
import { openRun, verifyRun } from '#runs/checking';
import { botAttempt, draftOf, packRun } from '#runs/writing';
import { defaultMode } from '#runs/setup';

const USAGE =
  'Use one of: list; play GAME [--mode M] [--seed N] [--ticks N] [--out FILE]; verify FILE.';
const DEFAULT_TICKS = 60 * 60 * TICKS_PER_SECOND;
const MAX_SEED = 0xffff_ffff;

function list(): object {
  return Object.fromEntries(GAMES.map(({ id, rules }) => [id, Object.keys(rules.modes)]));
}

function play(words: string[]): object {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args: words,
    allowPositionals: true,
    options: { mode: text, seed: text, ticks: text, out: text },
  });
  if (positionals.length !== 1) throw new Refusal(USAGE);
  const game = requireGame(positionals[0]);
  const mode = requireMode(game, values.mode ?? defaultMode(game));
  const seed = wholeNumber('--seed', values.seed ?? '1', MAX_SEED);
  const ticks = wholeNumber('--ticks', values.ticks ?? String(DEFAULT_TICKS), MAX_TICKS);

  const plan = standardPlan(game, seed, { mode });
  const run = packRun(draftOf(game, plan, botRun(game, plan.start, ticks), botAttempt(plan)));
  if (values.out !== undefined) writeFileSync(userPath(values.out), writeRunText(run));
  return outcomeOf(run);
}

function verify(name: string): object {
  const path = userPath(name);
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal(`"${name}" is not a file.`);
  refuseOversized(stats.size);
  const run = readRunBytes(readFileSync(path));
  verifyRun(openRun(run));
  return outcomeOf(run);
}

function outcomeOf({ game, mode, result: { score, ticks, over } }: RunFile): object {
  return { game, mode, score, ticks, over, ok: true };
}

function wholeNumber(flag: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Refusal(`${flag} takes a whole number from 0 to ${max}, not "${text}".`);
}

/** npm runs scripts in the project's folder, and says in INIT_CWD where the user was. */
function userPath(name: string): string {
  return resolve(process.env.INIT_CWD ?? '.', name);
}

function answer([command, ...words]: string[]): object {
  if (command === 'list' && words.length === 0) return list();
  if (command === 'play') return play(words);
  if (command === 'verify' && words.length === 1) return verify(words[0]);
  throw new Refusal(USAGE);
}

function sentenceFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const { code, path } = error as NodeJS.ErrnoException;
  if (code?.startsWith('ERR_PARSE_ARGS')) return USAGE;
  if (path === undefined) throw error;
  return code === 'ENOENT'
    ? `There is no such file or folder: "${path}".`
    : `"${path}" could not be opened (${String(code)}).`;
}

try {
  console.log(JSON.stringify(answer(process.argv.slice(2))));
} catch (error) {
  console.error(sentenceFor(error));
  process.exitCode = 1;
}
