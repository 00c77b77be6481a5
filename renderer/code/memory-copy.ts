// A sandbox is nothing but its memory, so a copy of that is a moment to come back to.
const PAGE_WORDS = 4096;

/** The pages that are not blank, by the word at which each begins. Most of a sandbox is blank. */
export type MemoryCopy = Map<number, Int32Array>;

export function copyMemory({ buffer }: WebAssembly.Memory): MemoryCopy {
  const words = new Int32Array(buffer);
  const copy: MemoryCopy = new Map();
  for (let start = 0; start < words.length; start += PAGE_WORDS) {
    const end = start + PAGE_WORDS;
    if (!isBlank(words, start, end)) copy.set(start, words.slice(start, end));
  }
  return copy;
}

export function restoreMemory({ buffer }: WebAssembly.Memory, copy: MemoryCopy): void {
  const words = new Int32Array(buffer).fill(0);
  for (const [start, page] of copy) words.set(page, start);
}

export function bytesIn(copy: MemoryCopy): number {
  return copy.size * PAGE_WORDS * Int32Array.BYTES_PER_ELEMENT;
}

function isBlank(words: Int32Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (words[at] !== 0) return false;
  return true;
}
