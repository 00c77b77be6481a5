// `npm start` and `npm run dev`: finds Electron and opens the app, passing on any arguments.
import { spawnSync } from 'node:child_process';
import { findElectron, hasDisplay, rootFlags } from './find-electron';
import { runTool } from './run-tool';

const [mode, ...appArguments] = process.argv.slice(2);

if (!hasDisplay()) {
  console.error(
    'Glass Arcade needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set: run it from a desktop, or under xvfb-run.',
  );
  process.exit(1);
}

const { executable } = findElectron();
const args = [...rootFlags(), ...appArguments];
// Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
delete process.env.ELECTRON_RUN_AS_NODE;

if (mode === 'dev') {
  process.env.ELECTRON_EXEC_PATH = executable;
  runTool('electron-vite', 'dev', '--watch', '--', ...args);
} else {
  runTool('electron-vite', 'build', '--logLevel', 'warn');
  // npm moves to the project's folder, but a run file's path is relative to where it was typed.
  const { status } = spawnSync(executable, [process.cwd(), ...args], {
    cwd: process.env.INIT_CWD,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
