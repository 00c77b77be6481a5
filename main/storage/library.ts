// Run files are the truth. The scores store holds each board's best, so that showing a board reads
// no run, and it is rebuilt whenever it disagrees with the runs folder.
import type { Saved } from '#formats/bridge';
import { HISTORY_PAGE_RUNS } from '#formats/limits';
import type { RunFile, RunSummary } from '#formats/run';
import { summarise } from '#formats/run';
import type { Boards, Scores } from './boards';
import { enter, SCORES, withdraw } from './boards';
import { Shelf } from './shelf';
import { Store } from './store';
import { Turns } from './turns';
import type { Vault } from './vault';

/** The folder is listed once the launch is over, unless something needs it sooner. */
const STOCK_TAKING_DELAY_MILLISECONDS = 1500;
const RUNS_READ_AT_ONCE = 32;

export class Library {
  private boards: Boards;
  private readonly turns = new Turns();
  private stockTaken: Promise<void> | undefined;
  /** Boards wait for this. It is already settled when the runs folder looks untouched. */
  private boardsTrusted: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly shelf: Shelf,
    private readonly scores: Store<Scores>,
  ) {
    this.boards = new Map(Object.entries(scores.value.boards));
  }

  static async open(vault: Vault): Promise<Library> {
    const library = new Library(new Shelf(vault), await Store.open(vault, SCORES));
    const takeStock = (): Promise<void> => library.inTurn(() => undefined);
    if ((await library.shelf.changed()) === library.scores.value.runs.changed) {
      setTimeout(() => void takeStock(), STOCK_TAKING_DELAY_MILLISECONDS).unref();
    } else {
      library.boardsTrusted = takeStock();
    }
    return library;
  }

  add(run: RunFile): Promise<Saved & { isNew: boolean }> {
    return this.change(async () => {
      // A stored file that is past saving leaves the shelf, and this run then takes its place.
      await this.readOrWithdraw(run.id);
      if (this.shelf.has(run.id)) return { saved: this.shelf.isOnDisk(run.id), isNew: false };
      return { ...(await this.keep(run)), isNew: true };
    });
  }

  rename(id: string, name: string): Promise<Saved> {
    return this.change(async () => {
      const run = await this.readOrWithdraw(id);
      return run ? this.keep({ ...run, name }) : { saved: false };
    });
  }

  delete(id: string): Promise<Saved> {
    return this.change(async () => {
      const run = await this.readOrWithdraw(id);
      if (!run) return { saved: !this.shelf.has(id) };
      const outcome = await this.shelf.remove(id);
      if (withdraw(this.boards, id)) await this.enterAll(this.boards, this.shelf.ids(run.game));
      await this.saveBoards();
      return outcome;
    });
  }

  read(id: string): Promise<RunFile | null> {
    return this.inTurn(() => this.readOrWithdraw(id));
  }

  list(page: number, game: string | null): Promise<{ runs: RunSummary[]; total: number }> {
    return this.inTurn(async () => {
      const ids = this.shelf.ids(game);
      const runs = [];
      for (const id of ids.slice(page * HISTORY_PAGE_RUNS, (page + 1) * HISTORY_PAGE_RUNS)) {
        const run = await this.readOrWithdraw(id);
        if (run) runs.push(summarise(run));
      }
      return { runs, total: ids.length };
    });
  }

  async board(key: string): Promise<RunSummary[]> {
    await this.boardsTrusted;
    return this.boards.get(key) ?? [];
  }

  async boardKeys(game: string): Promise<string[]> {
    await this.boardsTrusted;
    return [...this.boards.keys()].filter((key) => key.startsWith(`${game}/`)).sort();
  }

  /** Waits for every change that has been asked for. */
  async settle(): Promise<void> {
    await this.turns.take(() => undefined);
  }

  private inTurn<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    this.stockTaken ??= this.turns.take(() => this.takeStock());
    return this.turns.take(job);
  }

  /** A board that is read after a change was asked for shows that change. */
  private change<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.inTurn(job);
    this.boardsTrusted = result.catch(() => undefined);
    return result;
  }

  private async takeStock(): Promise<void> {
    await this.shelf.takeStock();
    const { digest, changed } = this.scores.value.runs;
    if (digest !== this.shelf.digest()) await this.rebuild();
    else if (changed !== (await this.shelf.changed())) await this.refresh();
  }

  /** The same runs are there, but a kill may have come between naming one and saving its board. */
  private async refresh(): Promise<void> {
    const ids = [...this.boards.values()].flat().map(({ id }) => id);
    await this.enterAll(this.boards, ids);
    if (ids.every((id) => this.shelf.has(id))) await this.saveBoards();
    else await this.rebuild();
  }

  private async keep(run: RunFile): Promise<Saved> {
    const outcome = await this.shelf.write(run);
    enter(this.boards, summarise(run));
    await this.saveBoards();
    return outcome;
  }

  private async readOrWithdraw(id: string): Promise<RunFile | null> {
    if (!this.shelf.has(id)) return null;
    const run = await this.shelf.read(id);
    if (!this.shelf.has(id)) await this.rebuild();
    return run;
  }

  private async rebuild(): Promise<void> {
    const boards: Boards = new Map();
    await this.enterAll(boards, this.shelf.ids(null));
    this.boards = boards;
    await this.saveBoards();
  }

  private async enterAll(boards: Boards, ids: string[]): Promise<void> {
    for (let at = 0; at < ids.length; at += RUNS_READ_AT_ONCE) {
      const batch = ids.slice(at, at + RUNS_READ_AT_ONCE);
      const runs = await Promise.all(batch.map((id) => this.shelf.read(id)));
      for (const run of runs) if (run) enter(boards, summarise(run));
    }
  }

  private async saveBoards(): Promise<void> {
    const runs = { changed: await this.shelf.changed(), digest: this.shelf.digest() };
    await this.scores.save({ runs, boards: Object.fromEntries(this.boards) });
  }
}
