import type { RunFile } from '#formats/run';
import { Playback } from '#engine/playback';
import type { BaseState } from '#engine/rules';
import { openRun } from '#runs/checking';
import type { Ghost } from '#stage/view';
import { RunWorker } from '../worker/run-worker';

/** A stored run that keeps in step with a live one. It appears once a worker has played it through. */
export class GhostRun {
  private readonly worker = new RunWorker();
  private readonly playback: Playback;
  private finalState: BaseState | null = null;

  constructor(private readonly run: RunFile) {
    const { game, plan, tape } = openRun(run);
    this.playback = new Playback(game.rules, plan.start, tape);
    void this.worker
      .index(run, ({ snapshot }) => {
        if (snapshot) this.playback.keepSnapshot(snapshot.state, snapshot.bytes);
      })
      .then((state) => (this.finalState = state))
      .finally(() => this.dispose());
  }

  at(tick: number): Ghost<BaseState> | null {
    const { playback, finalState } = this;
    if (finalState === null) return null;
    playback.seek(tick);
    return { name: this.run.name, state: playback.state, finalState };
  }

  dispose(): void {
    this.worker.dismiss();
  }
}
