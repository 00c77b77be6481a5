import { expect } from '@playwright/test';
import { DRIVERS } from './drivers';
import { control, expectScreen, frames, storedRuns, test } from './harness';
import { onlyInLongRun } from '../long';

for (const [device, driverFor] of Object.entries(DRIVERS)) {
  test(`every menu, from launch to quit, by ${device} alone`, async ({ launch }) => {
    onlyInLongRun(device === 'touch');
    const { app, page, userData } = await launch({
      settings: { allLessonsOpen: true, muted: true },
    });
    const driver = await driverFor(page);
    const choose = async (name, role) => driver.choose(control(page, name, role));
    const go = async (name, screen) => {
      await (typeof name === 'string' ? choose(name) : driver.choose(name));
      await expectScreen(page, screen);
    };
    const back = async (screen) => {
      await driver.back();
      await expectScreen(page, screen);
    };

    for (const [name, screen] of Object.entries({
      About: 'about',
      Daily: 'daily',
      Scores: 'scores',
      Workshop: 'workshop',
    })) {
      await go(name, screen);
      await back('lobby');
    }
    await go('Lessons', 'lessons');
    await go(control(page, /Parallax/), 'lesson');
    await back('lessons');
    await back('lobby');

    await go('Settings', 'settings');
    const music = control(page, 'Music', 'slider');
    await driver.lower(music);
    await expect(music).not.toHaveValue('0.6');
    for (const pane of ['Display', 'Controls', 'Gamepads', 'Assists', 'Arcade'])
      await choose(pane, 'radio');
    await choose(/Zombies/, 'switch');
    await back('lobby');
    await expect(page.locator('.cabinet')).toHaveCount(3);

    await go('Play', 'setup');
    await choose('Easy', 'radio');
    await go('Play', 'playing');
    await frames(page, 5);
    await driver.pause();
    await choose(/^Nova/, 'radio');
    await expectScreen(page, 'playing');
    await frames(page, 5);
    await driver.pause();
    await go('End run', 'results');
    await choose('Letter board');
    for (const key of ['A', 'B', 'Done']) await choose(key);
    await expect.poll(() => storedRuns(userData)[0].name).toBe('AB');
    expect(storedRuns(userData)[0].setup.difficulty).toBe('easy');
    expect(JSON.stringify(storedRuns(userData)[0].result.stats)).toContain('nova');

    await go('Watch replay', 'replay');
    await choose('Faster');
    await expect(page.locator('.speed')).toHaveText('2×');
    await back('results');
    await go('Lobby', 'lobby');
    await go('History', 'history');
    await go('Delete', 'confirm');
    await go('Delete', 'history');
    expect(storedRuns(userData)).toEqual([]);
    await back('lobby');

    const closed = app.waitForEvent('close');
    // The window may be gone before the press is over.
    await choose('Quit').catch(() => undefined);
    await closed;
  });
}
