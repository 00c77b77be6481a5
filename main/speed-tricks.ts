// All that the main process does for speed alone. `boot` also imports the stores and their schemas
// only once the window is loading, so that they load while the page's process starts.
import type { ProtocolResponse } from 'electron';
import { app, protocol } from 'electron';
import type ElectronStore from 'electron-store';

/** Reading a long index of runs would hold up the lobby's first paint. Asking for a board starts it sooner. */
export const SCAN_DELAY_MS = 500;

/** For the page's own speed tricks, and since a frame's garbage needs far less room than V8 gives it. */
export function setEngineFlags(): void {
  app.commandLine.appendSwitch('js-flags', '--expose-gc --max-semi-space-size=2');
}

/** The successor of this call, `protocol.handle`, first loads Node's fetch classes: a tenth of the launch. */
export function serveFiles(scheme: string, find: (url: string) => ProtocolResponse): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerFileProtocol(scheme, ({ url }, answer) => answer(find(url)));
}

/** At the first save, because it would add a twentieth of a second to every launch. */
export async function importElectronStore(): Promise<typeof ElectronStore> {
  return (await import('electron-store')).default;
}
