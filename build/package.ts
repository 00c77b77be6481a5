// `npm run package` and `npm run dist`: electron-builder on the built app, with any arguments.
import { findElectron } from './find-electron';
import { runTool } from './run-tool';

const { standIn } = findElectron();
const standInFlags = standIn
  ? [`-c.electronDist=${standIn.folder}`, `-c.electronVersion=${standIn.version}`]
  : [];

runTool('electron-builder', '--publish', 'never', ...standInFlags, ...process.argv.slice(2));
