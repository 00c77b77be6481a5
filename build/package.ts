// `npm run package` and `npm run dist`: electron-builder on the built app, with any arguments.
import { existsSync } from 'node:fs';
import { findElectron } from './find-electron';
import { runTool } from './run-tool';

const DEBIAN_7ZIP = '/usr/bin/7za';

const args = process.argv.slice(2);
const { standIn } = findElectron();

if (standIn) {
  if (!args.includes('--dir')) {
    console.error(
      `Without the official Electron only a tar.gz can be built. It holds Electron ${standIn.version} from conda-forge, and is for testing.`,
    );
    args.push('--linux', 'tar.gz', '--x64');
  }
  args.push(`-c.electronDist=${standIn.folder}`, `-c.electronVersion=${standIn.version}`);
  // A network that refuses Electron's download refuses electron-builder's own 7-Zip too.
  if (existsSync(DEBIAN_7ZIP)) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= DEBIAN_7ZIP;
}

runTool('electron-builder', '--publish', 'never', ...args);
