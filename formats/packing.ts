// The bulky parts of a file are deflated, and written in base64.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { MAX_CONTENT_KILOBYTES } from './limits';
import { Refusal } from './refusal';

/** Deflate expands about 1,000 times at most, so this bounds the work done past the size limit. */
const INFLATE_CHUNK_BYTES = 4096;

export function packBytes(bytes: Uint8Array): string {
  return btoa(strFromU8(deflateSync(bytes), true));
}

export function unpackBytes(
  packed: string,
  maxBytes: number,
  refusals: { tooLarge: string; damaged: string },
): Uint8Array {
  const bytes = new Uint8Array(maxBytes);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    if (filled + chunk.length > maxBytes) throw new Refusal(refusals.tooLarge);
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    const deflated = strToU8(atob(packed), true);
    for (let at = 0; at < deflated.length; at += INFLATE_CHUNK_BYTES) {
      const end = at + INFLATE_CHUNK_BYTES;
      inflater.push(deflated.subarray(at, end), end >= deflated.length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(refusals.damaged);
  }
  return bytes.subarray(0, filled);
}

const CONTENT_REFUSALS = {
  tooLarge: `The content is larger than the limit of ${MAX_CONTENT_KILOBYTES} KB.`,
  damaged: 'The packed content is damaged.',
};

export function packContent(content: unknown): string {
  const bytes = strToU8(JSON.stringify(content));
  if (bytes.length > MAX_CONTENT_KILOBYTES * 1024) throw new Refusal(CONTENT_REFUSALS.tooLarge);
  return packBytes(bytes);
}

/** Only its game can say whether what this gives is content. */
export function unpackContent(packed: string): unknown {
  const bytes = unpackBytes(packed, MAX_CONTENT_KILOBYTES * 1024, CONTENT_REFUSALS);
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    throw new Refusal(CONTENT_REFUSALS.damaged);
  }
}
