import { spawnSync } from 'node:child_process';
import { findElectron, hasDisplay, rootFlags } from './find-electron';

/** Electron and its arguments, once it is known that a window can open. */
export function electronCommand(appArguments: string[]): { executable: string; args: string[] } {
  if (!hasDisplay()) {
    console.error(
      'Glass Arcade needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set: run it from a desktop, or under xvfb-run.',
    );
    process.exit(1);
  }
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return { executable: findElectron().executable, args: [...rootFlags(), ...appArguments] };
}

/** Runs the app that is built in `folder`. A run file's path is relative to `cwd`. */
export function openApp(folder: string, appArguments: string[], cwd?: string): never {
  const { executable, args } = electronCommand(appArguments);
  const { status } = spawnSync(executable, [folder, ...args], { cwd, stdio: 'inherit' });
  process.exit(status ?? 1);
}
