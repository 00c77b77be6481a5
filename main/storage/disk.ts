/**
 * The data folder, as storage sees it. Names are relative, with `/` between their parts. Reading is
 * synchronous, since the files are small, and so no write can come between a look and a decision.
 */
export interface Disk {
  /** Throws an error with a `code`, as Node does. */
  read(name: string): string;
  /** Null if there is no such file. */
  stat(name: string): Stamp | null;
  /** Empty if there is no such folder. */
  list(folder: string): string[];
  /** After a failure, a kill or a power cut, the file is wholly old or wholly new. */
  write(name: string, text: string): Promise<void>;
  move(from: string, to: string): Promise<void>;
  /** Succeeds if there is no such file. */
  remove(name: string): Promise<void>;
}

interface Stamp {
  size: number;
  modified: number;
}

const CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  EBUSY: 'another program is using the file',
  EISDIR: 'a folder has that name',
  EEXIST: 'a file is where a folder belongs',
  ENOENT: 'it is not there',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown';
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error));
}

/** Finishes a sentence that ends in "because". */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? `of a disk error (${codeOf(error)})`;
}

/** A file that is being written need not be there, so what is missing is its folder. */
export function causeOfFailedWrite(error: unknown): string {
  return isMissing(error) ? 'its folder does not exist' : causeOf(error);
}
