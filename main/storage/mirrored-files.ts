// Every data file is kept twice: under its name, and under the same name in `copies/`. When the two
// differ, the worse goes to `damaged/` and is written afresh from the better.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Saved, StorageReport } from '#formats/bridge';
import { textWithChecksum } from './checksum';
import type { Disk } from './disk';
import { isMissing } from './disk';
import type { Reader, Reading } from './reading';
import { betterOf, isHarmed, parseText, readOne, troubleWith } from './reading';
import type { Change } from './retrying-writer';
import { RetryingWriter } from './retrying-writer';

const MAX_NOTICES = 8;

const copyOf = (name: string): string => `copies/${name}`;

export class MirroredFiles {
  readonly writer: RetryingWriter;
  /** Files that must go to `damaged/` before anything replaces them. */
  private readonly toSetAside = new Set<string>();
  /** What must be written elsewhere before a file is replaced. */
  private readonly toKeep = new Map<string, { text: string; as?: string }>();
  /** Repairs join the writer's queue one at a time, so that a save waits for one at most. */
  private readonly repairs = pLimit(1);
  private readonly told = new Set<string>();

  constructor(
    readonly disk: Disk,
    readonly report: (report: StorageReport) => void,
  ) {
    this.writer = new RetryingWriter((name, text) => this.apply(name, text), report);
  }

  /**
   * The better of the file and its copy, or what is waiting to replace them. `inHaste` leaves the
   * copy unread when the file's checksum is right.
   */
  read<Value>(name: string, reader: Reader<Value>, inHaste = false): Reading<Value> {
    const waiting = this.writer.waiting.get(name)?.text;
    if (waiting === null) return { state: 'missing' };
    if (waiting !== undefined) return parseText(waiting, reader);
    const { file, copy, best, stale } = this.compare(name, reader, inHaste);
    if (best.state === 'newer') return best;
    if (stale.length > 0) this.repairLater(name, reader);

    const title = basename(name);
    if (best.state !== 'parsed') {
      if (file.state !== 'missing' || copy.state !== 'missing')
        this.tell(`${title} ${troubleWith(file)}, ${reader.loss}.`);
    } else if (isHarmed(best)) {
      this.tell(`${title} has been changed since it was saved, and has no good copy.`);
    } else if (best !== file) {
      this.tell(`${title} ${troubleWith(file)}, and has been restored from its copy.`);
    } else if (isHarmed(copy)) {
      this.tell(`The copy of ${title} was damaged, and has been made again.`);
    }
    return best;
  }

  write(name: string, data: object, onSaved?: Change['onSaved']): Promise<Saved> {
    return this.writer.send(name, { text: textWithChecksum(data), onSaved });
  }

  /** For what can be made again: a failure is neither reported nor retried. */
  async writeIfPossible(name: string, data: object): Promise<Saved> {
    const text = textWithChecksum(data);
    return { saved: await this.inTurnUnlessWaiting(name, () => this.apply(name, text)) };
  }

  remove(name: string): Promise<Saved> {
    return this.writer.send(name, { text: null });
  }

  isWaiting(name: string): boolean {
    return this.writer.waiting.has(name);
  }

  /** The names in a folder or in its copy, and those that are in only one of the two. */
  list(folder: string): { names: string[]; unpaired: Set<string> } {
    const present = this.disk.list(folder);
    const unpaired = new Set(present);
    const lost = this.disk.list(copyOf(folder)).filter((name) => !unpaired.delete(name));
    for (const name of lost) unpaired.add(name);
    return { names: [...present, ...lost], unpaired };
  }

  /** The file is next changed only once `text` is safe under the name `as`, or else in `damaged/`. */
  keepBeforeChange(name: string, text: string, as?: string): void {
    this.toKeep.set(name, { text, as });
  }

  repairLater<Value>(name: string, reader: Reader<Value>): void {
    // It looks again when its turn comes, since the file may have changed meanwhile.
    const repair = async (): Promise<void> => {
      const { best, stale } = this.compare(name, reader);
      for (const each of stale)
        await this.replace(each, best.state === 'parsed' ? best.text : null);
    };
    void this.repairs(() => this.inTurnUnlessWaiting(name, repair));
  }

  whenRepaired(): Promise<void> {
    return this.repairs(() => undefined);
  }

  /** Says each thing once, and stops before a ruined folder buries the screen. */
  tell(text: string): void {
    if (this.told.has(text) || this.told.size > MAX_NOTICES) return;
    const last = 'More files needed repair. The damaged ones are kept in the data folder.';
    this.report({ type: 'notice', text: this.told.size < MAX_NOTICES ? text : last });
    this.told.add(text);
  }

  /** `stale` names whichever of the two should be written afresh or, with no good one, set aside. */
  private compare<Value>(
    name: string,
    reader: Reader<Value>,
    inHaste = false,
  ): Record<'file' | 'copy' | 'best', Reading<Value>> & { stale: string[] } {
    const file = readOne(this.disk, name, reader);
    if (inHaste && file.state === 'parsed' && file.checksum === 'right')
      return { file, copy: file, best: file, stale: [] };
    const copy = readOne(this.disk, copyOf(name), reader, file);
    const best = betterOf(file, copy, reader);
    const stale: string[] = [];
    for (const [each, reading] of [[name, file] as const, [copyOf(name), copy] as const]) {
      this.toSetAside.delete(each);
      if (best.state === 'newer' || isAsGood(reading, best)) continue;
      if (reading.state !== 'missing') this.toSetAside.add(each);
      // With nothing to put in its place, a file that is only out of reach stays where it is.
      if (best.state === 'parsed' || reading.state === 'damaged') stale.push(each);
    }
    return { file, copy, best, stale };
  }

  private inTurnUnlessWaiting(name: string, job: () => Promise<void>): Promise<boolean> {
    const attempt = async (): Promise<boolean> => {
      if (this.isWaiting(name)) return false;
      await job();
      return true;
    };
    return this.writer.inTurn(attempt).catch(() => false);
  }

  private async apply(name: string, text: string | null): Promise<void> {
    const kept = this.toKeep.get(name);
    if (kept) {
      const as = kept.as ?? this.placeInDamaged(name);
      if (this.disk.stat(as) && this.disk.read(as) !== kept.text) this.toSetAside.add(as);
      await this.replace(as, kept.text);
      this.toKeep.delete(name);
    }
    // In these orders a kill never leaves a copy alone, which would look like a lost file.
    const order = text === null ? [copyOf(name), name] : [name, copyOf(name)];
    for (const each of order) await this.replace(each, text);
  }

  private async replace(name: string, text: string | null): Promise<void> {
    if (this.toSetAside.has(name)) {
      await this.disk.move(name, this.placeInDamaged(name)).catch((error: unknown) => {
        if (!isMissing(error)) throw error;
      });
      this.toSetAside.delete(name);
    }
    await (text === null ? this.disk.remove(name) : this.disk.write(name, text));
  }

  /** Numbered, not dated, so that a clock set back cannot make two alike. */
  private placeInDamaged(name: string): string {
    for (let number = 1; ; number++) {
      const place = `damaged/${number}-${basename(name)}`;
      if (this.disk.stat(place) === null) return place;
    }
  }
}

function isAsGood<Value>(reading: Reading<Value>, best: Reading<Value>): boolean {
  if (reading.state !== 'parsed' || best.state !== 'parsed') return false;
  return (
    reading === best ||
    (reading.checksum === best.checksum && isDeepStrictEqual(reading.value, best.value))
  );
}
