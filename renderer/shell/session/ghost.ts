import type { RunFile } from '#formats/run';
import { Playback } from '#engine/playback';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import { authorRunFor } from '#runs/author';
import { boardOf } from '#runs/boards';
import { openRun } from '#runs/checking';
import type { Plan } from '#runs/plan';
import type { Ghost } from '#stage/view';
import { houseRun, ladderOf } from '../house/ladder';
import { ownRuns } from '../state/people';
import { arcade } from '../state/store';
import { RunWorker } from '../worker/run-worker';
import type { Beginning } from './run-session';
import { saver } from './saving';

/** Asked afresh for each attempt, since the best run may have changed. */
export async function findGhost(game: Game, { plan, started }: Beginning): Promise<RunFile | null> {
  if (!game.ghostModes?.includes(plan.mode) || started.ghost === null) return null;
  if (started.ghost === 'author') return authorRunFor(game, plan);
  await saver.whenAllSent();
  if (started.ghost !== 'best') return readAnyRun(game, plan, started.ghost);
  const board = boardOf(game, plan);
  const best = board && (await arcade.readBoard(board, ownRuns())).runs.at(0);
  return best ? arcade.readRun(best.id) : null;
}

async function readAnyRun(game: Game, plan: Plan, id: string): Promise<RunFile | null> {
  // After a new launch, this is what brings the board's house runs back.
  await ladderOf(game, plan)?.recalled;
  return houseRun(id) ?? arcade.readRun(id);
}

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
