// A game describes its content once, as a tree of labelled knobs. The tree gives the content its
// type, checks what comes from a file (`content-checking.ts`), and lays out the workshop.
import type * as z from 'zod';

interface Labelled {
  label: string;
  /** One sentence on what it does. */
  about?: string;
  isOptional?: true;
}

type Kind =
  | { kind: 'number'; min: number; max: number; step: number; whole: boolean }
  | { kind: 'toggle' }
  | { kind: 'oneOf'; values: readonly string[] }
  | { kind: 'id' }
  | { kind: 'reference'; list: string }
  | { kind: 'words'; maxLength: number }
  | { kind: 'colour' }
  | { kind: 'group'; knobs: Shape }
  | { kind: 'either'; options: Record<string, Shape> }
  | { kind: 'table'; row: Knob; minRows: number; maxRows: number }
  | { kind: 'drawn'; schema: () => z.ZodType };

/** `value` is never set: it only carries the type of what the knob holds. */
export type Knob<Value = unknown> = Labelled & Kind & { value?: Value };
export type Shape = Record<string, Knob>;

export type ValueOf<Part extends Knob> = Exclude<Part['value'], undefined>;
type OptionalKeys<Parts> = {
  [Key in keyof Parts]: Parts[Key] extends { isOptional: true } ? Key : never;
}[keyof Parts];
type Flat<Value> = { [Key in keyof Value]: Value[Key] };
export type ValuesOf<Parts extends Shape> = Flat<
  { [Key in Exclude<keyof Parts, OptionalKeys<Parts>>]: ValueOf<Parts[Key]> } & {
    [Key in OptionalKeys<Parts>]?: ValueOf<Parts[Key]>;
  }
>;

export const MAX_RECORD_NAME_LENGTH = 32;

/** A bounded number. The workshop's slider moves by `step`. */
export function dial(
  label: string,
  min: number,
  max: number,
  step: number,
  about?: string,
): Knob<number> {
  return { kind: 'number', label, min, max, step, whole: false, about };
}

export function count(label: string, min: number, max: number, about?: string): Knob<number> {
  return { kind: 'number', label, min, max, step: 1, whole: true, about };
}

export function toggle(label: string, about?: string): Knob<boolean> {
  return { kind: 'toggle', label, about };
}

export function oneOf<const Value extends string>(
  label: string,
  values: readonly Value[],
  about?: string,
): Knob<Value> {
  return { kind: 'oneOf', label, values, about };
}

/** The id of a record in `list`, which is a key of the content or a dotted path to one. */
export function reference(label: string, list: string, about?: string): Knob<string> {
  return { kind: 'reference', label, list, about };
}

export function words(label: string, maxLength: number): Knob<string> {
  return { kind: 'words', label, maxLength };
}

/** Written as `#rrggbb`. */
export function colour(label: string): Knob<string> {
  return { kind: 'colour', label };
}

export function group<Parts extends Shape>(
  label: string,
  knobs: Parts,
  about?: string,
): Knob<ValuesOf<Parts>> {
  return { kind: 'group', label, knobs, about };
}

/** A part that may be left out, such as a behaviour that only some records have. */
export function optional<Value>(knob: Knob<Value>): Knob<Value> & { isOptional: true } {
  return { ...knob, isOptional: true };
}

/** One of several groups, told apart by their `kind`. */
export function either<Options extends Record<string, Shape>>(
  label: string,
  options: Options,
  about?: string,
): Knob<
  { [Name in keyof Options]: Flat<{ kind: Name } & ValuesOf<Options[Name]>> }[keyof Options]
> {
  return { kind: 'either', label, options, about };
}

/** Rows such as waves. The workshop numbers them after the row's own label: "Wave 3". */
export function table<Row>(
  label: string,
  row: Knob<Row>,
  minRows: number,
  maxRows: number,
  about?: string,
): Knob<Row[]> {
  return { kind: 'table', label, row, minRows, maxRows, about };
}

/** A table of things that each have an `id`, for references to name, and a `name` to show. */
export function records<Parts extends Shape>(
  label: string,
  knobs: Parts,
  minRows: number,
  maxRows: number,
  about?: string,
): Knob<Flat<{ id: string; name: string } & ValuesOf<Parts>>[]> {
  const id: Knob = { kind: 'id', label: 'Id' };
  const row = group(label, { id, name: words('Name', MAX_RECORD_NAME_LENGTH), ...knobs });
  return { kind: 'table', label, row, minRows, maxRows, about };
}

/** What is drawn and not dialled, such as tiles or a route. Its schema must bound it. */
export function drawn<Value>(label: string, schema: () => z.ZodType<Value>): Knob<Value> {
  return { kind: 'drawn', label, schema };
}

/** A group's own knobs, for another group to share. */
export function knobsOf<Value>(knob: Knob<Value>): {
  [Key in keyof Value]-?: Knob<NonNullable<Value[Key]>>;
} {
  return (knob as Knob & { kind: 'group' }).knobs as ReturnType<typeof knobsOf<Value>>;
}

export function rowOf<Row>(knob: Knob<Row[]>): Knob<Row> {
  return (knob as Knob & { kind: 'table' }).row as Knob<Row>;
}

export interface Part {
  key: string | number;
  knob: Knob;
  value: unknown;
}

/** What lies directly inside a valid value. An optional part that is left out is not listed. */
export function partsOf(knob: Knob, value: unknown): Part[] {
  if (knob.kind === 'table') {
    return (value as unknown[]).map((row, key) => ({ key, knob: knob.row, value: row }));
  }
  if (knob.kind !== 'group' && knob.kind !== 'either') return [];
  const fields = value as Record<string, unknown>;
  const shape = knob.kind === 'group' ? knob.knobs : knob.options[fields.kind as string];
  return Object.entries(shape)
    .filter(([key]) => fields[key] !== undefined)
    .map(([key, part]) => ({ key, knob: part, value: fields[key] }));
}

/** The records that a reference may name. */
export function recordsAt(content: unknown, list: string): { id: string; name: string }[] {
  const found = list
    .split('.')
    .reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], content);
  return (found ?? []) as { id: string; name: string }[];
}
