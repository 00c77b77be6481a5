import { expect } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../app';
import { click, control, expectScreen, test } from '../shell/harness';
import { plugPad } from '../shell/scripted-pad';
import { writeCode } from './code';
import { ALL_OPEN, expectAccessible, GAME_IDS, holdFrames, openEngineLesson } from './scenes';
import { onlyInLongRun } from '../long';

const MAX_LISTING_LINES = 50;

/** Moves a control as far as it goes from where it began. */
async function work(page, field) {
  const target = field
    .locator('input, [role=radio]')
    .last()
    .or(field.and(page.locator('button')));
  const key = await target.evaluate((element) => {
    const { value, min, max, type } = element;
    element.focus();
    return type !== 'range' ? 'Enter' : value - min < max - value ? 'End' : 'Home';
  });
  await page.keyboard.press(key);
}

async function expectRealSource(page) {
  const listings = await page.locator('.listing').evaluateAll((figures) =>
    figures.map((figure) => ({
      file: figure.querySelector('figcaption span').textContent,
      lines: [...figure.querySelectorAll('.code-line')].map((line) => line.textContent),
    })),
  );
  expect(listings).not.toEqual([]);
  for (const { file, lines } of listings) {
    const real = readFileSync(join(PROJECT, file), 'utf8').split(/\r?\n/);
    expect(real).toEqual(expect.arrayContaining(lines));
    expect.soft(lines.length, file).toBeLessThanOrEqual(MAX_LISTING_LINES);
  }
}

for (const shelf of [...GAME_IDS, 'engine']) {
  test(`${shelf}: each lesson opens, and each control changes its scene`, async ({ launch }) => {
    onlyInLongRun(!['invaders', 'engine'].includes(shelf));
    const { page } = await launch({ settings: ALL_OPEN, progress: { lastGame: shelf } });
    await click(page, 'Lessons', ...(shelf === 'engine' ? [/The engine/] : []));
    await page.locator('.lesson-card').first().waitFor();
    const titles = await page.locator('.lesson-card strong').allTextContents();
    await page.locator('.lesson-card').first().click();
    const film = await holdFrames(page);
    const filmWith = async (fields = [], frames = 8) => {
      await control(page, 'Start the scene again').press('Enter');
      await film(3);
      for (const field of fields) await work(page, field);
      return (await film(frames)).join();
    };
    for (const [place, title] of titles.filter((each) => each !== 'Your own game').entries()) {
      if (place > 0) await click(page, 'Next');
      await expect(page.locator('h1')).toHaveText(title);
      await expect(page.locator('.try-this p')).not.toBeEmpty();
      await expect(page.locator('.prose')).not.toContainText(/undefined|NaN|\*\*|`/);
      await expect(page.locator('.goals li[data-met=true]'), `${title} begins undone`).toHaveCount(
        0,
      );
      const goals = await page.locator('.goals li').count();
      expect.soft([1, 2, 3], `${title}: goals`).toContain(goals);
      await click(page, 'The real code');
      await expectRealSource(page);
      const fields = await page.locator('.scene-controls > *').all();
      expect(fields).not.toEqual([]);
      const untouched = await filmWith();
      expect.soft(await filmWith(), `${title} starts the same each time`).toBe(untouched);
      for (const field of fields) {
        let hasEffect = (await filmWith([field])) !== untouched;
        // Some controls matter only once others have been changed, and some only after a while.
        const others = fields.filter((each) => each !== field);
        for (const [first, frames] of [...others.map((other) => [[other], 8]), [others, 40]]) {
          hasEffect ||=
            (await filmWith([...first, field], frames)) !== (await filmWith(first, frames));
        }
        expect.soft(hasEffect, `${title}: ${await field.textContent()}`).toBe(true);
      }
    }
  });
}

test('lessons, the editor and the workshop add nothing to start-up', async ({ launch }) => {
  const { page } = await launch({ settings: ALL_OPEN });
  const session = await page.context().newCDPSession(page);
  const files = [];
  session.on('Debugger.scriptParsed', ({ url }) => files.push(url.split('/assets/')[1]));
  await page.locator('.cabinet canvas').first().waitFor();
  await session.send('Debugger.enable');
  const loadedMarks = () => {
    const paths = files.filter(Boolean).map((file) => join(PROJECT, 'out/renderer/assets', file));
    const code = paths
      .filter(existsSync)
      .map((path) => readFileSync(path, 'utf8'))
      .join();
    const marks = ['Make ${', 'tryThis', 'The real code', 'cm-scroller', 'Reset all'];
    return marks.filter((mark) => code.includes(mark));
  };
  expect(loadedMarks()).toEqual(['Make ${']);
  await click(page, 'Workshop', 'Back');
  await openEngineLesson(page, 'The fixed tick');
  expect(loadedMarks()).toHaveLength(5);
});

test('a new player has lessons open, meets goals, and is told what opens the rest', async ({
  launch,
}) => {
  const { page } = await launch({
    settings: { hiddenGames: ['zombies'], muted: true },
    progress: { tallies: { 'void-striker/kills': 2 } },
  });
  await click(page, 'Lessons');
  await expect(page.getByRole('radio', { name: /Void Striker 0 of/ })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Zombies' })).toHaveCount(0);
  await expect(page.getByRole('radio', { name: / 1 of . open/ })).toHaveCount(GAME_IDS.length - 2);
  const locked = control(page, /Parallax/);
  await expect(locked).toHaveAccessibleName(/Make 5 kills 2 of 5/);
  await locked.press('Enter');
  await expectScreen(page, 'lessons');
  await expectAccessible(page);

  await click(page, /Invaders/, /Update, draw, repeat/);
  await expect(control(page, /^Next: /)).toBeDisabled();
  await click(page, 'Back', 'The engine 3 of 3 open', /Between the ticks/);
  const done = page.locator('.goals li[data-met=true]');
  await expect(page.locator('.goals li[data-met=false]')).toHaveCount(3);
  await click(page, 'Put the computer to sleep');
  await expect(done).toHaveText(['Let the computer sleep, and wake']);

  await click(page, 'Write it');
  await expect(page.locator('.failure figcaption')).toHaveText([
    'Yours: { x: 140, y: 50 }',
    'Should be: { x: 80, y: 50 }',
  ]);
  await expect(page.locator('.failure svg')).toHaveCount(2);
  await expectAccessible(page);
  await click(page, 'An answer');
  const solution = await page.locator('.exercise pre').textContent();
  await writeCode(page, solution.replace('return', 'log(Math.round(last.x) > 160); return'));
  await expect(done).toHaveCount(2);
  // No case's place is that far across: the scene is asking too.
  await expect(page.locator('.code-console')).toContainText('true');
  await click(page, 'Back');
  await expect(control(page, /Between the ticks/)).toHaveAccessibleName(/To do Done Done/);
});

test('a scene takes keys, a pad or a drag, gives them back, and rests when unwatched', async ({
  launch,
}) => {
  const { app, page } = await launch({ settings: ALL_OPEN });
  await openEngineLesson(page, 'A replay is only inputs');
  const pad = await plugPad(page);
  const film = await holdFrames(page);
  const filmAfter = async (act) => {
    await click(page, 'Start the scene again');
    await film(1);
    await act();
    return (await film(2)).at(-1);
  };
  const byBot = await filmAfter(() => undefined);

  await click(page, 'Take the controls');
  const byKey = await filmAfter(() => page.keyboard.down('ArrowRight'));
  await page.keyboard.up('ArrowRight');
  expect(byKey).not.toBe(byBot);
  expect(await filmAfter(() => pad.set('right', 1))).toBe(byKey);
  await pad.set('right', 0);
  for (const leave of [() => page.keyboard.press('Escape'), () => pad.press('b')]) {
    await leave();
    await expectScreen(page, 'lesson');
    await click(page, 'Take the controls');
  }
  await click(page, /Let go/);

  const { x, y, width, height } = await page.locator('.live-picture').boundingBox();
  const dragRight = async () => {
    await page.mouse.move(x + width * 0.45, y + height * (296 / 540));
    await page.mouse.down();
  };
  expect(await filmAfter(dragRight)).toBe(byKey);
  await page.mouse.up();

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'));
  await expect.poll(async () => new Set(await film(4)).size).toBe(1);
});
