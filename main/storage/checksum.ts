// A stored file ends in a `checksum` field: the CRC-32 of the rest of it as compact JSON. So
// indenting a file, or changing its line ends, is not damage.
import { crc32 } from 'node:zlib';

/** Files of format 1 have none. */
export type ChecksumState = 'right' | 'wrong' | 'absent';

export function checksumOf(data: object): string {
  return crc32(JSON.stringify(data)).toString(16).padStart(8, '0');
}

export function textWithChecksum(data: object): string {
  return `${JSON.stringify({ ...data, checksum: checksumOf(data) })}\n`;
}

export function checksumState({ checksum, ...data }: Record<string, unknown>): ChecksumState {
  if (checksum === undefined) return 'absent';
  return checksum === checksumOf(data) ? 'right' : 'wrong';
}
