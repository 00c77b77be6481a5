import { Menu } from 'electron';

/** The default menu makes Ctrl+W, Ctrl+R and zoom live in play. macOS needs one to quit, paste and minimise. */
export function installMenu(): void {
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  );
}
