import type { Disk } from '../main/storage/disk';

const fault = (code: string) => Object.assign(new Error(code), { code });

/** A data folder in memory, which a test can make fail, stall or lose its process. */
export class MemoryDisk {
  readonly files = new Map<string, { text: string; modified: number }>();
  private clock = 0;
  private life = 0;
  private failing: RegExp | null = null;
  private held: (() => void)[] | null = null;

  /** What one process sees. After `kill`, none of its changes happens and none is answered. */
  mount(): Disk {
    const { life } = this;
    const change = async (name: string, act: () => void, needsRoom = true) => {
      if (life === this.life && this.held) await new Promise<void>((go) => this.held?.push(go));
      if (life !== this.life) await new Promise(() => undefined);
      if (needsRoom && this.failing?.test(name)) throw fault('ENOSPC');
      act();
    };
    return {
      read: (name) => this.read(name),
      stat: (name) => {
        const file = this.files.get(name);
        return file ? { size: file.text.length, modified: file.modified } : null;
      },
      list: (folder) => this.list(folder),
      write: (name, text) => change(name, () => this.put(name, text)),
      move: (from, to) =>
        change(to, () => {
          this.put(to, this.read(from));
          this.files.delete(from);
        }),
      remove: (name) => change(name, () => this.files.delete(name), false),
    };
  }

  /** Writes to names that match fail as on a full disk, where removing still works. Null ends that. */
  fail(names: RegExp | null = /./) {
    this.failing = names;
  }

  /** Changes wait until `step` or `release`. */
  hold() {
    this.held ??= [];
  }

  /** Lets one waiting change through. False if none was waiting. */
  step() {
    const go = this.held?.shift();
    go?.();
    return go !== undefined;
  }

  release() {
    const held = this.held ?? [];
    this.held = null;
    for (const go of held) go();
  }

  kill() {
    this.life++;
    this.held = null;
  }

  read(name: string) {
    const file = this.files.get(name);
    if (!file) throw fault('ENOENT');
    return file.text;
  }

  put(name: string, text: string) {
    this.files.set(name, { text, modified: ++this.clock });
  }

  list(folder: string) {
    return [...this.files.keys()]
      .filter((name) => name.startsWith(`${folder}/`))
      .map((name) => name.slice(folder.length + 1))
      .filter((name) => !name.includes('/'))
      .sort();
  }
}
