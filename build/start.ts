// `npm start` and `npm run dev`: finds Electron and opens the app, passing on any arguments.
import { electronCommand, openApp } from './open-app';
import { runTool } from './run-tool';

const [mode, ...appArguments] = process.argv.slice(2);

if (mode === 'dev') {
  const { executable, args } = electronCommand(appArguments);
  process.env.ELECTRON_EXEC_PATH = executable;
  runTool('electron-vite', 'dev', '--watch', '--', ...args);
} else {
  runTool('electron-vite', 'build', '--logLevel', 'warn');
  // npm moves to the project's folder, and says in INIT_CWD where the user was.
  openApp(process.cwd(), appArguments, process.env.INIT_CWD);
}
