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
/** Code is stuck only if it had this much of the processor's time when it was stopped. */
const FAIR_CHANCE_MS = STUCK_MS * 0.7;

/** The time ran out because the computer was busy with something else. */
class Starved extends Error {}

/** Lets the bot in a file play until the run is over or has lasted `ticks`. Its logs go to stderr. */
export async function playerBotRun(
  game: Game,
  start: Start,
  ticks: number,
  path: string,
): Promise<Recording> {
  const code = readCode(path);
  const kit = await kitOf(game);
  let printed = 0;
  // A stopped sandbox cannot go on, but a fresh one plays the same run and logs the same lines.
  for (let timeoutMs = STUCK_MS; ; timeoutMs *= 4) {
    const sandbox = await Sandbox.create();
    const lines: string[] = [];
    let logged = 0;
    const gatherLogs = (): number => lines.push(...sandbox.takeLogs());
    // Never inside `unlessStuck`: a stream that is stopped in the middle of a write stays blocked.
    const printLogs = (): void => {
      gatherLogs();
      for (const line of lines.splice(0)) if (++logged > printed) console.error(line);
      printed = Math.max(printed, logged);
    };
    try {
      const run = new BotRun(sandbox, game, kit, start);
      unlessStuck(() => run.load(code), timeoutMs);
      for (let isDone = false; !isDone;) {
        const isLate = startSlice();
        isDone = unlessStuck(() => run.playTo(ticks, () => (gatherLogs(), isLate())), timeoutMs);
        printLogs();
      }
      return run.recording;
    } catch (error) {
      if (error instanceof Starved) continue;
      printLogs();
      throw error instanceof CodeFault ? new Refusal(error.message) : error;
    }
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
function unlessStuck<Value>(work: () => Value, timeout: number): Value {
  const before = process.cpuUsage();
  try {
    return caller.runInContext(Object.assign(scope, { work }), { timeout }) as Value;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const { user, system } = process.cpuUsage(before);
    throw (user + system) / 1000 < FAIR_CHANCE_MS ? new Starved() : new CodeFault(STOPPED.endless);
  }
}
