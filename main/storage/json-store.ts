import { isDeepStrictEqual } from 'node:util';
import type { Saved } from '#formats/bridge';
import type { StoreFormat } from '#formats/store-format';
import { upgradeFields } from '#formats/store-format';
import type { MirroredFiles } from './mirrored-files';
import type { Fields, Reader } from './reading';
import { repair } from './repair';

interface Contents<Value> {
  value: Value;
  /** As the file has them, before any upgrade. */
  stored: Fields;
  /** The fields that had to be repaired. */
  bad: string[];
}

/** Where a version keeps its file once a later one has taken the plain name. */
export function fileForFormat(name: string, format: number): string {
  return `${name}.format-${format}.json`;
}

/** One JSON file of the data folder, read once and then served from memory. */
export class JsonStore<Value extends Fields> {
  value: Value;
  /** The file's fields, if it is still in an earlier format. */
  readonly earlier: Fields | null = null;
  private readonly file: string;

  constructor(
    private readonly files: MirroredFiles,
    private readonly kind: StoreFormat<Value>,
  ) {
    const reader = readerOf(kind);
    this.file = `${kind.name}.json`;
    let reading = files.read(this.file, reader);
    while (reading.state === 'newer') {
      files.tell(`${this.file} is from a newer Glass Arcade, so this version keeps its own.`);
      this.file = fileForFormat(this.file.replace(/\.json$/, ''), kind.format);
      reading = files.read(this.file, reader);
    }
    this.value = reading.state === 'parsed' ? reading.value.value : kind.defaults;
    if (reading.state !== 'parsed') return;

    const { bad, stored } = reading.value;
    if (bad.length > 0)
      files.tell(`${this.file} had a bad value in ${bad.join(', ')}, which alone has been reset.`);
    const isFlawed = bad.length > 0 || reading.checksum === 'wrong';
    if (reading.format < kind.format) {
      this.earlier = stored;
      files.keepBeforeChange(this.file, reading.text, fileForFormat(kind.name, reading.format));
    } else if (isFlawed) {
      files.keepBeforeChange(this.file, reading.text);
    }
    if (isFlawed) void files.writeIfPossible(this.file, this.data());
  }

  save(value: Value): Promise<Saved> {
    if (isDeepStrictEqual(value, this.value)) return this.files.writer.flushFile(this.file);
    this.value = value;
    return this.kind.isExpendable
      ? this.files.writeIfPossible(this.file, this.data())
      : this.files.write(this.file, this.data());
  }

  private data(): Fields {
    return { format: this.kind.format, ...this.value };
  }
}

export function readerOf<Value extends Fields>(kind: StoreFormat<Value>): Reader<Contents<Value>> {
  return {
    format: kind.format,
    loss: kind.loss ?? 'and has been started afresh',
    parse(stored, format, checksum) {
      // Checking an index of thousands of runs again would hold up the launch.
      if (kind.isExpendable && format === kind.format && checksum === 'right') {
        const keys = Object.keys(kind.defaults);
        const value = Object.fromEntries(keys.map((key) => [key, stored[key]])) as Value;
        return { value, stored, bad: [] };
      }
      const fields = upgradeFields(kind, stored, format);
      const parsed = kind.schema.safeParse(fields);
      if (parsed.success) return { value: parsed.data, stored, bad: [] };
      const value = repair(kind.schema, fields, kind.defaults) as Value;
      const bad = Object.keys(value).filter(
        (key) => key in fields && !isDeepStrictEqual(fields[key], value[key]),
      );
      return { value, stored, bad };
    },
    prefersCopy: (file, copy) => copy.value.bad.length < file.value.bad.length,
  };
}
