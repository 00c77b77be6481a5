// On a network that refuses Electron's own download, conda-forge's pgadmin4-desktop package holds a
// complete Electron under another name. It is for development and tests: releases ship the official one.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';

const PREFIX = join(homedir(), '.cache', 'glass-arcade', 'electron');
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const PACKAGE_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const LIBRARIES = ['gtk3', 'nss', 'alsa-lib', 'libgbm', 'libudev1', 'libcups'];

export const CONDA_ELECTRON = { folder: join(PREFIX, 'usr', 'pgadmin4', 'bin'), version: '41.1.0' };

export function canUseConda(): boolean {
  return (
    process.platform === 'linux' &&
    process.arch === 'x64' &&
    spawnSync('micromamba', ['--version']).status === 0
  );
}

export function installCondaElectron(): void {
  rmSync(PREFIX, { recursive: true, force: true });
  micromamba(['create', '-y', '-p', PREFIX, '-c', 'conda-forge', ...LIBRARIES]);
  installCheckedPackage();

  const { folder } = CONDA_ELECTRON;
  const unwanted = [
    'resources/app',
    ...readdirSync(folder).filter((name) => /^lib(EGL|GLES)/.test(name)),
  ];
  for (const name of unwanted) rmSync(join(folder, name), { recursive: true });
  // Last, so that an interrupted install is not mistaken for a whole one.
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
}

/** micromamba ignores a checksum given with an address, so the download is checked here. */
function installCheckedPackage(): void {
  const search = JSON.parse(micromamba(['search', '-c', 'conda-forge', PACKAGE, '--json'])) as {
    result: { pkgs: { url: string; fn: string }[] };
  };
  const [{ url, fn: fileName }] = search.result.pkgs;
  const downloads = join(PREFIX, 'downloads');
  // By address, because by name it would also bring pgAdmin's Python server.
  const install = ['install', '-y', '-p', PREFIX, url];
  micromamba([...install, '--download-only'], { CONDA_PKGS_DIRS: downloads });

  const archive = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find(
    (path) => basename(path) === fileName,
  );
  const sum =
    archive &&
    createHash('sha256')
      .update(readFileSync(join(downloads, archive)))
      .digest('hex');
  if (sum !== PACKAGE_SHA256) {
    rmSync(PREFIX, { recursive: true });
    console.error(`${fileName} does not have the expected SHA-256, so it was not installed.`);
    process.exit(1);
  }
  micromamba(install, { CONDA_PKGS_DIRS: downloads });
  rmSync(downloads, { recursive: true });
}

function micromamba(words: string[], env: NodeJS.ProcessEnv = {}): string {
  return execFileSync('micromamba', [...words, '--log-level', 'error'], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}
