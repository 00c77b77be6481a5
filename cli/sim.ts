// npm run -s sim -- list | play GAME [options] | verify FILE
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { MAX_NAME_LENGTH } from '#formats/limits';
import { Refusal } from '#formats/refusal';
import type { Result } from '#formats/run';
import { readRunBytes, refuseOversized, writeRunText } from '#formats/run-text';
import { GAMES } from '#games/index';
import { botRun } from '#runs/autopilot';
import { openRun, verifyRun } from '#runs/checking';
import type { Plan } from '#runs/plan';
import { botAttempt, draftOf, packRun, resultOf } from '#runs/writing';
import { playOptions, USAGE } from './options';
import { withProgress } from './progress';

function list(): object {
  return Object.fromEntries(GAMES.map(({ id, rules }) => [id, Object.keys(rules.modes)]));
}

async function play(words: string[]): Promise<object> {
  const { game, plan, ticks, skill, bot, out } = playOptions(words);
  const recording =
    bot === undefined
      ? botRun(game, plan.start, ticks, skill)
      : await (await import('./player-bot')).playerBotRun(game, plan.start, ticks, userPath(bot));
  const name = bot && parse(bot).name.slice(0, MAX_NAME_LENGTH);
  const draft = draftOf(game, plan, recording, botAttempt(plan, name));
  if (out !== undefined) writeFileSync(userPath(out), writeRunText(packRun(draft)));
  return outcomeOf(plan, draft.result);
}

function verify(name: string): object {
  const path = userPath(name);
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal(`"${name}" is not a file.`);
  refuseOversized(stats.size);
  const run = openRun(readRunBytes(readFileSync(path)));
  const lastState = withProgress(process.stderr, run.tape.ticks, (watcher) =>
    verifyRun(run, watcher),
  );
  return outcomeOf(run.plan, resultOf(run.game, lastState));
}

function outcomeOf({ game, mode }: Plan, { score, ticks, over, wonAt, stats }: Result): object {
  return { game, mode, score, ticks, over, wonAt, stats, ok: true };
}

/** npm runs scripts in the project's folder, and says in INIT_CWD where the user was. */
function userPath(name: string): string {
  return resolve(process.env.INIT_CWD ?? '.', name);
}

async function answer([command, ...words]: string[]): Promise<object> {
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

answer(process.argv.slice(2)).then(
  (outcome) => console.log(JSON.stringify(outcome)),
  (error: unknown) => {
    console.error(sentenceFor(error));
    process.exitCode = 1;
  },
);
