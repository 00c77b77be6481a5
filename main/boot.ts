import { app } from 'electron';
import { join, resolve } from 'node:path';
import { parseLaunch } from './command-line';
import { claimInstance } from './instance';
import type { Launches } from './launches';
import { watchLaunches } from './launches';
import { closeOff, isOurPage } from './lockdown';
import { logFault } from './log';
import { installMenu } from './menu';
import { PAGE_URL, registerScheme, servePage } from './protocol';
import { setEngineFlags } from './speed-tricks';
import { createWindow } from './window';

export function boot(): void {
  app.setPath('userData', resolve(app.getPath('userData')));
  // Keeps the browser engine's caches apart from the player's data.
  app.setPath('sessionData', join(app.getPath('userData'), 'chromium'));
  process.on('uncaughtException', logFault);
  process.on('unhandledRejection', logFault);

  const launch = parseLaunch(process.argv.slice(1), process.defaultApp);
  if (!claimInstance(launch)) return app.quit();
  const launches = watchLaunches(launch);
  registerScheme();
  closeOff();
  setEngineFlags();
  installMenu();
  app.on('window-all-closed', () => app.quit());
  app.on('ready', () => openWindow(launches));
}

function openWindow(launches: Launches): void {
  servePage(join(app.getAppPath(), 'out', 'renderer'));
  const window = createWindow();
  window.loadURL(PAGE_URL).catch(logFault);

  const arcade = import('./arcade').then(({ openArcade }) => openArcade(window, launches));
  window.webContents.ipc.handle('request', async (event, name: unknown, args: unknown) => {
    if (!isOurPage(event)) throw new Error('Refused: the sender is not the arcade’s page.');
    return (await arcade)(name, args);
  });
}
