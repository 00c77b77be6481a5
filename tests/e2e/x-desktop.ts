// A desktop of our own with a window manager, because Playwright only pretends to move the focus.
import { expect } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

export const X_PROGRAMS = ['Xvfb', 'openbox', 'xdotool', 'wmctrl', 'setxkbmap'];
export const X_SCREEN = { width: 1400, height: 900 };

export async function openDesktop(size: typeof X_SCREEN) {
  const screen = `${size.width}x${size.height}x24`;
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = `:${String((await once(server.stdout, 'data'))[0]).trim()}`;
  const env = { ...process.env, DISPLAY: display };
  const manager = spawn('openbox', [], { env, stdio: 'ignore' });
  await expect.poll(() => spawnSync('wmctrl', ['-m'], { env }).status).toBe(0);
  return {
    display,
    run: (program: string, ...args: string[]) =>
      execFileSync(program, args, { env, encoding: 'utf8', timeout: 60_000 }).trim(),
    close() {
      manager.kill();
      server.kill();
    },
  };
}
