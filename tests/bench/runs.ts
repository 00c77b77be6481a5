import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeRunText } from '#formats/run-text';
import { AIM_STEPS } from '#engine/input';
import { wrap } from '#engine/maths';
import { seedRandom, wholeBetween } from '#engine/random';
import { Recording } from '#engine/recording';
import { ignoreEvent } from '#engine/rules';
import { autopilot } from '#runs/autopilot';
import { requireGame } from '#games/catalogue';
import { standardPlan } from '#runs/plan';
import { botAttempt, draftOf, packRun } from '#runs/writing';
import { monkey } from '../contract/arbitraries';
import { removeFolder, sim, temporaryFolder } from '../e2e/app';
import { FULL_HD, onScreen, timeUntil, withApp } from './desk';
import { atMost, median, report, reportMilliseconds } from './report';
import { crowdOf } from './zombie-crowd';

const MINUTE = 3600;
const CASES = [
  ['void-striker', 'arcade'],
  ['zombies', 'survival'],
  ['boat-race', 'race'],
  ['invaders', 'patrol'],
  ['zombies', 'horde'],
  ['void-striker', 'arcade', 240],
];

/** A bot with endless lives, whose aim never rests, as a mouse does not. A boat is steered at random, so as not to finish. */
function longRun(game, mode, ticks) {
  const isRace = game.ghostModes !== undefined;
  const plan = standardPlan(game, 41, { mode, shared: isRace ? { difficulty: 'easy' } : {} }, [
    true,
  ]);
  const recording = new Recording(game.rules, plan.start);
  const [play, random] = [isRace ? monkey(1, 1) : autopilot(game, plan.start), seedRandom(1)];
  while (recording.state.tick < ticks && !recording.isOver) {
    const [input] = play(recording.state);
    const tremor =
      Math.round(12 * Math.sin(recording.state.tick / 9)) + wholeBetween(random, -1, 1);
    recording.step([{ ...input, aim: wrap(input.aim + tremor, AIM_STEPS) }], ignoreEvent);
  }
  return packRun(draftOf(game, plan, recording, botAttempt(plan)));
}

function timeSim(...words) {
  const began = performance.now();
  sim(...words);
  return performance.now() - began;
}

async function timeRun(page, folder, id, mode, minutes) {
  const run = longRun(requireGame(id), mode, minutes * MINUTE);
  const [text, { ticks }] = [writeRunText(run), run.result];
  const name = `${id} ${mode}, ${(ticks / MINUTE).toFixed(0)} min`;
  const hasTargets = minutes === 10;
  const limit = (usual, horde) => (hasTargets ? (mode === 'horde' ? horde : usual) : undefined);

  await page.evaluate((content) => {
    window.dataTransfer = new DataTransfer();
    window.dataTransfer.items.add(new File([content], 'bench.glassrun'));
  }, text);
  const verified = await timeUntil(
    page,
    'dispatchEvent(new DragEvent("drop", { dataTransfer }))',
    '$(".replay")',
  );
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.waitForSelector('[data-indexed="true"]', { timeout: 300_000 });
  const seeks = [];
  for (let seek = 1; seek <= 30; seek++) {
    const tick = Math.floor(((seek * 0.618_034) % 1) * ticks);
    const drag = `Object.assign($(".timeline input"), { value: ${tick} }).dispatchEvent(new Event("input"))`;
    seeks.push(await timeUntil(page, drag, 'true'));
    await page.waitForTimeout(300);
  }
  await page.keyboard.press('Escape');
  writeFileSync(join(folder, 'bench.glassrun'), text);

  const [kilobytes, worst] = [text.length / 1024, Math.max(...seeks)];
  report(
    `${name}: file`,
    `${kilobytes.toFixed(0)} KB`,
    limit(true, false) ? atMost(80, kilobytes, ' KB') : undefined,
  );
  reportMilliseconds(`${name}: import and verify`, verified, limit(2000, 600_000 / 25));
  report(
    `${name}: seek`,
    `median ${median(seeks).toFixed(0)} ms, worst ${worst.toFixed(0)} ms`,
    hasTargets ? atMost(limit(50, 200), worst, ' ms') : undefined,
  );
  reportMilliseconds(`${name}: sim verify`, timeSim('verify', join(folder, 'bench.glassrun')));
}

export function runs(games) {
  return onScreen(FULL_HD, () =>
    withApp({}, async ({ page }) => {
      const folder = temporaryFolder();
      for (const [id, mode, minutes = 10] of CASES)
        if (games.some((game) => game.id === id)) await timeRun(page, folder, id, mode, minutes);
      reportMilliseconds('sim list', timeSim('list'));
      reportMilliseconds('sim play void-striker', timeSim('play', 'void-striker'));
      removeFolder(folder);
    }),
  );
}

export function crowd() {
  const crowds = [100, 1000].map((count) => ({ ...crowdOf(count), count, times: [] }));
  for (let round = 0; round < 21; round++) {
    for (const { step, times } of crowds) {
      const began = performance.now();
      for (let tick = 0; tick < 100; tick++) step();
      times.push((performance.now() - began) / 100);
    }
  }
  const [small, large] = crowds.map(({ times }) => median(times));
  report(
    'a tick of 100 zombies, and of 1,000',
    `${small.toFixed(3)} and ${large.toFixed(3)} ms: ${(large / small).toFixed(1)}×`,
  );
}
