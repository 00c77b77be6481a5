import { expect } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCupFile } from '#formats/cup-text';
import { sampleCup, sampleHandIn, sampleTable } from '../../sample-cups';
import { notices } from '../harness';
import { onlyInLongRun } from '../long';
import { answerDialogs, endTry, storeCreation, storedTable } from './cups';
import { click, control, dropFile, expectScreen, storedRuns, test } from './harness';
import { holdWorkers } from './stored-runs';

const cup = sampleCup();
const textOf = (handIn) => writeCupFile({ kind: 'hand-in', ...handIn });

function writeFolder(userData, files) {
  const folder = join(userData, 'handed in');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('a folder of hand-ins gives one table, its replays, its refusals and a spreadsheet', async ({
  launch,
  userData,
}) => {
  const ada = sampleHandIn(cup, 'Ada');
  const forged = sampleHandIn(cup, 'Eve', { share: 0.1 });
  forged.rounds[0].run.result.score = 9999;
  const folder = writeFolder(userData, {
    'ada.glassentry': textOf(ada),
    'ada (1).glassentry': textOf(ada),
    'eve.glassentry': textOf(forged),
    'old.glassentry': textOf({ ...ada, cup: { id: '0'.repeat(16), name: 'Last Week' } }),
    'sum.GLASSENTRY': textOf(sampleHandIn(cup, '=1+1', { share: 0.01 })),
    'the cup.glasscup': writeCupFile({ kind: 'cup', ...cup }),
  });
  const { app, page } = await launch({ args: [folder] });
  await expect(page.locator('.cup-rows .cup-who')).toHaveText(['Ada', '=1+1']);
  await expect(notices(page)).toContainText('2 added, 1 already here, 2 refused');
  await click(page, '2 refused');
  await expect(page.locator('.cup-refused li')).toHaveText([
    /eve.*claims a score of 9999/,
    /old.*another cup, “Last Week”/,
  ]);

  await answerDialogs(app, userData);
  await click(page, 'Spreadsheet');
  await expect(notices(page)).toContainText('The table is saved');
  expect(readFileSync(join(userData, 'Class-Cup.csv'), 'utf8')).toContain(`\r\n2,"'=1+1",1,`);
  await click(page, 'Round 1', /^1 Ada/);
  await expectScreen(page, 'replay');
});

test('a cup goes out, is played in another arcade, and comes back', async ({
  launch,
  userData,
}) => {
  onlyInLongRun();
  const teacher = await launch();
  await answerDialogs(teacher.app, userData, [join(userData, 'My-Cup-Zoë.glassentry')]);
  await click(teacher.page, 'Cup', /^Your own/, 'Add a round', 'Invaders', 'Done', 'Send out');
  await expect(notices(teacher.page)).toContainText('The cup is saved');

  const file = join(userData, 'My-Cup.glasscup');
  const { app, page } = await launch({ userData: join(userData, 'pupil'), args: [file] });
  await answerDialogs(app, userData);
  await click(page, 'Play here', 'Start', 'Play');
  await endTry(page);
  await click(page, 'Finish');
  await expectScreen(page, 'cup');
  await dropFile(page, 'again.glasscup', readFileSync(file, 'utf8'));
  await expect(notices(page)).toContainText('You already have this cup');
  await click(page, 'Hand in');
  await page.getByLabel('Name').fill('Zoë');
  await click(page, 'Save the file');
  await expect(notices(page)).toContainText('The hand-in is saved');

  await click(teacher.page, 'Collect');
  await expect(teacher.page.locator('.cup-rows .cup-who')).toHaveText(['Zoë']);
  expect(storedRuns(userData)).toMatchObject([{ name: 'Zoë', origin: 'guest', board: null }]);
});

test('collecting shows its progress, and can be cancelled', async ({ launch, userData }) => {
  onlyInLongRun();
  storeCreation(userData, 'cup', cup.id, sampleTable(cup));
  const handIns = Array.from({ length: 30 }, (_, at) => [
    `${at}.glassentry`,
    textOf(sampleHandIn(cup, `Pupil ${at}`, { share: 0.1 })),
  ]);
  const { app, page } = await launch();
  await answerDialogs(app, userData, [writeFolder(userData, Object.fromEntries(handIns))]);
  await click(page, 'Cup', /^Class Cup/);
  const release = await holdWorkers(page);
  await click(page, 'Collect');
  await expect(control(page, 'Checking hand-in 1 of 30', 'heading')).toBeVisible();
  await click(page, 'Cancel');
  await expectScreen(page, 'cup');
  await release();
  expect(storedTable(userData).entrants).toEqual([]);
  await click(page, 'Collect');
  await expect(page.locator('.cup-rows li')).toHaveCount(30, { timeout: 120_000 });
});
