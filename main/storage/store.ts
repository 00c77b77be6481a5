import { isDeepStrictEqual } from 'node:util';
import type * as z from 'zod';
import type { Saved } from '#formats/bridge';
import type { Progress } from '#formats/progress';
import { DEFAULT_PROGRESS, PROGRESS_FORMAT, progressSchema } from '#formats/progress';
import type { Settings } from '#formats/settings';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, settingsSchema } from '#formats/settings';
import { isObject, repair } from './repair';
import type { Vault } from './vault';
import { NEWER } from './vault';

export interface StoreKind<Value> {
  name: string;
  format: number;
  schema: z.ZodType<Value>;
  defaults: Value;
  /** For data that can be made again: any fault then condemns the file, with no repair. */
  isDerived?: boolean;
}

export const SETTINGS: StoreKind<Settings> = {
  name: 'settings',
  format: SETTINGS_FORMAT,
  schema: settingsSchema,
  defaults: DEFAULT_SETTINGS,
};

export const PROGRESS: StoreKind<Progress> = {
  name: 'progress',
  format: PROGRESS_FORMAT,
  schema: progressSchema,
  defaults: DEFAULT_PROGRESS,
};

type Fields = Record<string, unknown>;

/** One JSON file of the data folder, read once and then served from memory. */
export class Store<Value extends Fields> {
  private saving: Promise<Saved> | null = null;

  private constructor(
    private readonly vault: Vault,
    private readonly file: string,
    private readonly format: number,
    public value: Value,
  ) {}

  static async open<Value extends Fields>(
    vault: Vault,
    kind: StoreKind<Value>,
    file = `${kind.name}.json`,
  ): Promise<Store<Value>> {
    const loss = kind.isDerived
      ? 'and is being rebuilt from the runs'
      : 'and has been started afresh';
    const fields = await vault.read(file, (text) => parseFields(text, kind), loss);
    if (fields === NEWER) {
      vault.tell(`${file} is from a newer Glass Arcade, so this version keeps a file of its own.`);
      return Store.open(vault, kind, file.replace(/json$/, `format-${kind.format}.json`));
    }
    const value = repair(kind.schema, fields, kind.defaults) as Value;
    const store = new Store(vault, file, kind.format, value);
    const bad = Object.keys(value).filter(
      (key) => fields && key in fields && !isDeepStrictEqual(fields[key], value[key]),
    );
    if (bad.length > 0) {
      vault.tell(`${file} had a bad value in ${bad.join(', ')}, which alone has been reset.`);
      vault.keepAside(file);
      await store.save(value);
    }
    return store;
  }

  save(value: Value): Promise<Saved> {
    if (this.saving && isDeepStrictEqual(value, this.value)) return this.saving;
    this.value = value;
    const text = `${JSON.stringify({ format: this.format, ...value })}\n`;
    const saving = this.vault.write(this.file, text).then((outcome) => {
      if (!outcome.saved) this.saving = null;
      return outcome;
    });
    this.saving = saving;
    return saving;
  }
}

function parseFields(text: string, kind: StoreKind<Fields>): Fields | typeof NEWER {
  const data: unknown = JSON.parse(text);
  if (!isObject(data) || typeof data.format !== 'number') throw new Error('It has no format.');
  if (data.format > kind.format) return NEWER;
  return kind.isDerived ? kind.schema.parse(data) : data;
}
