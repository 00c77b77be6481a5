import { mixBits } from './random';

/** 64 bits, as 16 hex digits. It tells runs apart; it is no defence against a forger. */
export function hashOf(...parts: (string | Int16Array)[]): string {
  let low = 1;
  let high = 2;
  const add = (word: number): void => {
    low = mixBits(low ^ word) + high;
    high = mixBits(high + word) ^ low;
  };
  for (const part of parts) {
    add(part.length);
    for (let at = 0; at < part.length; at++)
      add(typeof part === 'string' ? part.charCodeAt(at) : part[at]);
  }
  return [low, high].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** JSON with its keys sorted, so that equal data gives equal text. */
export function canonicalJson(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
