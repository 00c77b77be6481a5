// Records a game's corpus for the format about to be released. It replaces nothing.
//   npx tsx tests/pinned/record.ts GAME
// After the fixed runs it tries random ones, and keeps those that reach what no pinned run does.
import { gainsOf, isKnown, learn } from './recording/reach';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Recording } from '#engine/recording';
import { ignoreEvent } from '#engine/rules';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { RunFile } from '#formats/run';
import { RUN_FORMAT } from '#formats/run';
import { writeRunText } from '#formats/run-text';
import { requireGame } from '#games/catalogue';
import { openRun } from '#runs/checking';
import { botAttempt, draftOf, packRun } from '#runs/writing';
import { folderOf, pinnedNames, pinnedRun } from './corpus';
import type { Take } from './recording/takes';
import { fixedTakes, HANDS, randomTake } from './recording/takes';
import { traceOf } from './trace';

const SEARCHED = Number(process.argv[3] ?? 150);
const MOST_FOUND = 12;
/** Of the processor, for one random run. Odd content can be too slow to keep. */
const MOST_MICROSECONDS = 400_000;

const game = requireGame(process.argv[2]);
const probe = (await import(`./probes/${game.id}.ts`))[`format${RUN_FORMAT}Probe`];
const folder = folderOf(RUN_FORMAT, game.id);

function play(
  { plan, seconds, hands, steer }: Take,
  ticks = seconds * TICKS_PER_SECOND,
  most = Infinity,
) {
  const began = process.cpuUsage();
  const recording = new Recording(game.rules, plan.start);
  const inputAt = HANDS[hands](game, plan.start);
  while (!recording.isOver && recording.state.tick < ticks) {
    const input = inputAt(recording.state);
    steer?.(input[0], recording.state);
    recording.step(input, ignoreEvent);
    if (recording.state.tick % TICKS_PER_SECOND === 0 && process.cpuUsage(began).user > most) break;
  }
  const run = packRun(draftOf(game, plan, recording, botAttempt(plan)));
  return { ...run, date: '2027-01-01T00:00:00.000Z' };
}

async function count(run: RunFile) {
  learn((await gainsOf(openRun(run), Infinity)).keys());
}

async function pinRun(name: string, run: RunFile) {
  writeFileSync(join(folder, `${name}.glassrun`), writeRunText(run), { flag: 'wx' });
  writeFileSync(join(folder, `${name}.trace`), traceOf(openRun(run), probe), { flag: 'wx' });
  await count(run);
  console.log(name, run.result.ticks, run.result.wonAt === null ? '' : 'won');
}

mkdirSync(folder, { recursive: true });
for (const take of await fixedTakes(game)) await pinRun(take.name, play(take));
for (let format = 1; format < RUN_FORMAT; format++)
  for (const name of pinnedNames(format, game.id))
    await count(pinnedRun(format, game.id, name).file);

const tried = [];
for (let seed = 1; seed <= SEARCHED; seed++) {
  const take = randomTake(game, seed);
  tried.push({
    take,
    gains: [...(await gainsOf(openRun(play(take, undefined, MOST_MICROSECONDS))))],
  });
}
for (let found = 0; found < MOST_FOUND; found++) {
  for (const each of tried) each.gains = each.gains.filter(([thing]) => !isKnown(thing));
  const [best] = tried.sort((a, b) => b.gains.length - a.gains.length).splice(0, 1);
  if (!best?.gains.length) break;
  await pinRun(best.take.name, play(best.take, best.gains.at(-1)[1]));
}
