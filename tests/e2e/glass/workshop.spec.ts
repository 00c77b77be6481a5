import { packContent, unpackContent } from '#formats/packing';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../harness';
import { DRIVERS } from '../shell/drivers';
import { click, control, endRun, expectScreen, frames, test } from '../shell/harness';
import { ALL_OPEN as settings, expectAccessible, GAME_IDS, holdFrames } from './scenes';
import { onlyInLongRun } from '../long';

const onStriker = { lastGame: 'void-striker' };

function storedVariants(userData) {
  return filesIn(userData, 'made/variant')
    .map((name) => JSON.parse(readFileSync(join(userData, 'made/variant', name), 'utf8')).body)
    .map((variant) => ({ ...variant, content: unpackContent(variant.content) }));
}

async function saveAs(page, name) {
  await click(page, 'Save as');
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

test('a change is played, recorded off the boards, and still there afterwards', async ({
  launch,
}) => {
  const arcade = await launch({ settings, progress: onStriker });
  const { page } = arcade;
  await click(page, 'Workshop', /^Volley/);
  const bullets = control(page, 'Bullets', 'slider');
  await bullets.fill('9');
  await expect(control(page, '1 change')).toBeVisible();
  const runs = [];
  while (runs.length < 2) {
    await click(page, 'Play');
    await expectScreen(page, 'playing');
    await frames(page, 10 + 10 * runs.length);
    runs.push(await endRun(arcade));
    await page.keyboard.press('Escape');
    await expect(bullets).toHaveValue('9');
  }
  expect(runs[1]).toMatchObject({
    marks: ['workshop'],
    board: null,
    seed: runs[0].seed,
  });
  expect(unpackContent(runs[1].content).volley.bullets).toBe(9);
  expect(await page.evaluate(() => window.arcade.listBoards('void-striker'))).toEqual([]);
  await click(page, 'Reset Bullets to 3');
  await expect(bullets).toHaveValue('3');
  await expect(bullets).toBeFocused();
  await expect(control(page, 'Reset all')).toBeDisabled();
});

test('the picture restarts on the same seed, and the player can take it over', async ({
  launch,
}) => {
  const { page } = await launch({ settings, progress: onStriker });
  await click(page, 'Workshop', /^Volley/);
  await page.locator('.live-picture canvas').waitFor();
  const film = await holdFrames(page);
  await film(1);
  const reportWith = async (bullets) => {
    await control(page, 'Bullets', 'slider').fill(bullets);
    await expect(page.locator('.live-note')).toContainText('playing · 0 s');
    return (await film(48)).map((still) => still.split('playing')[1]).join();
  };
  const byBot = await reportWith('15');
  expect(await reportWith('1')).not.toBe(byBot);
  expect(await reportWith('15')).toBe(byBot);
  await click(page, 'Take the controls');
  expect(await reportWith('14')).not.toMatch(/Score [1-9]/);
  await page.keyboard.down('ArrowUp');
  expect(await reportWith('15')).toMatch(/Score [1-9]/);
  await page.keyboard.up('ArrowUp');
  await control(page, /Let go/).focus();
  await page.keyboard.press('ArrowDown');
  await expect(control(page, /Let go/)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(control(page, 'Take the controls')).toBeFocused();
});

test('variants are saved, replaced, kept and deleted, each loss after a question', async ({
  launch,
}) => {
  const first = await launch({ settings, progress: onStriker });
  const { page, userData } = first;
  const bullets = control(page, 'Bullets', 'slider');
  const stored = () =>
    storedVariants(userData).map(({ name, content }) => [name, content.volley.bullets]);
  await click(page, 'Workshop', /^Volley/);
  await bullets.fill('7');
  await saveAs(page, ' ');
  await expect(page.locator('.refusal')).toHaveText('Give the variant a name.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await saveAs(page, '<b>Hose');
  await expect.poll(stored).toEqual([['<b>Hose', 7]]);

  await bullets.fill('8');
  await click(page, /^Peacock/, 'Cancel', 'Save as', 'Save', 'Replace');
  await expect.poll(stored).toEqual([['<b>Hose', 8]]);
  await bullets.fill('2');
  await expectAccessible(page);
  await click(page, 'Reset all', 'Throw away');
  await expect(bullets).toHaveValue('3');

  const body = {
    game: 'void-striker',
    mode: 'arcade',
    name: 'Torn',
    content: packContent({}),
    picks: {},
  };
  const torn = { kind: 'variant', id: '0'.repeat(16), date: new Date().toISOString(), body };
  await page.evaluate((creation) => window.arcade.saveCreation(creation), torn);
  await first.app.close();
  const later = await launch({ settings, progress: onStriker });
  await click(later.page, 'Workshop', /^Volley/, /^<b>Hose/, /^Torn/);
  await expect(later.page.locator('.notices')).toContainText('“Torn” does not fit');
  await expect(control(later.page, 'Bullets', 'slider')).toHaveValue('8');
  await click(later.page, 'Delete <b>Hose', 'Delete');
  await expect.poll(() => storedVariants(later.userData).map(({ name }) => name)).toEqual(['Torn']);
});

test('a long list unfolds to be picked from, and Back folds only the list', async ({ launch }) => {
  const { page } = await launch({ settings, progress: onStriker });
  await click(page, 'Workshop', 'Pause the picture', /^Route/);
  const picker = control(page, /^First sector/);
  const options = page.locator('.option-list').getByRole('radio');
  await picker.press('Enter');
  await expect(options.first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(options).toHaveCount(0);
  await page.keyboard.press('Enter');
  const [first, second] = await options.allTextContents();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(picker).toContainText(second);
  await expect(picker).toBeFocused();
  await click(page, `Reset First sector to ${first}`);
  await expect(picker).toContainText(first);
});

test('a knob is found by search, seen in the preview, listed as a change and undone', async ({
  launch,
}) => {
  const { page } = await launch({ settings, progress: { lastGame: 'zombies' } });
  const speed = control(page, 'Speed', 'slider');
  await click(page, 'Workshop', 'Pause the picture');
  await control(page, 'Search', 'textbox').fill('runners speed');
  await page.keyboard.press('Enter');
  await expect(speed).toBeFocused();
  const before = await speed.inputValue();
  await speed.fill('6');
  await expect(control(page, /^From/)).not.toContainText(/Wave 1$/);
  await click(page, /^From/, 'Wave 12', '1 change');
  await expect(page.locator('.change')).toContainText(`Runner Speed${before} is now 6`);
  await click(page, /Runner Speed/);
  await expect(speed).toBeFocused();
  await expect(control(page, /^From/)).toContainText('Wave 12');
  await page.keyboard.press('Escape');
  await expect(control(page, /^Runner/)).toBeFocused();
  await click(page, '1 change', 'Undo Speed');
  await expect(control(page, 'No changes')).toBeVisible();
  await expect(page.locator('.knobs :focus')).toHaveCount(1);
});

for (const device of ['pad', 'touch']) {
  test(`a variant is made, and a lesson worked, by ${device} alone`, async ({ launch }) => {
    onlyInLongRun(device === 'pad');
    const { page, userData } = await launch({ settings, progress: onStriker });
    const driver = await DRIVERS[device](page);
    const choose = async (...names) => {
      for (const name of names) await driver.choose(control(page, name));
    };
    await choose('Workshop', /^Volley/);
    await driver.lower(control(page, 'Bullet speed', 'slider'));
    await choose('Take the controls');
    await expect(page.locator('.touch-stick')).toHaveCount(device === 'touch' ? 2 : 0);
    await (device === 'touch' ? choose('Let go') : driver.pause());
    await choose('Save as', 'Letter board', 'A', 'Done');
    await expect.poll(() => storedVariants(userData)[0]?.content.volley.speed).toBeLessThan(8);

    await choose(/Everything/);
    await driver.back();
    await choose('Lessons', /Parallax/);
    await driver.lower(control(page, 'Layers', 'slider'));
    await expect(control(page, 'Layers', 'slider')).not.toHaveValue('5');
    await choose('Next');
    await expect(page.locator('.chapter')).toContainText('2 of ');
  });
}

test('in every game the variants load, and a record has a pictured page', async ({ launch }) => {
  onlyInLongRun();
  const { page, userData } = await launch({ settings, progress: onStriker });
  for (const place of GAME_IDS.keys()) {
    if (place > 0)
      await page
        .locator('.cabinet')
        .nth(place - 1)
        .press('ArrowRight');
    await click(page, 'Workshop', 'Pause the picture');
    for (const variant of await page.locator('.variant').all()) {
      await variant.click();
      await expect(variant).toHaveAttribute('aria-pressed', 'true');
    }
    await saveAs(page, 'Copy');
    await expect.poll(() => storedVariants(userData)).toHaveLength(place + 1);
    await page.locator('.record-cards .card').first().click();
    await page.locator('.record-cards .card').first().click();
    await expect(page.locator('.part-head .art')).toBeVisible();
    await expectAccessible(page);
    await click(page, 'Back');
  }
});
