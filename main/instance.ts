import { app } from 'electron';
import type { Launch } from './command-line';
import { isLockedByAnother, removeFlattenedLinks } from './instance-lock';
import { logFault } from './log';

/** False when an arcade is already open on this data folder. That one is handed our launch. */
export function claimInstance(launch: Launch): boolean {
  const folder = app.getPath('userData');
  try {
    removeFlattenedLinks(folder);
  } catch (error) {
    logFault(error);
  }
  // A full or read-only disk refuses the lock too, and the arcade must still open.
  return app.requestSingleInstanceLock(launch) || !isLockedByAnother(folder, process.platform);
}
