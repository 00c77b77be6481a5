import { app, BrowserWindow } from 'electron';
import { join } from 'node:path';
import { DEV_URL } from './protocol';

const MIN_CONTENT = { width: 800, height: 600 };

/** Hidden until its place is known. */
export function createWindow(): BrowserWindow {
  const built = join(app.getAppPath(), 'out');
  return new BrowserWindow({
    title: app.getName(),
    // The other systems take the icon from the installed program.
    icon:
      process.platform === 'linux' ? join(app.getAppPath(), 'build/icons/256x256.png') : undefined,
    show: false,
    backgroundColor: '#07060f',
    useContentSize: true,
    width: 1280,
    height: 720,
    minWidth: MIN_CONTENT.width,
    minHeight: MIN_CONTENT.height,
    webPreferences: {
      preload: join(built, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: DEV_URL !== undefined,
    },
  });
}
