// `npm run package` and `npm run dist`: electron-builder on the built app, with any arguments.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { findElectron } from './find-electron';
import { runTool } from './run-tool';

const DEBIAN_7ZIP = '/usr/bin/7za';

const STOCK_AFTER_INSTALL = 'node_modules/app-builder-lib/templates/linux/after-install.tpl';
const AFTER_INSTALL = '.cache/after-install.tpl';

function linuxFlags(): string[] {
  // The stock script asks whether root has user namespaces, but it is the player who needs them.
  const setuid = "chmod 4755 '/opt/${sanitizedProductName}/chrome-sandbox'";
  mkdirSync('.cache', { recursive: true });
  writeFileSync(AFTER_INSTALL, `${readFileSync(STOCK_AFTER_INSTALL, 'utf8')}\n${setuid}\n`);
  // chrome-sandbox splits its own path at a space. The data folder is named by package.json.
  return ['-c.productName=glass-arcade', `-c.deb.afterInstall=${AFTER_INSTALL}`];
}

const args = process.argv.slice(2);
const { standIn } = findElectron();

if (process.platform === 'linux') args.push(...linuxFlags());
if (standIn) {
  if (!args.includes('--dir') && !args.includes('--linux')) {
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
