// `npm test` and `npm run test:long`: the unit tests, then the built app in real Electron.
import { findElectron } from './find-electron';
import { runTool } from './run-tool';

if (process.argv.includes('--long')) process.env.GLASS_LONG = '1';
delete process.env.ELECTRON_RUN_AS_NODE;

// Once, here, so that parallel tests do not each try to install it.
findElectron();
runTool('vitest', 'run');
runTool('electron-vite', 'build', '--logLevel', 'warn');
runTool('playwright', 'test');
