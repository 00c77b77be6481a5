import { expect } from '@playwright/test';
import axe from 'axe-core';
import { GAMES } from '#games/index';
import { click, control, expectScreen } from '../shell/harness';

export const GAME_IDS = GAMES.map(({ id }) => id);

export const ALL_OPEN = { allLessonsOpen: true, muted: true };

export async function openEngineLesson(page, title) {
  await click(page, 'Lessons');
  await page.getByRole('radio', { name: 'The engine' }).click();
  await page.getByRole('button', { name: title }).click();
  await expectScreen(page, 'lesson');
  await control(page, 'Start the scene again').waitFor();
}

/**
 * Takes over the page's frames. `film(count)` then runs that many, a fifth of a second apart, and
 * gives a hash of the picture and the readout after each: equal films are equal scenes.
 */
export async function holdFrames(page) {
  await page.evaluate(async () => {
    const nextFrame = requestAnimationFrame.bind(window);
    const waiting = new Map();
    let [lastId, now] = [1e9, performance.now()];
    window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    await new Promise(nextFrame);
    const small = new OffscreenCanvas(240, 135).getContext('2d', { willReadFrequently: true });
    window.film = async (count) => {
      // A canvas learns its size in one of the browser's own frames.
      await new Promise(nextFrame);
      await new Promise(nextFrame);
      const stills = [];
      while (stills.length < count) {
        const due = [...waiting.values()];
        waiting.clear();
        now = Math.round(now) + 200;
        for (const callback of due) callback(now);
        await Promise.resolve();
        small.drawImage(document.querySelector('.live-picture canvas'), 0, 0, 240, 135);
        const pixels = new Int32Array(small.getImageData(0, 0, 240, 135).data.buffer);
        const hash = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
        const note = document.querySelector('.live-note').textContent;
        stills.push(`${hash} ${note.replace(/[\d.]+ ms/g, 'measured')}`);
      }
      return stills;
    };
  });
  return (count) => page.evaluate((frames) => window.film(frames), count);
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
