// Runs for the tests of the page to import, watch and continue.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, removeFolder, temporaryFolder } from '../app';
import { click, dropFile, expectScreen, sim } from './harness';

export function botRun(...words) {
  const folder = temporaryFolder();
  const path = join(folder, 'bot.glassrun');
  sim('play', ...words, '--out', path);
  const run = JSON.parse(readFileSync(path, 'utf8'));
  removeFolder(folder);
  return run;
}

export async function watch(page, run, name = 'shared.glassrun') {
  await dropFile(page, name, JSON.stringify(run));
  await expectScreen(page, 'replay');
  await page.waitForSelector('[data-indexed="true"]');
}

/** Without its settings, which have assists on. */
export function copyFormat1(userData) {
  cpSync(join(PROJECT, 'tests/fixtures/format-1'), userData, {
    recursive: true,
    filter: (path) => !path.endsWith('settings.json'),
  });
}

export async function fromPause(page, ...buttons) {
  await expectScreen(page, 'playing');
  await page.keyboard.press('Escape');
  await click(page, ...buttons);
}

/** Makes `window.sawName` true once a canvas has been given this name to draw. */
export function watchForName(page, name) {
  return page.evaluate((name) => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { fillText } = prototype;
      prototype.fillText = function (text, ...place) {
        window.sawName ||= text.toLowerCase().includes(name.toLowerCase());
        fillText.call(this, text, ...place);
      };
    }
  }, name);
}

/** Keeps every request from the workers until the function that it gives is called. */
export async function holdWorkers(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window.releaseWorkers = () => {
      Worker.prototype.postMessage = postMessage;
      for (const post of held) post();
    };
  });
  return () => page.evaluate(() => window.releaseWorkers());
}
