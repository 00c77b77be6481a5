import { expect } from '@playwright/test';
import { restAndClick } from './drivers';
import {
  changesIn,
  click,
  control,
  endRun,
  expectScreen,
  frames,
  glideTo,
  holdClock,
  restFingers,
  test,
} from './harness';

test('a straight line from any cabinet to Play chooses no other', async ({ launch }) => {
  const { page } = await launch({ settings: { muted: true } });
  for (const place of [3, 1, 2, 0]) {
    const cabinet = page.locator('.cabinet').nth(place);
    await cabinet.click();
    await glideTo(page, control(page, 'Play'), 20);
    await expect(cabinet).toHaveAttribute('aria-current', 'true');
  }
});

test('shots pass through the buttons over play, which a resting pointer can still press', async ({
  launch,
}) => {
  const arcade = await launch({
    args: ['--game', 'void-striker'],
    settings: { allLessonsOpen: true },
  });
  const { page } = arcade;
  await expectScreen(page, 'playing');
  const badge = page.locator('.badge').first();
  const scene = page.locator('.hud-top button').first();
  const firstScene = await scene.textContent();
  for (const target of [badge, control(page, 'Pause'), scene]) {
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.move(x + width / 2, 300);
    await page.mouse.click(x + width / 2, y + height / 2, { clickCount: 2 });
    await frames(page, 3);
  }
  await expectScreen(page, 'playing');
  await expect(scene).toHaveText(firstScene);

  await restAndClick(page, scene);
  await expect(scene).not.toHaveText(firstScene);
  await restAndClick(page, badge);
  await expectScreen(page, 'lesson');
  await page.keyboard.press('Escape');
  const shots = changesIn(await endRun(arcade), 'buttons').filter((buttons) => buttons & 1);
  expect(shots.length).toBeGreaterThanOrEqual(3);
});

test('tapping fire does not work the pause menu until it has stopped', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'invaders'] });
  await expectScreen(page, 'playing');
  await holdClock(page);
  for (const key of ['Space', 'KeyP', 'Space', 'Space', 'Space']) {
    await page.keyboard.press(key);
    await page.clock.runFor(150);
  }
  await expectScreen(page, 'paused');
  await page.clock.resume();
  await restFingers(page);
  await page.keyboard.press('Space');
  await expectScreen(page, 'playing');
});

test('a letter that was being tapped in play does not type into the name', async ({ launch }) => {
  const { page } = await launch({ args: ['--game', 'invaders'] });
  await expectScreen(page, 'playing');
  await frames(page, 3);
  await holdClock(page);
  for (const key of ['s', 'Escape']) await page.keyboard.press(key);
  await click(page, 'End run');
  await page.getByLabel('Name').focus();
  await page.keyboard.type('ssJo');
  await page.clock.runFor(500);
  await page.keyboard.type('s');
  await expect(page.getByLabel('Name')).toHaveValue('Jos');
  // Closing waits for the page, whose timers are stopped.
  await page.clock.resume();
});

test('the letter board replaces a name, Back closes only it, and a slider takes a number', async ({
  launch,
}) => {
  const { page } = await launch({ progress: { lastGame: 'invaders' } });
  await click(page, 'Workshop', /^Cannon/);
  const slider = page.getByRole('slider').first();
  const box = page.locator('input.field-value').first();
  const [min, max, step] = await Promise.all(
    ['min', 'max', 'step'].map(async (name) => Number(await slider.getAttribute(name))),
  );
  await slider.focus();
  await page.keyboard.type(String(min));
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  expect(Number(await slider.inputValue())).toBeCloseTo(min + step);
  await box.fill('99999999');
  await page.keyboard.press('Enter');
  await expect(slider).toHaveValue(String(max));

  await click(page, /^Save as/);
  await page.keyboard.type('BO');
  await page.keyboard.press('Enter');
  await click(page, /^Save as/, 'Letter board', 'A', 'L');
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Name')).toHaveValue('AL');
  await expect(page.locator('.letter-board')).toHaveCount(0);
});
