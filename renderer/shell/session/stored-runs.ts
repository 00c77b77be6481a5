// The ways from a stored run back into play.
import type { RunFile } from '#formats/run';
import { CHECKPOINT_TICKS } from '#formats/limits';
import { Refusal } from '#formats/refusal';
import { Recording } from '#engine/recording';
import type { BaseState } from '#engine/rules';
import { snapshotOf } from '#engine/rules';
import { Tape } from '#engine/tape';
import { boardOf } from '#runs/boards';
import { requireGame } from '#games/catalogue';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { retryPlan, withMark } from '#runs/plan';
import type { OpenRun } from '#runs/checking';
import { openRun, planOf } from '#runs/checking';
import { open, route } from '../state/routes';
import { arcade, suspended } from '../state/store';
import { startRun } from './flow';
import type { RunOptions } from './live-run';
import { whenAllKept } from './keeper';

const MISSING = 'That run’s file is missing or damaged.';

export async function watchRun(id: string): Promise<void> {
  const run = await arcade.readRun(id);
  if (run === null) throw new Refusal(MISSING);
  // Refuses here, on the list, a run that the viewer could not show.
  openRun(run);
  open({ name: 'replay', run });
}

export function continueRun(game: Game): void {
  open({
    name: 'checking',
    title: 'Finding your place',
    subject: game.name,
    async work(worker, onWorkProgress) {
      await whenAllKept();
      const latest = suspended.peek().find((run) => run.game === game.id);
      const file = (latest && (await arcade.readUnfinished(latest.attempt))?.run) ?? null;
      if (file === null) throw new Refusal(MISSING);
      const state = await worker.finish(file, onWorkProgress);
      const run = openRun(file);
      const recording = recordingUpTo(run, { ...state, content: run.plan.start.content });
      const findGhost = bestGhostFor(game, run.plan);
      return () =>
        void startRun(run.plan, {
          recording,
          continues: true,
          attemptId: latest?.attempt,
          findGhost,
        });
    },
  });
}

export function takeOver(run: OpenRun, state: BaseState): Promise<void> {
  const recording = recordingUpTo(run, snapshotOf(state));
  return startRun(withMark(run.plan, 'practice'), {
    recording,
    keepsSeed: true,
    from: route.value,
  });
}

/** The same seed, setup and content, and where the game has ghosts, that run to race. */
export function beatRun(file: RunFile): Promise<void> {
  const game = requireGame(file.game);
  return startRun(retryPlan(game, planOf(file)), {
    keepsSeed: true,
    findGhost: game.hasGhosts ? () => Promise.resolve(file) : undefined,
  });
}

export function bestGhostFor(game: Game, plan: Plan): RunOptions['findGhost'] {
  const board = boardOf(game, plan);
  if (!game.hasGhosts || board === null) return undefined;
  return async () => {
    await whenAllKept();
    const { runs } = await arcade.readBoard(board);
    const best = runs.find(({ origin }) => origin === 'local');
    return best ? arcade.readRun(best.id) : null;
  };
}

function recordingUpTo({ file, game, plan, tape }: OpenRun, state: BaseState): Recording {
  const checkpoints = file.checkpoints.slice(0, Math.floor(state.tick / CHECKPOINT_TICKS));
  return new Recording(game.rules, plan.start, state, new Tape(tape.copy(state.tick)), checkpoints);
}
