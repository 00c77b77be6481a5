// Records runs that between them earn every feat of a game, with no assist:
//   npx tsx tests/feats/record.ts GAME
// Each is cut at its last gain. Run it after adding a feat, or after a change of mechanism.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SKILLS } from '#engine/bot';
import { Recording } from '#engine/recording';
import { snapshotOf } from '#engine/rules';
import { TICKS_PER_SECOND } from '#formats/limits';
import { requireGame } from '#games/catalogue';
import { authorRunFor } from '#runs/author';
import { autopilot } from '#runs/autopilot';
import { openRun } from '#runs/checking';
import { standardPlan } from '#runs/plan';
import { botAttempt, draftOf, packRun } from '#runs/writing';
import { Career } from './career';
import type { Try } from './tries';
import { TRIES } from './tries';

const MOST_SEEDS = 30;
const LONGEST_SECONDS = 900;

const game = requireGame(process.argv[2]);
const folder = join(import.meta.dirname, 'runs', game.id);
const earnedBy: Record<string, string[]> = {};
let career = new Career(game);
let seed = 0;

async function playerFor({ picks = [{}], skill = 'expert', style, isAuthors }: Try, turn: number) {
  const { mode, ...picked } = picks[turn % picks.length];
  const plan = standardPlan(game, ++seed, { mode, shared: picked, players: [picked] });
  if (!isAuthors) return { plan, play: autopilot(game, plan.start, SKILLS[skill], style) };
  const run = openRun(await authorRunFor(game, plan));
  return { plan: run.plan, play: ({ tick }) => run.tape.read(tick) };
}

/** Keeps the run if it got anywhere with the feat that was wanted. */
async function attempt(tried: Try, turn: number) {
  const { plan, play } = await playerFor(tried, turn);
  const [trial, recording] = [
    new Career(game, career.records),
    new Recording(game.rules, plan.start),
  ];
  const gains = new Set<string>();
  let lastGain;
  const watcher = trial.watch(plan, (feat) => {
    gains.add(feat);
    lastGain = snapshotOf(recording.state);
  });
  const lastTick = (tried.seconds ?? LONGEST_SECONDS) * TICKS_PER_SECOND;
  while (!recording.isOver && recording.state.tick < lastTick) {
    const input = play(recording.state);
    tried.steer?.(input[0], recording.state);
    recording.step(input, watcher.onEvent);
    watcher.onTick(recording.state);
  }
  console.log(`For ${tried.wants}, seed ${plan.start.seed} gains:`, ...gains);
  if (!gains.has(tried.wants)) return;
  const run = packRun(draftOf(game, plan, recording.rewound(lastGain), botAttempt(plan)));
  const name = `${String(Object.keys(earnedBy).length + 1).padStart(2, '0')}.glassrun`;
  writeFileSync(join(folder, name), JSON.stringify({ ...run, date: '2027-01-01T00:00:00.000Z' }));
  earnedBy[name] = trial.earned.filter((id) => !career.earned.includes(id));
  career = trial;
}

async function pursue(tried: Try) {
  for (let turn = 0; turn < MOST_SEEDS && !career.earned.includes(tried.wants); turn++)
    await attempt(tried, turn);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const tried of TRIES[game.id]) await pursue(tried);
writeFileSync(join(folder, 'earned.json'), `${JSON.stringify(earnedBy, null, 2)}\n`);
for (const { feat, amount } of career.standings.filter(({ isEarned }) => !isEarned)) {
  console.error(`No run earns ${feat.id} (${amount} of ${feat.measure.needs}). Add a try for it.`);
  process.exitCode = 1;
}
