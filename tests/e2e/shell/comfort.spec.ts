import { expect } from '@playwright/test';
import axe from 'axe-core';
import { click, dropFile, endRun, expectScreen, frames, test } from './harness';
import { plugPad } from './scripted-pad';
import { onlyInLongRun } from '../long';

/** Text and controls that no scrolling would bring wholly into view. */
function findClipped() {
  const isOutside = (box, { left, right, top, bottom }, [across, upright]) =>
    (across && (box.left < left - 1 || box.right > right + 1)) ||
    (upright && (box.top < top - 1 || box.bottom > bottom + 1));
  const isClipped = (element, box) => {
    const open = [true, true];
    for (let parent = element; parent; parent = parent.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(parent);
      const frame = parent.getBoundingClientRect();
      const hides = [overflowX, overflowY].map(
        (overflow) => overflow !== 'visible' || parent.matches('button'),
      );
      // Only code may scroll sideways, and nothing scrolls to what lies above its own top.
      if (overflowY === 'auto' && box.top + parent.scrollTop < frame.top - 1 && open[1])
        return true;
      if (overflowY === 'auto') open[1] = false;
      if (overflowX === 'auto' && element.closest('pre')) open[0] = false;
      if (
        parent !== document.documentElement &&
        isOutside(
          box,
          frame,
          [0, 1].map((axis) => open[axis] && hides[axis]),
        )
      )
        return true;
      if (position === 'fixed') break;
    }
    return isOutside(box, new DOMRect(0, 0, innerWidth, innerHeight), open);
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const parts = [...document.querySelectorAll('button, input')].map((each) => [
    each.parentElement,
    each,
    each.outerHTML,
  ]);
  while (walker.nextNode()) {
    const range = new Range();
    range.selectNode(walker.currentNode);
    parts.push([walker.currentNode.parentElement, range, walker.currentNode.data]);
  }
  return parts
    .filter(
      ([parent, , text]) => text.trim() && parent.checkVisibility() && !parent.closest('.unseen'),
    )
    .filter(([parent, shape]) => isClipped(parent, shape.getBoundingClientRect()))
    .map(([, , text]) => text.slice(0, 80));
}

/** Visits every screen, and calls `look` on each. */
async function tour(arcade, look) {
  const { page } = arcade;
  const visit = async (screen, ...names) => {
    await click(page, ...names);
    await expectScreen(page, screen);
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
    await look(`${screen} ${names.at(-1) ?? ''}`);
  };
  const back = () => page.keyboard.press('Escape');
  const pad = await plugPad(page);
  await visit('lobby');
  await visit('workshop', 'Workshop');
  await visit('workshop', /^Save as/);
  await back();
  await back();
  for (const [name, screen] of Object.entries({
    About: 'about',
    Daily: 'daily',
  })) {
    await visit(screen, name);
    await back();
  }
  await visit('players', 'Players');
  await visit('player', 'New player');
  await visit('birthday', 'Back', 'Birthday');
  await click(page, 'Back', 'Back');
  await visit('lessons', 'Lessons');
  await visit('lesson', /Parallax/);
  await back();
  await visit('make', /^The engine/, /Your own game/);
  await visit('code', 'First steps');
  await back();
  await back();
  await back();
  await visit('settings', 'Settings');
  for (const pane of ['Display', 'Controls', 'Assists', 'Arcade', 'Gamepads'])
    await visit('settings', pane);
  await visit('pad-mapping', 'Map controls');
  await back();
  await back();
  await click(page, 'Play');
  await pad.press('x');
  await visit('setup');
  await visit('playing', 'Play');
  await page.keyboard.press('Tab');
  await visit('playing', 'Use X-ray');
  await back();
  await visit('paused');
  await endRun(arcade);
  await page.keyboard.type('W'.repeat(16));
  await visit('results', 'Letter board');
  await visit('replay', 'Done', 'Watch replay', 'X-ray');
  await back();
  await visit('scores', 'Scores');
  await back();
  await visit('history', 'Lobby', 'History');
  await visit('rename', 'Rename');
  await visit('confirm', 'Cancel', 'Delete');
  await dropFile(page, 'empty.glassrun', '');
  await page.getByRole('alert').waitFor();
  await visit('importing');
}

const settings = { allLessonsOpen: true, muted: true };

test('axe-core finds no violation on any screen', async ({ launch }) => {
  const arcade = await launch({ settings });
  await arcade.page.evaluate(axe.source);
  await tour(arcade, async (place) => {
    const { violations } = await arcade.page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'] }),
    );
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        place,
      )
      .toEqual([]);
  });
});

for (const textScale of [1, 2]) {
  test(`nothing is clipped at any size with text at ${textScale * 100}%`, async ({ launch }) => {
    onlyInLongRun(textScale === 1);
    const arcade = await launch({ settings: { ...settings, textScale } });
    const session = await arcade.page.context().newCDPSession(arcade.page);
    const sizes = [
      [3840, 2160],
      [3440, 1440],
      [1280, 800],
      [800, 600],
    ];
    await tour(arcade, async (place) => {
      for (const [width, height] of sizes) {
        const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
        await session.send('Emulation.setDeviceMetricsOverride', metrics);
        expect
          .soft(await arcade.page.evaluate(findClipped), `${place}, ${width} by ${height}`)
          .toEqual([]);
      }
    });
  });
}

test('the clipping check sees a button pushed off the screen', async ({ launch }) => {
  const { page } = await launch();
  await page.locator('.game-menu').evaluate((menu) => (menu.style.translate = '-60%'));
  expect(await page.evaluate(findClipped)).toContain('Play');
});

test('comfort settings apply at once, and reduced motion follows the system', async ({
  launch,
}) => {
  const { page } = await launch({
    args: ['--game', 'invaders'],
    settings: { soundCaptions: true },
  });
  const html = page.locator('html');
  await expect(page.locator('.captions span').first()).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(html).toHaveAttribute('data-still', 'true');
  await page.keyboard.press('Escape');
  await click(page, 'Settings', 'Display', 'Off', /High contrast/, '200%');
  await frames(page, 2);
  await expect(html).toHaveAttribute('data-still', 'false');
  await expect(html).toHaveAttribute('data-contrast', 'true');
  await expect(html).toHaveCSS('--text-scale', '2');
});
