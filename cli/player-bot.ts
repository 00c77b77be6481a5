// Loaded only for `--bot`, so that QuickJS adds nothing to any other start.
import { readFileSync, statSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { BotRun } from '#code/bot/bot-run';
import { kitOf } from '#code/bot/kits';
import { CodeFault, STOPPED } from '#code/fault';
import { MAX_CODE_LETTERS, STUCK_MS } from '#code/limits';
import { Sandbox } from '#code/sandbox';
import { startSlice } from '#code/slices';
import type { Recording } from '#engine/recording';
import type { Start } from '#engine/rules';
import { Refusal } from '#formats/refusal';
import type { Game } from '#games/game';

const MAX_BYTES_A_LETTER = 3;

/** Lets the bot in a file play until the run is over or has lasted `ticks`. Its logs go to stderr. */
export async function playerBotRun(
  game: Game,
  start: Start,
  ticks: number,
  path: string,
): Promise<Recording> {
  const code = readCode(path);
  const [sandbox, kit] = await Promise.all([Sandbox.create(), kitOf(game)]);
  const printLogs = (): void => sandbox.takeLogs().forEach((line) => console.error(line));
  try {
    const run = new BotRun(sandbox, game, kit, start);
    unlessStuck(() => run.load(code));
    for (let isDone = false; !isDone;) {
      const isLate = startSlice();
      isDone = unlessStuck(() => run.playTo(ticks, () => (printLogs(), isLate())));
    }
    return run.recording;
  } catch (error) {
    throw error instanceof CodeFault ? new Refusal(error.message) : error;
  } finally {
    printLogs();
  }
}

function readCode(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal(`"${path}" is not a file.`);
  if (stats.size > MAX_CODE_LETTERS * MAX_BYTES_A_LETTER) throw new Refusal(STOPPED.long);
  return new TextDecoder().decode(readFileSync(path));
}

const caller = new Script('work()');
const scope = createContext();

/** Some of QuickJS's built-ins cannot be interrupted, but Node can end whatever a script calls. */
function unlessStuck<Value>(work: () => Value): Value {
  try {
    return caller.runInContext(Object.assign(scope, { work }), { timeout: STUCK_MS }) as Value;
  } catch (error) {
    const isStuck = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isStuck ? new CodeFault(STOPPED.endless) : error;
  }
}
