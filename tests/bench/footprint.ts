// Memory and processor time are read from /proc, so this part needs Linux, and X with xdotool.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { GAMES } from '#games/index';
import { defaultMode } from '#runs/setup';
import { PROJECT, removeFolder, temporaryFolder } from '../e2e/app';
import { openRig } from '../rig/rig';
import { FULL_HD, inBusiestScene, onScreen, withApp, withProcess } from './desk';
import { atMost, median, report } from './report';

function processesUnder(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean),
  );
  return [pid, ...children.flatMap(processesUnder)];
}

function sumOver(child, file, read) {
  return processesUnder(child.pid).reduce(
    (sum, pid) => sum + read(readFileSync(`/proc/${pid}/${file}`, 'utf8')),
    0,
  );
}

export function megabytes(app, kinds = ['Pss']) {
  const kilobytes = (text, kind) => Number(new RegExp(`^${kind}: +(\\d+)`, 'm').exec(text)[1]);
  return sumOver(
    app.process(),
    'smaps_rollup',
    (text) => kinds.reduce((sum, kind) => sum + kilobytes(text, kind), 0) / 1024,
  );
}

async function percentOfCore(child) {
  // User and system time, in hundredths of a second.
  const spent = () =>
    sumOver(child, 'stat', (text) =>
      text
        .split(') ')[1]
        .split(' ')
        .slice(11, 13)
        .reduce((sum, part) => sum + Number(part), 0),
    );
  // In a new folder the house bots first play for their scores.
  await wait(20_000);
  const before = spent();
  await wait(10_000);
  return (spent() - before) / 10;
}

/** With real keys and no test driver, which would tell a minimised page that it is still in sight. */
async function reportRest(name, args, xdotoolWords) {
  const userData = temporaryFolder();
  const share = await withProcess(userData, [PROJECT, '--fullscreen', ...args], async (child) => {
    await wait(4000);
    execFileSync('xdotool', xdotoolWords);
    return percentOfCore(child);
  });
  removeFolder(userData);
  report(name, `${share.toFixed(1)}% of a core`, atMost(2, share, '%'));
}

async function bareMegabytes() {
  const { app, page, close } = await openRig(join(import.meta.dirname, 'bare-page.ts'));
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setFullScreen(true));
  await page.waitForTimeout(15_000);
  const used = megabytes(app);
  await close();
  return used;
}

export function footprint() {
  return onScreen(FULL_HD, async () => {
    const bare = await bareMegabytes();
    report('a bare window with a canvas and a tone', `${bare.toFixed(0)} MB`);
    for (const game of GAMES) {
      await inBusiestScene(game, defaultMode(game), 1, async ({ app, page }) => {
        await page.waitForTimeout(15_000);
        const extra = megabytes(app) - bare;
        report(`${game.id} in play`, `${extra.toFixed(0)} MB more`, atMost(100, extra, ' MB'));
      });
    }
    const minimise = ['getactivewindow', 'windowminimize'];
    await reportRest('paused', ['--game', 'zombies'], ['key', 'Escape']);
    await reportRest('minimised in play', ['--game', 'zombies'], minimise);
    await reportRest('minimised in the lobby', [], minimise);
    const files = readdirSync(join(PROJECT, 'out'), { recursive: true }).map((name) =>
      statSync(join(PROJECT, 'out', name)),
    );
    const size = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1024 ** 2;
    report('our own files', `${size.toFixed(2)} MB`, atMost(3, size, ' MB'));
  });
}

const CHANGES = 200;
const SECONDS_EACH = Number(process.env.SOAK_SECONDS_EACH ?? 9);

/** Half an hour. The start and the end are each the median of 20 changes, after 20 to warm up. */
export function soak() {
  const helped = { autoFire: true, aimHelp: true, steeringHelp: true, endless: true };
  return onScreen(FULL_HD, () =>
    withApp({ settings: { assists: [helped, helped] } }, async ({ app, page }) => {
      const used = [];
      for (let change = 0; change < CHANGES; change++) {
        await page.locator('.cabinet:focus').waitFor();
        for (const key of ['ArrowRight', 'Enter', 'Enter'])
          await page.keyboard.press(key, { delay: 60 });
        await page.locator('[data-screen="playing"]').waitFor({ state: 'attached' });
        await page.keyboard.press('ArrowUp', { delay: SECONDS_EACH * 1000 });
        // Without the program's own files, whose share changes with whatever else has them open.
        used.push(megabytes(app, ['Pss_Anon', 'Pss_Shmem']));
        if (change % 20 === 19)
          report(`after ${change + 1}`, `${median(used.slice(-20)).toFixed(0)} MB`);
        await page.keyboard.press('Escape');
        await page.getByRole('button', { name: 'End run' }).click();
        await page.getByRole('button', { name: 'Lobby' }).click();
      }
      const [start, end] = [used.slice(20, 40), used.slice(-20)].map(median);
      const growth = (end / start - 1) * 100;
      report(
        `${CHANGES} changes of game`,
        `${start.toFixed(0)} MB to ${end.toFixed(0)} MB: ${growth.toFixed(1)}%`,
        atMost(10, growth, '%'),
      );
    }),
  );
}
