import * as z from 'zod';
import { itemDefaults } from '#formats/store-format';

/** Keeps each part of `data` that is valid. Other parts take their default, or leave their list. */
export function repair(schema: z.core.$ZodType, data: unknown, fallback: unknown): unknown {
  const parsed = z.safeParse(schema, data);
  if (parsed.success) return parsed.data;
  const defaults = itemDefaults.get(schema)?.defaults ?? fallback;
  const mended = z.safeParse(schema, repairParts(schema, data, defaults));
  return mended.success ? mended.data : fallback;
}

function repairParts(schema: z.core.$ZodType, data: unknown, fallback: unknown): unknown {
  if (!isObject(data)) return fallback;
  const part = (partSchema: z.core.$ZodType, key: string | number): unknown =>
    repair(partSchema, data[key], isObject(fallback) ? fallback[key] : undefined);

  if (schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return repairParts(schema.unwrap(), data, fallback);
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape);
    return Object.fromEntries(fields.map(([key, field]) => [key, part(field, key)]));
  }
  if (schema instanceof z.ZodTuple) return schema.def.items.map(part);
  if (schema instanceof z.ZodArray && Array.isArray(data)) {
    return data.map((_, index) => part(schema.element, index)).filter((item) => item !== undefined);
  }
  if (schema instanceof z.ZodRecord) {
    const keys = Object.keys(data).filter((key) => z.safeParse(schema.keyType, key).success);
    const entries = keys.map((key) => [key, part(schema.valueType, key)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  return fallback;
}

export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null;
}
