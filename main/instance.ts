// Outside Windows, Chromium's single-instance lock is three symbolic links in the data folder.
import { app } from 'electron';
import { accessSync, constants, lstatSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { OWN_LAUNCH } from './launches';
import { logFault } from './log';

const LINKS = ['SingletonLock', 'SingletonSocket', 'SingletonCookie'];

/** False when an arcade is already open on this data folder. That one is handed our launch. */
export function claimInstance(): boolean {
  const folder = app.getPath('userData');
  removeFlattenedLinks(folder);
  return app.requestSingleInstanceLock(OWN_LAUNCH) || !isLockedByAnother(folder);
}

/** A zip or a memory stick can turn the links into plain files, which would block every launch. */
function removeFlattenedLinks(folder: string): void {
  try {
    for (const path of LINKS.map((name) => join(folder, name))) {
      if (lstatSync(path, { throwIfNoEntry: false })?.isFile()) rmSync(path);
    }
  } catch (error) {
    logFault(error);
  }
}

/** A full or read-only disk refuses the lock too, and the arcade must still open. */
function isLockedByAnother(folder: string): boolean {
  if (process.platform === 'win32') return true;
  try {
    accessSync(folder, constants.W_OK);
    return !readlinkSync(join(folder, LINKS[0])).endsWith(`-${process.pid}`);
  } catch {
    return false;
  }
}
