// The bot's try at the level in hand. It begins again after each edit.
import { effect, signal } from '@preact/signals';
import type { Game } from '#games/game';
import type { TrialNews } from '#runs/level-trial';
import { RunWorker } from '../../worker/run-worker';
import type { LevelEdit } from './level-edit';

/** How long editing must pause first. */
const WAIT_MS = 450;

export class Trial {
  readonly isOn = signal(true);
  /** All so far. Null while there is nothing to try. */
  readonly news = signal<TrialNews | null>(null);
  private tried: unknown = null;

  constructor(
    private readonly game: Game,
    private readonly edit: LevelEdit,
  ) {}

  /** Gives the way to stop. */
  start(): () => void {
    const worker = new RunWorker();
    const stop = effect(() => {
      const { level, problems, isStroking } = this.edit;
      const isWanted = this.isOn.value && problems.value.length === 0;
      if (isWanted && this.tried === level.value) return undefined;
      this.tried = this.news.value = null;
      if (!isWanted || isStroking.value) return undefined;
      let isStopped = false;
      const timer = setTimeout(() => void this.run(worker, level.peek(), () => isStopped), WAIT_MS);
      return () => {
        clearTimeout(timer);
        isStopped = true;
      };
    });
    return () => {
      stop();
      worker.dismiss();
    };
  }

  private async run(worker: RunWorker, level: unknown, isStopped: () => boolean): Promise<void> {
    await worker.beginTrial(this.game.id, level);
    for (let all: TrialNews = { path: [], mishaps: [], verdict: null }; all.verdict === null;) {
      if (isStopped()) return;
      const news = await worker.advanceTrial();
      if (!news || isStopped()) return;
      this.news.value = all = {
        path: all.path.concat(news.path),
        mishaps: all.mishaps.concat(news.mishaps),
        verdict: news.verdict,
      };
    }
    this.tried = level;
  }
}
