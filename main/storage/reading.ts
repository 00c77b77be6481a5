// What one stored file turns out to hold, and which of a file and its copy is the better.
import { MAX_RUN_BYTES } from '#formats/limits';
import type { ChecksumState } from './checksum';
import { checksumState } from './checksum';
import type { Disk } from './disk';
import { causeOf, isMissing } from './disk';
import { isObject } from './repair';

export type Fields = Record<string, unknown>;

export interface Parsed<Value> {
  state: 'parsed';
  value: Value;
  text: string;
  format: number;
  checksum: ChecksumState;
  modified: number;
}

export type Reading<Value> =
  | Parsed<Value>
  | { state: 'missing' }
  | { state: 'damaged' }
  /** A later version wrote it, so it is never moved or written. */
  | { state: 'newer' }
  | { state: 'unreadable'; cause: string };

/** How to read one kind of file. */
export interface Reader<Value> {
  /** The latest that this version knows. */
  format: number;
  /** Throws if the data is past repair. */
  parse(data: Fields, format: number, checksum: ChecksumState): Value;
  /** Asked when both parse, they differ, and no checksum tells them apart. */
  prefersCopy?(file: Parsed<Value>, copy: Parsed<Value>): boolean;
  /** What follows when neither is any good, to end a sentence. */
  loss: string;
}

/** `twin` is a reading that this file is expected to equal, which saves parsing it again. */
export function readOne<Value>(
  disk: Disk,
  name: string,
  reader: Reader<Value>,
  twin?: Reading<Value>,
): Reading<Value> {
  const stamp = disk.stat(name);
  if (stamp === null) return { state: 'missing' };
  if (stamp.size > 2 * MAX_RUN_BYTES) return { state: 'damaged' };
  try {
    const text = disk.read(name);
    return twin?.state === 'parsed' && twin.text === text
      ? twin
      : parseText(text, reader, stamp.modified);
  } catch (error) {
    return isMissing(error) ? { state: 'missing' } : { state: 'unreadable', cause: causeOf(error) };
  }
}

export function parseText<Value>(
  text: string,
  reader: Reader<Value>,
  modified = 0,
): Reading<Value> {
  try {
    // Trimming drops the byte order mark that some editors add.
    const data: unknown = JSON.parse(text.trim());
    if (!isObject(data) || typeof data.format !== 'number') return { state: 'damaged' };
    const { format } = data;
    const checksum = checksumState(text, data);
    // A wrong checksum here means a damaged digit, not a later version.
    if (format > reader.format) return { state: checksum === 'wrong' ? 'damaged' : 'newer' };
    return {
      state: 'parsed',
      value: reader.parse(data, format, checksum),
      text,
      format,
      checksum,
      modified,
    };
  } catch {
    return { state: 'damaged' };
  }
}

export function betterOf<Value>(
  file: Reading<Value>,
  copy: Reading<Value>,
  reader: Reader<Value>,
): Reading<Value> {
  if (file === copy || file.state === 'newer') return file;
  if (file.state !== 'parsed')
    return copy.state === 'parsed' || copy.state === 'newer' ? copy : file;
  if (copy.state !== 'parsed') return file;
  const isFileWrong = file.checksum === 'wrong';
  if (isFileWrong !== (copy.checksum === 'wrong')) return isFileWrong ? copy : file;
  return reader.prefersCopy?.(file, copy) ? copy : file;
}

export function isHarmed(reading: Reading<unknown>): boolean {
  return (
    reading.state === 'damaged' || (reading.state === 'parsed' && reading.checksum === 'wrong')
  );
}

export function troubleWith(reading: Reading<unknown>): string {
  if (reading.state === 'unreadable') return `could not be read because ${reading.cause}`;
  return reading.state === 'missing' ? 'was missing' : 'was damaged';
}
