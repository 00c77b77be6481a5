// The cups and hand-ins of one import.
import type { Cup, HandIn, Refused, Table } from '#formats/cup';
import { MAX_REFUSALS } from '#formats/cup';
import { isCupName } from '#formats/cup-names';
import { Refusal } from '#formats/refusal';
import type { Arrival, CheckedHandIn } from '#runs/cups/hand-ins';
import { addsNothing, withHandIn } from '#runs/cups/hand-ins';
import { notify } from '../../state/notices';
import type { Route } from '../../state/routes';
import { back, open, replace, route } from '../../state/routes';
import { arcade } from '../../state/store';
import type { RunWorker } from '../../worker/run-worker';
import { addCup, changeTable, cupRoute, findTable, tables } from './tables';

const ARRIVALS: Record<Arrival, string> = {
  added: 'added',
  updated: 'brought up to date',
  known: 'already here',
};
const MAX_NAME_SHOWN = 80;
const MAX_CAUSE_SHOWN = 200;

function tableIn(screen: Route): string | null {
  return screen.name === 'cup' && screen.view && 'table' in screen.view ? screen.view.table : null;
}

async function isInTable(table: Table, handIn: HandIn): Promise<boolean> {
  if (!addsNothing(table, handIn)) return false;
  const stored = handIn.rounds.flatMap(({ run }) => (run ? arcade.readRun(run.id) : []));
  return (await Promise.all(stored)).every((run) => run !== null);
}

export class CupIntake {
  /** Each file that was let in, and the table that it went to. A cup itself has no arrival. */
  readonly taken: { name: string; table: string; arrival?: Arrival; isNewCup?: boolean }[] = [];
  /** The table that each hand-in was meant for, whether or not it was let in. */
  private readonly addressed: string[] = [];
  /** While a cup is shown, hand-ins for any other are refused. Otherwise each goes to its own. */
  private shown: string | null;

  constructor(
    private readonly worker: Pick<RunWorker, 'readCupFile' | 'checkHandIn'>,
    droppedOn: Route,
  ) {
    this.shown = tableIn(droppedOn);
  }

  /** The one that most of the files were for. */
  get table(): string | undefined {
    const all = [...this.addressed, ...this.taken.map(({ table }) => table)];
    const filesFor = (table: string): number => all.filter((each) => each === table).length;
    return [...new Set(all)].sort((a, b) => filesFor(b) - filesFor(a)).at(0);
  }

  /** Gives the step that stores the file, so that a cancel can come between the two. */
  async check(
    name: string,
    bytes: Uint8Array,
    onProgress: (share: number) => void,
  ): Promise<() => Promise<void>> {
    const { shown } = this;
    if (shown !== null && !isCupName(name)) this.addressed.push(shown);
    const file = await this.worker.readCupFile(bytes);
    if (file.kind === 'cup') {
      const { id, name: title, rounds } = file;
      return () => this.keepCup(name, { id, name: title, rounds });
    }
    await tables.load();
    const id = shown ?? file.cup.id;
    const table = findTable(id);
    if (!table) {
      throw new Refusal(
        `It is for another cup, “${file.cup.name}”, which is not here. Import that cup first.`,
      );
    }
    if (shown === null) this.addressed.push(id);
    // A folder is dropped again for its latecomers, and the rest need not be played again.
    if (await isInTable(table, file))
      return () => Promise.resolve(void this.taken.push({ name, table: id, arrival: 'known' }));
    const checked = await this.worker.checkHandIn(table.cup, file, onProgress);
    return () => this.keepHandIn(name, id, checked);
  }

  /** Takes the place of the import's screen. The table remembers what was refused. */
  async show(refused: readonly Refused[]): Promise<void> {
    const [{ table }, importing] = [this, route.peek()];
    if (table === undefined) return;
    const names = new Set([...this.taken, ...refused].map(({ name }) => name));
    const latest = refused.map(({ name, cause }) => ({
      name: name.slice(0, MAX_NAME_SHOWN),
      cause: cause.slice(0, MAX_CAUSE_SHOWN),
    }));
    await changeTable(table, (now) => {
      const earlier = now.refused.filter(({ name }) => !names.has(name));
      return { ...now, refused: [...latest, ...earlier].slice(0, MAX_REFUSALS) };
    }).catch((error: unknown) => reportError(error));
    this.report(table, refused.length);
    if (route.peek() !== importing) return;
    back();
    const page = refused.length > 0 && this.taken.length === 0 ? 'refused' : 'table';
    (tableIn(route.peek()) === null ? open : replace)(cupRoute({ page, table }));
  }

  private report(table: string, refused: number): void {
    const own = this.taken.filter((file) => file.table === table);
    const counts = Object.entries(ARRIVALS)
      .map(([arrival, words]) => [own.filter((file) => file.arrival === arrival).length, words])
      .concat([[refused, 'refused']])
      .filter(([count]) => count !== 0);
    const cup = own.find(({ arrival }) => arrival === undefined);
    if (cup) notify(cup.isNewCup ? 'The cup is imported.' : 'You already have this cup.');
    if (counts.length > 0) {
      const text = `Hand-ins: ${counts.map((count) => count.join(' ')).join(', ')}.`;
      notify(text, refused > 0 ? 'warning' : 'good');
    }
    const others = this.taken.length - own.length;
    if (others > 0)
      notify(`${others} of the files ${others === 1 ? 'is' : 'are'} under another cup.`, 'warning');
  }

  private async keepCup(name: string, cup: Cup): Promise<void> {
    this.taken.push({ name, table: cup.id, isNewCup: await addCup(cup) });
    if (this.shown !== cup.id) this.shown = null;
  }

  private async keepHandIn(name: string, id: string, checked: CheckedHandIn): Promise<void> {
    const before = findTable(id);
    if (!before) throw new Refusal('Its cup has been deleted.');
    // It may refuse, and then none of its runs is stored. They go first, so no row lacks its replays.
    const { arrival } = withHandIn(before, checked.entrant);
    await Promise.all(checked.runs.map((run) => arcade.saveRun(run)));
    await changeTable(id, (now) => withHandIn(now, checked.entrant).table);
    this.taken.push({ name, table: id, arrival });
  }
}
