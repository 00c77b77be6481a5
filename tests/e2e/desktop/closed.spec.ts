// The app is offline, and its page can do nothing but ask the bridge.
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { MAX_RUN_BYTES } from '#formats/limits';
import { DEFAULT_SETTINGS } from '#formats/settings';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { sampleRun } from '../../sample-run';
import { PROJECT } from '../app';
import { expectScreen, filesIn, test } from '../harness';

test('the page has the bridge and nothing else', async ({ launch }) => {
  const { app, page } = await launch();
  const found = await page.evaluate(() => ({
    node: ['require', 'process', 'Buffer', 'module', 'ipcRenderer'].filter(
      (name) => name in window,
    ),
    bridge: Object.keys(window.arcade).sort(),
  }));
  const contract = readFileSync(join(PROJECT, 'formats/bridge.ts'), 'utf8');
  const promised = [...contract.matchAll(/^ {2}(\w+)\(/gm)]
    .map(([, name]) => name)
    .filter((name) => name !== 'addDropped')
    .sort();
  expect(found).toEqual({ node: [], bridge: promised });

  const blocked = await page.evaluate(() => {
    const violation = new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI)),
    );
    document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }));
    return Promise.all([violation, 'ran' in window, Notification.requestPermission()]);
  });
  expect(blocked).toEqual(['inline', false, 'denied']);

  // The first save loads electron-store, which would open a channel of its own.
  await page.evaluate((settings) => window.arcade.saveSettings(settings), {
    ...DEFAULT_SETTINGS,
    shake: 0,
  });
  const main = await app.evaluate(({ BrowserWindow, ipcMain }) => {
    const { sandbox, contextIsolation } =
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences();
    return {
      sandbox,
      contextIsolation,
      channels: ipcMain.eventNames().filter((name) => name !== 'error'),
    };
  });
  expect(main).toEqual({ sandbox: true, contextIsolation: true, channels: [] });
});

test('the preload needs nothing that a sandbox lacks', () => {
  const preload = readFileSync(join(PROJECT, 'out/preload/index.cjs'), 'utf8');
  expect(preload.match(/require\(.+?\)|\bBuffer|setImmediate/g)).toEqual([
    expect.stringContaining('electron'),
  ]);
});

test('nothing reaches a server, even one on this computer', async ({ launch }) => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    const { app, page } = await launch();
    await page.evaluate(async (url) => {
      const failure = (target) => new Promise((resolve) => (target.onerror = resolve));
      await fetch(url).catch(() => null);
      await failure(Object.assign(new Image(), { src: url }));
      await failure(new WebSocket(url.replace('http', 'ws')));
      window.open(url);
      location.href = url;
    }, url);
    // From main the page's policy does not apply, so this tries the guards behind it.
    const fromMain = app.evaluate(({ net }, url) => net.fetch(url), url);
    await expect(fromMain).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
    const urls = await app.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((contents) => contents.getURL()),
    );
    expect([connections, urls]).toEqual([0, ['app://arcade/']]);

    await fetch(url).catch(() => null);
    expect(connections, 'the server notices a real request').toBe(1);
  } finally {
    server.close();
  }
});

test('app:// serves nothing outside the bundle, and paths and junk are refused', async ({
  launch,
  userData,
}) => {
  const { app, page } = await launch();
  await expectScreen(page, 'lobby');
  const outside = [
    'arcade/../main/index.js',
    'arcade/..%2fmain%2findex.js',
    'arcade/%2e%2e/%2e%2e/package.json',
    'arcade/assets/..%5c..%5cmain%5cindex.js',
    `arcade/${PROJECT}/package.json`,
    'arcade/assets',
    'elsewhere/index.html',
  ];
  const statuses = await app.evaluate(
    ({ net }, paths) =>
      Promise.all(
        paths.map((path) =>
          net.fetch(`app://${path}`).then(
            ({ status }) => status,
            ({ message }) => message,
          ),
        ),
      ),
    ['arcade/index.html', ...outside],
  );
  expect(statuses).toEqual([200, ...outside.map(() => 'net::ERR_FILE_NOT_FOUND')]);

  const before = readdirSync(userData);
  const calls = [
    ['readRun', '../settings'],
    ['deleteRun', '../../0000000000000001'],
    ['exportRun', join(userData, 'settings.json')],
    ['readUnfinished', '..\\settings'],
    ['dropUnfinished', '../runs'],
    ['listCreations', '../runs'],
    ['deleteCreation', 'level', '../../settings'],
    ['chooseImport', userData],
    ['readBoard', '__proto__'],
    ['saveRun', sampleRun(1, { id: '../escaped' })],
    ['saveRun', sampleRun(1, { date: '../2026' })],
    ['saveUnfinished', sampleRun(1, { attempt: '../escaped' }), DEFAULT_STARTED],
    ['saveRun', sampleRun(1, { content: { large: 'x'.repeat(70_000) } })],
    ['saveRun', null],
    ['saveRun'],
    ['renameRun', sampleRun(1).id, 'x'.repeat(36)],
    ['listRuns', -1, null],
    ['saveSettings', { ...DEFAULT_SETTINGS, masterVolume: 11 }],
    ['saveProgress', []],
    ['openDataFolder', userData],
    ['setPlaying', 'yes'],
  ];
  const outcomes = await page.evaluate(
    ({ calls, run, bytes }) => {
      const oversized = ['saveRun', { ...run, inputs: 'A'.repeat(bytes) }];
      const attempt = ([name, ...args]) => window.arcade[name](...args).then(() => name, String);
      return Promise.all([...calls, oversized].map(attempt));
    },
    { calls, run: sampleRun(1), bytes: MAX_RUN_BYTES },
  );
  expect(outcomes.filter((outcome) => !outcome.includes('Refused'))).toEqual([]);
  expect([readdirSync(userData), filesIn(userData, 'runs')]).toEqual([before, []]);

  const named = await page.evaluate(
    async (path) => {
      await window.arcade.importDropped([path]).catch(() => null);
      return window.arcade.nextImport();
    },
    join(PROJECT, 'package.json'),
  );
  expect(named, 'a path is not a dropped file').toBeNull();
});
