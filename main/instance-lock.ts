// Chromium's single-instance lock is in the data folder: on Windows a file that its holder keeps
// open, and elsewhere three symbolic links.
import {
  accessSync,
  closeSync,
  constants,
  lstatSync,
  openSync,
  readlinkSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './storage/disk';

const LINKS = ['SingletonLock', 'SingletonSocket', 'SingletonCookie'];

/** A zip or a memory stick can turn the links into plain files, which would block every launch. */
export function removeFlattenedLinks(folder: string): void {
  for (const path of LINKS.map((name) => join(folder, name))) {
    if (lstatSync(path, { throwIfNoEntry: false })?.isFile()) rmSync(path);
  }
}

export function isLockedByAnother(folder: string, platform: NodeJS.Platform): boolean {
  if (platform === 'win32') return isHeldOpen(join(folder, 'lockfile'));
  try {
    accessSync(folder, constants.W_OK);
    return !readlinkSync(join(folder, LINKS[0])).endsWith(`-${process.pid}`);
  } catch {
    return false;
  }
}

function isHeldOpen(path: string): boolean {
  try {
    closeSync(openSync(path, 'r+'));
    return false;
  } catch (error) {
    // Node's name for a sharing violation.
    return codeOf(error) === 'EBUSY';
  }
}
