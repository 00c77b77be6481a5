import { _electron, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron, rootFlags } from '../../../build/find-electron';
import { PROJECT, removeFolder, temporaryFolder } from '../app';
import {
  endRun,
  expectScreen,
  frames,
  needsLinuxPrograms,
  PLAY_AT_ONCE,
  savedMark,
  storedRuns,
  test,
} from '../harness';

test('under Wayland a game is drawn, and its score is saved', async ({ userData }) => {
  needsLinuxPrograms('weston');
  const runtime = temporaryFolder();
  const env = { ...process.env, XDG_RUNTIME_DIR: runtime, WAYLAND_DISPLAY: 'glass', DISPLAY: '' };
  const flags = ['--backend=headless-backend.so', '--socket=glass', '--no-config', '--idle-time=0'];
  const weston = spawn('weston', flags, {
    env: { ...env, WAYLAND_DISPLAY: undefined },
    stdio: 'ignore',
  });
  try {
    await expect.poll(() => existsSync(join(runtime, 'glass'))).toBe(true);
    const args = [...rootFlags(), '--ozone-platform=wayland', `--user-data-dir=${userData}`];
    const app = await _electron.launch({
      executablePath: findElectron().executable,
      args: [...args, PROJECT, ...PLAY_AT_ONCE],
      env,
    });
    const page = await app.firstWindow();
    await expectScreen(page, 'playing');
    await frames(page, 60);
    await endRun(page);
    await savedMark(page).waitFor();
    await app.close();
    expect(storedRuns(userData)[0].result.ticks).toBeGreaterThan(30);
  } finally {
    weston.kill();
    removeFolder(runtime);
  }
});
