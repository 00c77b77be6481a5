import { app } from 'electron';
import { accessSync, constants } from 'node:fs';
import { OWN_LAUNCH } from './launches';

/** False when an arcade is already open on this data folder. That one is handed our launch. */
export function claimInstance(): boolean {
  // The lock is a file in the data folder, so a read-only folder refuses it too.
  return app.requestSingleInstanceLock(OWN_LAUNCH) || !isWritable(app.getPath('userData'));
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
