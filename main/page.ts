import type { BrowserWindow } from 'electron';
import type { Report } from '#formats/bridge';

/** Main's line to the page. Reports wait here until the page has called `open`. */
export class Page {
  private held: Report[] | null = [];

  constructor(private readonly window: BrowserWindow) {
    window.webContents.on('did-start-navigation', ({ url, isSameDocument }) => {
      const isReload = !isSameDocument && url === window.webContents.getURL();
      if (isReload) this.hold();
    });
  }

  get isListening(): boolean {
    return this.held === null;
  }

  report(report: Report): void {
    if (this.held) this.held.push(report);
    else if (!this.window.isDestroyed()) this.window.webContents.send('report', report);
  }

  notice(text: string): void {
    this.report({ type: 'notice', text });
  }

  hold(): void {
    this.held ??= [];
  }

  release(): void {
    const held = this.held ?? [];
    this.held = null;
    for (const report of held) this.report(report);
  }
}
