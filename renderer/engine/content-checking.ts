import * as z from 'zod';
import type { Knob, Shape } from './knobs';
import { partsOf, recordsAt } from './knobs';
import type { Problem } from './rules';

/** Safe in a board's key. */
export const recordId = z.string().regex(/^[a-z0-9][\w-]{0,39}$/);

/** Built on first use, since a launch needs none of them. */
const schemas = new WeakMap<Knob, z.ZodType>();

export function schemaOf<Value>(knob: Knob<Value>): z.ZodType<Value> {
  let schema = schemas.get(knob);
  if (schema === undefined) {
    schema = knob.isOptional ? requiredSchemaOf(knob).optional() : requiredSchemaOf(knob);
    schemas.set(knob, schema);
  }
  return schema as z.ZodType<Value>;
}

function requiredSchemaOf(knob: Knob): z.ZodType {
  switch (knob.kind) {
    case 'number':
      return (knob.whole ? z.int() : z.number()).check(z.gte(knob.min), z.lte(knob.max));
    case 'toggle':
      return z.boolean();
    case 'oneOf':
      return z.enum(knob.values);
    case 'id':
    case 'reference':
      return recordId;
    case 'words':
      return z.string().max(knob.maxLength);
    case 'colour':
      return z.string().regex(/^#[0-9a-f]{6}$/i);
    case 'group':
      return z.strictObject(schemasOf(knob.knobs));
    case 'either': {
      const [first, ...others] = Object.entries(knob.options).map(([name, shape]) =>
        z.strictObject({ kind: z.literal(name), ...schemasOf(shape) }),
      );
      return z.discriminatedUnion('kind', [first, ...others]);
    }
    case 'table':
      return z
        .array(schemaOf(knob.row))
        .check(z.minLength(knob.minRows), z.maxLength(knob.maxRows));
    case 'drawn':
      return knob.schema();
  }
}

function schemasOf(shape: Shape): Record<string, z.ZodType> {
  return Object.fromEntries(Object.entries(shape).map(([key, part]) => [key, schemaOf(part)]));
}

/** In content that fits its schema: ids that are used twice, and references that name nothing. */
export function brokenLinks(root: Knob, content: unknown): Problem[] {
  const problems: Problem[] = [];
  const visit = (knob: Knob, value: unknown): void => {
    if (
      knob.kind === 'reference' &&
      !recordsAt(content, knob.list).some(({ id }) => id === value)
    ) {
      problems.push({ text: `“${knob.label}” names “${String(value)}”, which is not there.` });
    }
    if (knob.kind === 'table' && holdsRecords(knob)) {
      const ids = (value as { id: string }[]).map(({ id }) => id);
      const twice = ids.find((id, place) => ids.indexOf(id) !== place);
      if (twice) problems.push({ text: `“${knob.label}” has two entries called “${twice}”.` });
    }
    for (const part of partsOf(knob, value)) visit(part.knob, part.value);
  };
  visit(root, content);
  return problems;
}

export function holdsRecords({ row }: Knob & { kind: 'table' }): boolean {
  return row.kind === 'group' && Object.values(row.knobs).some(({ kind }) => kind === 'id');
}
