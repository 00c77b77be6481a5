// Opens each screen for the first time after a launch, in an arcade that has been much used.
import { requireGame } from '#games/catalogue';
import { standardPlan } from '#runs/plan';
import { botRunFile } from '../contract/modes';
import { launchApp, removeFolder, temporaryFolder } from '../e2e/app';
import { storeManyRuns } from '../e2e/desktop/many-runs';
import { storeCreation } from '../e2e/shell/cups';
import { idOf } from '../sample-roster';
import { FULL_HD, onScreen, timeUntil, withApp } from './desk';
import { median, reportMilliseconds } from './report';

const [PLAYERS, RUNS, LEVELS] = [40, 10_000, 200];
const LAUNCHES = 3;
const BACK = null;

const card = (name) =>
  `[...document.querySelectorAll(".make-card")].find((each) => each.textContent.includes("${name}")).click()`;

/** What to call each step, its press, and what shows once it has arrived. */
const TOUR = [
  ['players', '$(".lobby nav button").click()', '.player-tile'],
  [null, 'press("Progress")', '.player-tile'],
  ['a player’s progress', '$(".player-tile").click()', '.chart-dot'],
  BACK,
  BACK,
  ['scores', 'press("Scores")', '[data-run-id]'],
  BACK,
  ['history', 'press("History")', '[data-run-id]'],
  BACK,
  ['feats', 'press("Feats")', '.feat-card'],
  BACK,
  ['the daily', 'press("Daily")', '.day'],
  BACK,
  ['cups', 'press("Cup")', '.cup .page-head'],
  BACK,
  ['the workshop', 'press("Workshop")', '.bench-pane'],
  BACK,
  ['make', 'press("Make")', '.make-card'],
  ['levels', card('Level'), '.level-shelf .make-card'],
  ['the level editor', card(`Level ${LEVELS}`), '.edit-field canvas[style*=width]'],
  BACK,
  BACK,
  ['bots', card('Bot'), '.make-starters'],
  BACK,
  ['games', card('Game'), '.make-starters'],
  ['the code editor', '$(".make-starters .make-card").click()', '.code-editor'],
];

async function fill(userData, game) {
  const model = botRunFile(game, standardPlan(game, 1), 7200);
  const seats = [{ player: idOf(model.name), name: model.name }];
  await storeManyRuns(userData, { ...model, seats }, RUNS);
  const { shipped } = await game.loadLevels();
  for (let number = 1; number <= LEVELS; number++) {
    const body = {
      game: game.id,
      name: `Level ${number}`,
      data: shipped[number % shipped.length].level,
    };
    storeCreation(userData, 'level', number.toString(16).padStart(16, '0'), body);
  }
  const players = [model.name, ...Array.from({ length: PLAYERS - 1 }, (_, at) => `Kid ${at}`)];
  await (await launchApp({ userData, players })).close();
}

async function walk({ page }, times) {
  await page.waitForTimeout(3000);
  for (const step of TOUR) {
    if (step === BACK) await page.keyboard.press('Escape');
    else {
      const [name, act, shown] = step;
      const time = await timeUntil(page, act, `$("${shown}")`);
      if (name) (times[name] ??= []).push(time);
    }
    await page.waitForTimeout(1000);
  }
}

export function crowded() {
  return onScreen(FULL_HD, async () => {
    const [userData, times] = [temporaryFolder(), {}];
    await fill(userData, requireGame('zombies'));
    for (let left = LAUNCHES; left > 0; left--)
      await withApp({ userData }, (arcade) => walk(arcade, times));
    removeFolder(userData);
    for (const [name, each] of Object.entries(times)) reportMilliseconds(name, median(each), 150);
  });
}
