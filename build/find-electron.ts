import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CONDA_ELECTRON, canUseConda, installCondaElectron } from './conda-electron';

export interface Electron {
  executable: string;
  /** Set when this is not the official build that package.json names. */
  standIn?: { folder: string; version: string };
}

const PACKAGE = dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** The installed binary, else Electron's own download, else conda-forge's build. */
export function findElectron(): Electron {
  const found = installedElectron() ?? installedStandIn() ?? downloadElectron() ?? installStandIn();
  if (found) return found;
  console.error(
    'Electron could not be downloaded: connect to the internet, or set ELECTRON_MIRROR to a mirror you can reach, and try again.',
  );
  process.exit(1);
}

/** Chromium refuses to start as root with its sandbox on. */
export function rootFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' ||
    Boolean(process.env.DISPLAY) ||
    Boolean(process.env.WAYLAND_DISPLAY)
  );
}

/** For tests and tools, which can do without a screen. */
export function toolFlags(): string[] {
  return [
    ...rootFlags(),
    ...(hasDisplay()
      ? []
      : ['--ozone-platform=headless', '--ozone-override-screen-size=3840,2160']),
  ];
}

function installedElectron(): Electron | undefined {
  const pointer = join(PACKAGE, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const executable = join(PACKAGE, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(executable) ? { executable } : undefined;
}

function downloadElectron(): Electron | undefined {
  console.error('Downloading Electron…');
  const { status, stderr } = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], {
    encoding: 'utf8',
  });
  if (status !== 0) console.error(`The download failed:\n${stderr.trim()}`);
  return installedElectron();
}

function installedStandIn(): Electron | undefined {
  const executable = join(CONDA_ELECTRON.folder, 'electron');
  return existsSync(executable) ? { executable, standIn: CONDA_ELECTRON } : undefined;
}

function installStandIn(): Electron | undefined {
  if (!canUseConda()) return undefined;
  console.error(`Installing Electron ${CONDA_ELECTRON.version} from conda-forge instead…`);
  installCondaElectron();
  return installedStandIn();
}
