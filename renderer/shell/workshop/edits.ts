// A tuning is plain JSON, and is never changed in place: a mode's own tuning is the starting point.

/** The keys and row numbers that lead from a tuning to one part of it. */
export type Path = readonly (string | number)[];

type Parts = Record<string | number, unknown>;

export function partOf(value: unknown, key: string | number): unknown {
  return (value as Parts | undefined)?.[key];
}

export function withValue(whole: unknown, path: Path, value: unknown): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const part = withValue(partOf(whole, key), rest, value);
  return Array.isArray(whole)
    ? whole.with(Number(key), part)
    : { ...(whole as Parts), [key]: part };
}

/** How many values differ. A row that was added or removed counts once. */
export function countChanges(value: unknown, standard: unknown): number {
  if (value === standard) return 0;
  if (typeof value !== 'object' || typeof standard !== 'object') return 1;
  const keys = Object.keys({ ...value, ...standard });
  return keys.reduce(
    (sum, key) => sum + countChanges(partOf(value, key), partOf(standard, key)),
    0,
  );
}
