// A stored file ends in a `checksum` field: the CRC-32 of the rest of it as compact JSON. So
// indenting a file, or changing its line ends, is not damage.
import { crc32 } from 'node:zlib';

/** Files of format 1 have none. */
export type ChecksumState = 'right' | 'wrong' | 'absent';

export function checksumOf(text: string): string {
  return crc32(text).toString(16).padStart(8, '0');
}

export function textWithChecksum(data: object): string {
  const json = JSON.stringify(data);
  return json.slice(0, -1) + endingFor(checksumOf(json));
}

/** `data` is `text`, parsed. */
export function checksumState(text: string, data: Record<string, unknown>): ChecksumState {
  const { checksum } = data;
  if (checksum === undefined) return 'absent';
  if (typeof checksum !== 'string') return 'wrong';
  // A file that is still as it was written need not be turned into JSON again, which is slow.
  const asWritten = `${text.slice(0, -endingFor(checksum).length)}}`;
  const isRight =
    checksum === checksumOf(asWritten) ||
    checksum === checksumOf(JSON.stringify({ ...data, checksum: undefined }));
  return isRight ? 'right' : 'wrong';
}

function endingFor(checksum: string): string {
  return `,"checksum":"${checksum}"}\n`;
}
