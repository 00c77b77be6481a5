// Compares a learner's answers with those of the arcade's own code.
const TOLERANCE = 1e-4;

function partsOf(value: unknown): Record<string, unknown> {
  return Object(value) as Record<string, unknown>;
}

function everyPart(
  got: unknown,
  wanted: unknown,
  agrees: (got: unknown, wanted: unknown) => boolean,
): boolean {
  if (typeof wanted !== 'object' || wanted === null) return agrees(got, wanted);
  return Object.entries(wanted).every(([key, part]) => everyPart(partsOf(got)[key], part, agrees));
}

/** Whether it is the right kind of thing, which a scene or a picture can use. */
export function hasShapeOf(got: unknown, wanted: unknown): boolean {
  return everyPart(got, wanted, (a, b) => typeof a === typeof b);
}

export function isRight(got: unknown, wanted: unknown): boolean {
  return everyPart(got, wanted, (a, b) =>
    typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) <= TOLERANCE : a === b,
  );
}

/** As a learner would type it. */
export function written(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * 1000) / 1000);
  // A number that is not finite comes out of the sandbox as null.
  if (value === null) return 'NaN';
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (typeof value === 'string') return value;
  if (value === undefined) return 'undefined';
  if (typeof value !== 'object') return JSON.stringify(value);
  const parts = Object.entries(value).map(([key, part]) => `${key}: ${written(part)}`);
  return `{ ${parts.join(', ')} }`;
}
