import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  EBUSY: 'another program is using the file',
  ENOENT: 'it is not there',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown';
}

/** Finishes a sentence that ends in "because". */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? `of a disk error (${codeOf(error)})`;
}

/** After a kill or a power cut the file is wholly old or wholly new. */
export async function writeWhole(path: string, text: string): Promise<void> {
  await moveInto(await stage(path, text), path);
}

/** Writes the text beside `path`. Writes go one at a time, so one name serves a whole folder. */
export async function stage(path: string, text: string): Promise<string> {
  const staged = join(dirname(path), 'unfinished.tmp');
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(staged, text, { flush: true });
  } catch (error) {
    await rm(staged, { force: true });
    throw error;
  }
  return staged;
}

export async function moveInto(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await rename(from, to);
  // A rename is on disk only once its folder is. Windows and some network drives cannot flush one.
  const folder = await open(dirname(to)).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}
