// A tuning schema does two jobs: it validates run files, and its labels become the workshop.
import * as z from 'zod';

/** Hundreds are built at launch, and each of zod's `.min`, `.max` and `.meta` would make a copy. */
function bounded(number: z.ZodNumber, min: number, max: number, about: z.GlobalMeta): z.ZodNumber {
  return number.check(z.gte(min), z.lte(max)).register(z.globalRegistry, about);
}

/** A bounded number. The workshop's slider moves by `step`. */
export function dial(label: string, min: number, max: number, step: number): z.ZodNumber {
  return bounded(z.number(), min, max, { title: label, step });
}

export function count(label: string, min: number, max: number): z.ZodNumber {
  return bounded(z.int(), min, max, { title: label, step: 1 });
}

export function toggle(label: string): z.ZodBoolean {
  return z.boolean().meta({ title: label });
}

export function oneOf<const Value extends string>(
  label: string,
  values: readonly [Value, ...Value[]],
): z.ZodEnum<{ [Key in Value]: Key }> {
  return z.enum(values).meta({ title: label });
}

export function group<Shape extends z.ZodRawShape>(
  label: string,
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape).meta({ title: label });
}

/** Rows such as waves. The workshop numbers them after the row's own label: "Wave 3". */
export function table<Row extends z.ZodType>(
  label: string,
  row: Row,
  minRows: number,
  maxRows: number,
): z.ZodArray<Row> {
  return z.array(row).min(minRows).max(maxRows).meta({ title: label });
}

/** A tuning schema as a tree that needs no knowledge of zod to walk. */
export type Knob = { label: string } & (
  | { kind: 'number'; min: number; max: number; step: number; whole: boolean }
  | { kind: 'toggle' }
  | { kind: 'oneOf'; values: readonly string[] }
  | { kind: 'group'; knobs: Record<string, Knob> }
  | { kind: 'table'; row: Knob; minRows: number; maxRows: number }
);

export function knobsOf(schema: z.ZodType): Knob {
  return toKnob(z.toJSONSchema(schema));
}

function toKnob(node: z.core.JSONSchema.JSONSchema): Knob {
  const label = node.title;
  if (label === undefined) throw new Error('Every part of a tuning schema needs a label');
  if (node.enum) return { label, kind: 'oneOf', values: node.enum.map(String) };
  switch (node.type) {
    case 'boolean':
      return { label, kind: 'toggle' };
    case 'number':
    case 'integer': {
      const [min, max, step] = [node.minimum, node.maximum, node.step].map(Number);
      return { label, kind: 'number', min, max, step, whole: node.type === 'integer' };
    }
    case 'array': {
      const row = toKnob(node.items as typeof node);
      return {
        label,
        kind: 'table',
        row,
        minRows: Number(node.minItems),
        maxRows: Number(node.maxItems),
      };
    }
    case 'object': {
      const parts = Object.entries(node.properties as Record<string, typeof node>);
      return {
        label,
        kind: 'group',
        knobs: Object.fromEntries(parts.map(([key, part]) => [key, toKnob(part)])),
      };
    }
    default:
      throw new Error(`The workshop has no control for "${label}"`);
  }
}
