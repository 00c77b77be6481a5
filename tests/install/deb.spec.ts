// Installs a real deb on this machine, and so needs root. `npm run test:install` asks for it.
import { expect, test } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, removeFolder, sim, temporaryFolder } from '../e2e/app';
import { needs, needsLinuxPrograms, storedRuns } from '../e2e/harness';
import { openDesktop, X_PROGRAMS, X_SCREEN } from '../e2e/x-desktop';

const ENTRY = '/usr/share/applications/glass-arcade.desktop';
const NOBODY = { uid: 65_534, gid: 65_534 };

const apt = (...words) =>
  execFileSync('apt-get', ['-y', '-qq', '--no-install-recommends', ...words]);
const installedVersion = () =>
  spawnSync('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Version}', 'glass-arcade'], {
    encoding: 'utf8',
  }).stdout;

function buildDeb(folder, version) {
  const flags = [`-c.directories.output=${folder}`, `-c.extraMetadata.version=${version}`];
  execFileSync(
    'npx',
    ['tsx', 'build/package.ts', '--linux', 'deb', `--${process.arch}`, ...flags],
    {
      cwd: PROJECT,
      env: { ...process.env, CUSTOM_FPM_PATH: join(import.meta.dirname, 'fpm.js') },
    },
  );
  return join(
    folder,
    readdirSync(folder).find((name) => name.includes(version) && name.endsWith('.deb')),
  );
}

/** Only a sandboxed page has both its own process ids and a filter on its system calls. */
function isSandboxed(browser) {
  const family = (pid) => [
    pid,
    ...spawnSync('pgrep', ['-P', pid], { encoding: 'utf8' })
      .stdout.split('\n')
      .filter(Boolean)
      .flatMap(family),
  ];
  const statusOf = (pid) => readFileSync(`/proc/${pid}/status`, 'utf8');
  return family(browser).some((pid) => /NSpid:\s+\d+\s+\d+[^]*Seccomp:\s+2/.test(statusOf(pid)));
}

test('the deb installs, plays in its sandbox, opens a run, upgrades and leaves the data', async () => {
  needsLinuxPrograms(
    'apt-get',
    'gio',
    'update-mime-database',
    'update-desktop-database',
    ...X_PROGRAMS,
  );
  needs(process.getuid() === 0, 'root');
  needs(!installedVersion().startsWith('installed'), 'a machine without Glass Arcade');
  const [folder, home] = [temporaryFolder(), temporaryFolder()];
  chmodSync(home, 0o777);
  const userData = join(home, '.config', 'Glass Arcade');
  const desktop = await openDesktop(X_SCREEN);
  const env = { PATH: '/usr/bin:/bin', HOME: home, DISPLAY: desktop.display };
  const windows = () => desktop.run('wmctrl', '-lp');
  const visit = async ([program, ...words], whileOpen = async () => undefined) => {
    spawn(program, words, { ...NOBODY, env, cwd: home, stdio: 'ignore' });
    await expect.poll(windows).toContain('Glass Arcade');
    try {
      await expect.poll(() => isSandboxed(windows().split(/\s+/)[2])).toBe(true);
      await whileOpen();
    } finally {
      const pid = windows().split(/\s+/)[2];
      desktop.run('wmctrl', '-c', 'Glass Arcade');
      await expect
        .poll(() => spawnSync('ps', ['-o', 'stat=', pid], { encoding: 'utf8' }).stdout)
        .toMatch(/^(Z|$)/);
    }
  };
  try {
    apt('install', buildDeb(folder, '1.9.0'));
    expect(readFileSync(ENTRY, 'utf8')).toContain('\nName=Glass Arcade\n');
    await visit(['gio', 'launch', ENTRY]);
    // As on a system that has no user namespaces.
    await visit(['glass-arcade', '--disable-namespace-sandbox']);

    const run = join(home, 'a friend’s.glassrun');
    sim('play', 'invaders', '--ticks', '600', '--out', run);
    await visit(['gio', 'open', run], () =>
      expect.poll(() => storedRuns(userData)).toHaveLength(1),
    );
    const kept = storedRuns(userData);

    apt('install', buildDeb(folder, '1.9.1'));
    expect(installedVersion()).toBe('installed 1.9.1');
    await visit(['glass-arcade']);

    apt('purge', 'glass-arcade');
    expect([ENTRY, '/usr/bin/glass-arcade', '/opt/glass-arcade'].filter(existsSync)).toEqual([]);
    expect(storedRuns(userData)).toEqual(kept);
  } finally {
    desktop.close();
    spawnSync('dpkg', ['--purge', 'glass-arcade']);
    [folder, home].forEach(removeFolder);
  }
});
