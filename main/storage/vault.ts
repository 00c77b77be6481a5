// Every data file is kept twice: under its name, and under the same name in `copies/`. Whichever of
// the two is found damaged is moved to `damaged/` and written afresh from the other.
import { readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Report, Saved } from '#formats/bridge';
import { MAX_RUN_BYTES } from '#formats/limits';
import { causeOf, codeOf, moveInto, namesIn, writeWhole } from './disk';
import type { Change } from './outbox';
import { Outbox } from './outbox';

const COPIES = 'copies';

/** A file that a later version wrote. It is never moved or written. */
export const NEWER = Symbol('newer');

/** Throws if the text is damaged. */
export type Parse<Value> = (text: string) => Value | typeof NEWER;

type Reading<Value> =
  | { state: 'good'; value: Value; text: string }
  | { state: 'missing' | 'damaged' | 'newer' }
  | { state: 'unreadable'; cause: string };

/** Names are relative to the data folder, with `/` between their parts. */
export class Vault {
  private readonly outbox: Outbox;
  /** Files that must be moved to `damaged/` before anything replaces them. */
  private readonly damaged = new Set<string>();
  private readonly told = new Set<string>();

  constructor(
    readonly folder: string,
    private readonly report: (report: Report) => void,
    private readonly writeStore: (path: string, copy: string, text: string) => Promise<void>,
  ) {
    this.outbox = new Outbox((name, change) => this.apply(name, change), report);
  }

  /** Null when neither the file nor its copy is any good. `loss` says what follows from that. */
  async read<Value>(
    name: string,
    parse: Parse<Value>,
    loss: string,
  ): Promise<Value | typeof NEWER | null> {
    const waiting = this.outbox.peek(name);
    if (waiting !== undefined) return waiting === null ? null : parse(waiting);

    const [file, copy] = await Promise.all([
      this.inspect(name, parse),
      this.inspect(`${COPIES}/${name}`, parse),
    ]);
    const best = [file, copy].find(({ state }) => state === 'good' || state === 'newer');
    if (best?.state === 'newer') return NEWER;
    if (best?.state !== 'good') {
      if (file.state === 'missing' && copy.state === 'missing') return null;
      this.tell(`${basename(name)} ${trouble(file)}, ${loss}.`);
      // A file that is only out of reach may be readable next time.
      if (file.state !== 'unreadable' && copy.state !== 'unreadable') await this.remove(name);
      return null;
    }
    if (best === copy)
      this.tell(`${basename(name)} ${trouble(file)}, and has been restored from its copy.`);
    else if (copy.state === 'damaged')
      this.tell(`The copy of ${basename(name)} was damaged, and has been made again.`);
    if (copy.state === 'newer') this.keepAside(`${COPIES}/${name}`);
    if (best === copy || copy.state !== 'good' || copy.text !== best.text)
      await this.write(name, best.text);
    return best.value;
  }

  write(name: string, text: string): Promise<Saved> {
    return this.outbox.send(name, text);
  }

  remove(name: string): Promise<Saved> {
    return this.outbox.send(name, null);
  }

  isWaiting(name: string): boolean {
    return this.outbox.peek(name) !== undefined;
  }

  /** Waits for the writes under way, and tries the failed ones once more. */
  retry(): Promise<void> {
    return this.outbox.retry();
  }

  /** The names in a folder, and those of which only the copy is left. */
  async list(folder: string): Promise<{ present: string[]; lost: string[] }> {
    const [present, copied] = await Promise.all([
      namesIn(join(this.folder, folder)),
      namesIn(join(this.folder, COPIES, folder)),
    ]);
    const known = new Set(present);
    return { present, lost: copied.filter((name) => !known.has(name)) };
  }

  /** The next write of this file moves its present contents to `damaged/` first. */
  keepAside(name: string): void {
    this.damaged.add(name);
  }

  /** Says each thing once. */
  tell(text: string): void {
    if (!this.told.has(text)) this.report({ type: 'notice', text });
    this.told.add(text);
  }

  private async inspect<Value>(name: string, parse: Parse<Value>): Promise<Reading<Value>> {
    const path = join(this.folder, name);
    let text: string;
    try {
      const isOversized = (await stat(path)).size > 2 * MAX_RUN_BYTES;
      text = isOversized ? '' : new TextDecoder().decode(await readFile(path));
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return { state: 'missing' };
      this.keepAside(name);
      return { state: 'unreadable', cause: causeOf(error) };
    }
    try {
      const value = parse(text);
      return value === NEWER ? { state: 'newer' } : { state: 'good', value, text };
    } catch {
      this.keepAside(name);
      return { state: 'damaged' };
    }
  }

  private async apply(name: string, change: Change): Promise<void> {
    const copyName = `${COPIES}/${name}`;
    await this.moveAside(copyName);
    await this.moveAside(name);
    const [path, copy] = [join(this.folder, name), join(this.folder, copyName)];
    // In this order a kill never leaves a copy alone, which would look like a lost file.
    if (change === null) {
      await rm(copy, { force: true });
      await rm(path, { force: true });
    } else if (name.endsWith('.json')) {
      await this.writeStore(path, copy, change);
    } else {
      await writeWhole(path, change);
      await writeWhole(copy, change);
    }
  }

  private async moveAside(name: string): Promise<void> {
    if (!this.damaged.has(name)) return;
    const folder = join(this.folder, 'damaged');
    const taken = new Set(await namesIn(folder));
    // Numbered, not dated, so that a clock set back cannot make two alike.
    let number = 1;
    while (taken.has(`${number}-${basename(name)}`)) number++;
    await moveInto(join(this.folder, name), join(folder, `${number}-${basename(name)}`)).catch(
      (error: unknown) => {
        if (codeOf(error) !== 'ENOENT') throw error;
      },
    );
    this.damaged.delete(name);
  }
}

function trouble(reading: Reading<unknown>): string {
  if (reading.state === 'unreadable') return `could not be read because ${reading.cause}`;
  return reading.state === 'missing' ? 'was missing' : 'was damaged';
}
