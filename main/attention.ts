import type { BrowserWindow } from 'electron';
import { powerMonitor, powerSaveBlocker } from 'electron';
import type { Page } from './page';

/** Whether the player is there, and keeping the display awake while they play. */
export class Attention {
  /** A new window asks for the focus. Saying so at once lets `--game` start unpaused. */
  focused = true;
  private blocker: number | null = null;

  constructor(window: BrowserWindow, page: Page) {
    const tell = (focused: boolean): void => {
      this.focused = focused;
      if (page.isListening) page.report({ type: 'focus', focused });
    };
    const left = (): void => tell(false);
    const returned = (): void => tell(!window.isDestroyed() && window.isFocused());
    window.on('blur', left).on('minimize', left).on('restore', returned);
    window.on('focus', () => tell(true));
    powerMonitor.on('lock-screen', left).on('suspend', left);
    powerMonitor.on('unlock-screen', returned).on('resume', returned);
    window.webContents.on('render-process-gone', () => this.setPlaying(false));
  }

  /** Gamepad input does not hold off a screensaver. */
  setPlaying(playing: boolean): void {
    if (this.blocker !== null) powerSaveBlocker.stop(this.blocker);
    this.blocker = playing ? powerSaveBlocker.start('prevent-display-sleep') : null;
  }
}
