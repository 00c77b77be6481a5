// Content is plain JSON, and is never changed in place: a mode's own content is the starting point.

/** The keys and row numbers that lead from content to one part of it. */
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

/** What "Add another" adds: the standard's next row, or else a copy of the last. */
export function nextRow(rows: readonly unknown[], standard: unknown): unknown {
  const row = partOf(standard, rows.length) ?? rows.at(-1) ?? partOf(standard, 0);
  const id = partOf(row, 'id');
  const isTaken = (wanted: unknown): boolean => rows.some((each) => partOf(each, 'id') === wanted);
  if (typeof id !== 'string' || !isTaken(id)) return row;
  let number = rows.length + 1;
  while (isTaken(`new-${number}`)) number++;
  return { ...(row as Parts), id: `new-${number}`, name: `New ${number}` };
}
