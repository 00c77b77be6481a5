import * as z from 'zod';

type Fields = Record<string, unknown>;

/** Defaults for the fields of a list's items. An item with none is dropped for any bad value. */
export const itemDefaults = z.registry<{ defaults: Fields }>();

/** One of the JSON files at the top of the data folder. */
export interface StoreFormat<Value> {
  name: string;
  format: number;
  schema: z.ZodType<Value>;
  defaults: Value;
  /**
   * For each earlier format, the one step to the next. A step is given a file's fields unchecked,
   * and what the last one gives is repaired against the schema.
   */
  upgrades: Record<number, (fields: Fields) => Fields>;
  /** What follows when the file is past repair, to end a sentence. */
  loss?: string;
  /** Whether the app alone makes it, and losing it costs the player nothing. */
  isExpendable?: boolean;
}

/** Throws for a format that never was. */
export function upgradeFields<Value>(
  { format, upgrades }: StoreFormat<Value>,
  fields: Fields,
  from: number,
): Fields {
  let upgraded = fields;
  for (let step = from; step < format; step++) upgraded = upgrades[step](upgraded);
  return upgraded;
}
