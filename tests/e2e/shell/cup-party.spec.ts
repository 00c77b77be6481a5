import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newPiece } from '#code/piece';
import { HISTORY_PAGE_RUNS } from '#formats/limits';
import { roundPlan } from '#runs/cups/rounds';
import { FRESH_ENTRY } from '#runs/cups/turns';
import { sampleCup, sampleTable, sampleTry } from '../../sample-cups';
import { sampleRun } from '../../sample-run';
import { writeManyRuns } from '../desktop/many-runs';
import { filesIn, SMALL } from '../harness';
import { onlyInLongRun } from '../long';
import { endTry, storeCreation, storedTable } from './cups';
import { DRIVERS } from './drivers';
import { click, control, expectScreen, frames, storedRuns, test } from './harness';

const cup = sampleCup();
const whose = (page) => page.locator('.whose-turn');

test('each takes a turn with their own assists, and quitting gives no try back', async ({
  launch,
  userData,
}) => {
  onlyInLongRun();
  storeCreation(userData, 'cup', cup.id, sampleTable(cup));
  const first = await launch({ players: ['Ada', 'Bo'] });
  let { page } = first;
  await click(page, 'Cup', /^Class Cup/, 'Play here');
  for (const name of ['Ada', 'Bo']) await control(page, name, 'checkbox').click();
  await page.getByLabel('Add a name').fill('Gran');
  await click(page, 'Start', 'Assists', /^Auto-fire/, 'Back');
  await expect(whose(page)).toContainText(/1 of 2.*Bo.*Auto-fire/);
  await click(page, 'Play');
  await expect(page.locator('.time-left')).toContainText(/Bo0:\d\d/);
  await frames(page, 5);
  await page.keyboard.press('Escape');
  await expect(page.locator('.pause-menu')).not.toContainText(/Restart|Save and quit|X-ray/);
  await first.app.close();

  ({ page } = await launch());
  await expect(page.locator('.players-button')).toContainText('Ada');
  await expect(control(page, /^Continue/)).toHaveCount(0);
  await click(page, 'Cup', /^Class Cup/);
  await expect(whose(page)).toContainText(/2 of 2.*Bo/);
  await click(page, 'Skip');
  await expect(whose(page)).toHaveText(/1 of 2Gran$/);
  await click(page, 'Play');
  await endTry(page);
  await click(page, 'Finish');
  await expect(page.locator('.cup-podium .podium')).toContainText('BoAssisted');
  await expect
    .poll(() => storedRuns(userData))
    .toMatchObject([
      { name: 'Bo', marks: ['cup', 'assisted'], board: null },
      { name: 'Gran', marks: ['cup'], board: null, seats: [{ player: null }] },
    ]);
  const { players, current } = JSON.parse(readFileSync(join(userData, 'players.json'), 'utf8'));
  expect([players.length, current]).toEqual([2, players[0].id]);
});

test('the clock ends a try, its replay gives no other, and a kill counts as far as it was saved', async ({
  launch,
  userData,
}) => {
  onlyInLongRun();
  storeCreation(userData, 'cup', cup.id, sampleTable(cup, 'Ada', 'Bo'));
  const first = await launch({ size: SMALL });
  let { page } = first;
  await click(page, 'Cup', /^Class Cup/, 'Play');
  await expect(control(page, 'Time!', 'heading')).toBeVisible({ timeout: 120_000 });
  await click(page, 'Watch replay', 'Take over');
  await expect(page.locator('.live-tags')).toHaveText('Practice');
  await page.keyboard.press('Escape');
  await click(page, 'End run', 'Back', 'Back', 'Cup', /^Class Cup/);
  const [timed] = storedRuns(userData);
  expect(timed.result.ticks).toBe(600);
  expect(storedTable(userData).entrants[0].entries).toMatchObject([
    { tries: 1, best: { run: timed.id } },
  ]);

  await click(page, 'Skip', 'Play');
  await expect.poll(() => filesIn(userData, 'unfinished'), { timeout: 60_000 }).toHaveLength(1);
  first.app.process().kill('SIGKILL');
  ({ page } = await launch());
  await expect(control(page, /^Continue/)).toHaveCount(0);
  await click(page, 'Cup', /^Class Cup/);
  await expect(whose(page)).toContainText(/2 of 2.*Bo/);
  await expect.poll(() => filesIn(userData, 'unfinished')).toEqual([]);
  const { id } = storedRuns(userData).find(({ name }) => name === 'Bo');
  expect(storedTable(userData).entrants[1].entries).toMatchObject([
    { tries: 1, best: { run: id } },
  ]);
});

test('a bot plays the rounds of its own game', async ({ launch, userData }) => {
  onlyInLongRun();
  const both = sampleCup(['zombies', 'invaders']);
  const code = 'function play(world) { return { fire: world.tick % 2 === 0 }; }';
  const bot = newPiece({ use: 'bot', subject: 'invaders', name: 'Tapper', code });
  storeCreation(userData, 'code', 'b'.repeat(16), bot);
  storeCreation(userData, 'cup', both.id, sampleTable(both, 'Ada'));
  const { page } = await launch();
  await click(page, 'Cup', /^Class Cup/, 'Players');
  await control(page, /Tapper/, 'checkbox').click();
  await click(page, 'Done', 'Skip');
  await expect(page.locator('.turn-card')).toContainText('Round 2');
  await click(page, 'Skip', 'Let it play');
  await expect(page.locator('.cup-podium .podium')).toContainText('TapperBot', { timeout: 60_000 });
  await expect
    .poll(() => storedRuns(userData))
    .toMatchObject([
      { name: 'Tapper', marks: ['cup', 'bot'], board: null, seed: 7, result: { ticks: 600 } },
    ]);
});

test('a bot that came in a merge must be run first, and loses no try', async ({
  launch,
  userData,
}) => {
  onlyInLongRun();
  const [piece, code] = ['b'.repeat(16), 'function play() {}'];
  const bot = newPiece({ use: 'bot', subject: 'invaders', name: 'Idler', code, mayRun: false });
  const table = sampleTable(cup, 'Idler');
  table.entrants[0].is = { kind: 'bot', piece, game: 'invaders' };
  storeCreation(userData, 'code', piece, bot);
  storeCreation(userData, 'cup', cup.id, table);
  const { page } = await launch();
  await click(page, 'Cup', /^Class Cup/, 'Let it play');
  await expect(page.getByText('Open it under Make, and run it there first')).toBeVisible();
  expect(storedTable(userData).entrants[0].entries).toMatchObject([{ tries: 0 }]);
});

test('a try that was cut off counts after many later runs', async ({ launch, userData }) => {
  onlyInLongRun();
  const [table, cutOff] = [sampleTable(cup, 'Ada'), sampleRun(1)];
  table.entrants[0].entries = [{ ...FRESH_ENTRY, tries: 1, pending: cutOff.attempt }];
  storeCreation(userData, 'cup', cup.id, table);
  writeManyRuns(userData, [sampleTry(roundPlan(cup.rounds[0]), 5)], HISTORY_PAGE_RUNS + 2);
  const { page } = await launch();
  await click(page, 'Cup', /^Class Cup/);
  await expect
    .poll(() => storedTable(userData).entrants[0].entries)
    .toMatchObject([{ pending: null, best: { run: cutOff.id } }]);
});

test('a try that ties with the best shares the lead', async ({ launch, userData }) => {
  onlyInLongRun();
  storeCreation(userData, 'cup', cup.id, sampleTable(cup, 'Ada', 'Bo'));
  const { page } = await launch();
  await click(page, 'Cup', /^Class Cup/, 'Play');
  await endTry(page);
  await click(page, /^Next/, 'Play');
  await endTry(page);
  await expect(page.locator('.try-place')).toContainText('You share the lead!');
});

for (const [device, plugIn] of Object.entries(DRIVERS)) {
  test(`a cup is made and begun by ${device} alone, at 200% text in the smallest window`, async ({
    launch,
  }) => {
    onlyInLongRun();
    const players = Array.from({ length: 40 }, (_, at) => `Pupil ${at + 1}`);
    const { page } = await launch({ size: SMALL, settings: { textScale: 2 }, players });
    const driver = await plugIn(page);
    const choose = async (...names) => {
      for (const name of names) {
        const target = control(page, name)
          .or(control(page, name, 'radio'))
          .first();
        await target.waitFor();
        await driver.choose(target);
      }
    };
    await choose('Cup', /^Your own/, 'Add a round', 'Zombies', '0:30', 'Done', 'Play here');
    await choose('Everyone', 'Start', 'Skip');
    await expect(whose(page)).toContainText('Pupil 2');
    await choose('Play');
    await expectScreen(page, 'playing');
    await driver.pause();
    await page.waitForTimeout(500);
    await choose('End this try');
    await page.locator('.try-results:not([inert])').waitFor();
    await choose(/^Next/, /^1 Pupil 2 /);
    await expectScreen(page, 'replay');
  });
}
