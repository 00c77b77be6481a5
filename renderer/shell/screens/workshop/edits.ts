// Content is plain JSON, and is never changed in place: a mode's own content is the starting point.
import { freeName } from '#formats/free-name';
import { MAX_RECORD_NAME_LENGTH } from '#engine/knobs';
import type { Path } from '#games/workshop';

type Parts = Record<string | number, unknown>;

export function partOf(value: unknown, key: string | number): unknown {
  return (value as Parts | undefined)?.[key];
}

/** Undefined leaves the part out. */
export function withValue(whole: unknown, path: Path, value: unknown): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const part = withValue(partOf(whole, key), rest, value);
  if (Array.isArray(whole)) return whole.with(Number(key), part);
  const parts = Object.entries({ ...(whole as Parts), [key]: part });
  return Object.fromEntries(parts.filter(([, each]) => each !== undefined));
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
  return id !== undefined && isTaken(rows, 'id', id) ? copyOf(row, rows) : row;
}

/** A record under an id and a name that none of these has. */
export function copyOf(record: unknown, rows: readonly unknown[]): unknown {
  let number = rows.length + 1;
  while (isTaken(rows, 'id', `new-${number}`)) number++;
  const name = freeName(String(partOf(record, 'name')), MAX_RECORD_NAME_LENGTH, (wanted) =>
    isTaken(rows, 'name', wanted),
  );
  return { ...(record as Parts), id: `new-${number}`, name };
}

function isTaken(rows: readonly unknown[], key: string, wanted: unknown): boolean {
  return rows.some((row) => partOf(row, key) === wanted);
}
