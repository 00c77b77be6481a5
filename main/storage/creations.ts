import * as z from 'zod';
import type { Saved } from '#formats/bridge';
import type { Creation, CreationKind } from '#formats/creations';
import { CREATION_FORMAT, CREATION_PLURALS, creationSchema, limitOf } from '#formats/creations';
import type { MirroredFiles } from './mirrored-files';
import type { Reader } from './reading';

const OWN_NAME = /^([0-9a-f]{16})\.json$/;

/** Stands in for one that came from an earlier format's file, or it would come from there again. */
const DELETED = { deleted: true } as const;
const stored = z.union([creationSchema, z.object({ deleted: z.literal(true) })]);

const READER: Reader<z.infer<typeof stored>> = {
  format: CREATION_FORMAT,
  loss: 'and has been set aside',
  parse: (data) => stored.parse(data),
};

/** What players make, one file each. A kind's files are read when it is first asked for. */
export class Creations {
  private readonly kinds = new Map<CreationKind, Map<string, Creation>>();

  /** `inherited` are those in an earlier format's file. Each is read there until it is changed here. */
  constructor(
    private readonly files: MirroredFiles,
    private readonly inherited: readonly Creation[],
  ) {}

  list(kind: CreationKind): Creation[] {
    return [...this.ofKind(kind).values()].sort(
      (a, b) => Date.parse(a.date) - Date.parse(b.date) || (a.id < b.id ? -1 : 1),
    );
  }

  async save(creation: Creation): Promise<Saved | { refusal: string }> {
    const { kind, id } = creation;
    const all = this.ofKind(kind);
    if (!all.has(id) && all.size >= limitOf(kind)) {
      return {
        refusal: `The arcade holds at most ${limitOf(kind)} ${CREATION_PLURALS[kind]}. Delete one first.`,
      };
    }
    all.set(id, creation);
    return this.files.write(pathOf(kind, id), { format: CREATION_FORMAT, ...creation });
  }

  delete(kind: CreationKind, id: string): Promise<Saved> {
    const path = pathOf(kind, id);
    if (!this.ofKind(kind).delete(id)) return this.files.writer.flushFile(path);
    return this.inherited.some((each) => each.kind === kind && each.id === id)
      ? this.files.write(path, { format: CREATION_FORMAT, ...DELETED })
      : this.files.remove(path);
  }

  private ofKind(kind: CreationKind): Map<string, Creation> {
    const all = this.kinds.get(kind) ?? this.readKind(kind);
    this.kinds.set(kind, all);
    return all;
  }

  private readKind(kind: CreationKind): Map<string, Creation> {
    const all = new Map<string, Creation>();
    const seen = new Set<string>();
    for (const name of this.files.list(`made/${kind}`).names) {
      const id = OWN_NAME.exec(name)?.[1];
      if (id === undefined) continue;
      const reading = this.files.read(pathOf(kind, id), READER);
      if (reading.state !== 'damaged') seen.add(id);
      if (reading.state === 'parsed' && 'body' in reading.value)
        all.set(id, { ...reading.value, kind, id });
    }
    for (const creation of this.inherited) {
      if (creation.kind === kind && !seen.has(creation.id)) all.set(creation.id, creation);
    }
    return all;
  }
}

function pathOf(kind: CreationKind, id: string): string {
  return `made/${kind}/${id}.json`;
}
