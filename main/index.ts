// Only what the window needs to start loading. The stores and their schemas are imported while
// the page's process starts.
import { app } from 'electron';
import { join, resolve } from 'node:path';
import { claimInstance } from './instance';
import { watchLaunches } from './launches';
import { logFault } from './log';
import { closeOff, isOurPage } from './lockdown';
import { installMenu } from './menu';
import { PAGE_URL, registerScheme, servePage } from './protocol';
import { createWindow } from './window';

function start(): void {
  const launches = watchLaunches();
  registerScheme();
  closeOff();
  // For the page's `sweepMemory`, and since a frame's garbage needs far less room than V8 gives it.
  app.commandLine.appendSwitch('js-flags', '--expose-gc --max-semi-space-size=2');
  installMenu();
  app.on('window-all-closed', () => app.quit());
  app.on('ready', () => {
    servePage(join(app.getAppPath(), 'out', 'renderer'));
    const window = createWindow();
    window.loadURL(PAGE_URL).catch(logFault);

    const arcade = import('./arcade').then(({ openArcade }) => openArcade(window, launches));
    window.webContents.ipc.handle('request', async (event, name: unknown, args: unknown) => {
      if (!isOurPage(event)) throw new Error('Refused: the sender is not the arcade’s page.');
      return (await arcade)(name, args);
    });
  });
}

app.setPath('userData', resolve(app.getPath('userData')));
// Keeps the browser engine's caches apart from the player's data.
app.setPath('sessionData', join(app.getPath('userData'), 'chromium'));
process.on('uncaughtException', logFault);
process.on('unhandledRejection', logFault);

if (claimInstance()) start();
else app.quit();
