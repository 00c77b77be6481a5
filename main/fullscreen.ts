import type { BrowserWindow, Input } from 'electron';
import type { Settings } from '#formats/settings';
import type { Page } from './page';
import type { JsonStore } from './storage/json-store';

/** Keeps the window, the setting and the page in step, whichever of them changes first. */
export function watchFullscreen(
  window: BrowserWindow,
  settings: JsonStore<Settings>,
  page: Page,
): void {
  // On Windows these events fire before `isFullScreen` changes, so each states its own value.
  const changed = (fullscreen: boolean): void => {
    void settings.save({ ...settings.value, fullscreen });
    page.report({ type: 'fullscreen', fullscreen });
  };
  window.on('enter-full-screen', () => changed(true));
  window.on('leave-full-screen', () => changed(false));
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown' || !isFullscreenKey(input)) return;
    event.preventDefault();
    if (!input.isAutoRepeat) window.setFullScreen(!window.isFullScreen());
  });
  if (settings.value.fullscreen) window.setFullScreen(true);
}

function isFullscreenKey({ code, key, alt, control, meta }: Input): boolean {
  const isMacShortcut = process.platform === 'darwin' && control && meta && code === 'KeyF';
  return code === 'F11' || (alt && key === 'Enter') || isMacShortcut;
}
