// Bots play only for the board that is on screen, and only until its ladder is whole.
import { effect } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { live } from '../session/flow';
import { route } from '../state/routes';
import { arcade } from '../state/store';
import { RunWorker } from '../worker/run-worker';
import type { Ladder } from './ladder';
import { ladderOf } from './ladder';

/** A screen opens first, a board that is only passed over costs nothing, and the next screen may want the same one. */
const SETTLE_MS = 400;
/** Shares of one core. */
const [IN_PLAY, BESIDE_A_PICTURE, IN_A_MENU] = [0.08, 0.3, 0.75];

let settling = 0;
let busy: { ladder: Ladder; stop: () => void } | null = null;

/** Null for a run with no board, or a board with no house. */
export function useLadder(game: Game, plan: Plan | null): Ladder | null {
  const ladder = plan && ladderOf(game, plan);
  const unfinished = ladder?.awaited.value ? ladder : null;
  useEffect(() => {
    want(unfinished);
    return () => want(null);
  }, [unfinished]);
  return ladder;
}

function want(ladder: Ladder | null): void {
  clearTimeout(settling);
  settling = window.setTimeout(() => {
    if (busy?.ladder === ladder) return;
    busy?.stop();
    busy = ladder && { ladder, stop: climb(ladder) };
  }, SETTLE_MS);
}

function spareShare(ladder: Ladder): number {
  // The first bot's run is short, and until it is done the HUD has nothing to show.
  const isFirst = ladder.rungs.value.length === 0;
  if (route.value.name === 'paused') return IN_A_MENU;
  // A run counts as being saved from its start until it is on disk.
  if (live.value?.session.saveState.value === 'saving') return isFirst ? IN_PLAY * 2 : IN_PLAY;
  return ['attract', 'results'].includes(route.value.name) ? BESIDE_A_PICTURE : IN_A_MENU;
}

/** Gives a function that stops it. The rungs that have been played by then are kept. */
function climb(ladder: Ladder): () => void {
  const worker = new RunWorker('house');
  const stopPacing = effect(() => worker.pace(spareShare(ladder)));
  const stop = (): void => {
    stopPacing();
    worker.dismiss();
  };
  playRungs(ladder, worker)
    .catch((error: unknown) => {
      ladder.isClimbable.value = false;
      void arcade.logFault(`A house bot could not play: ${String(error)}`);
    })
    .finally(stop);
  return stop;
}

async function playRungs(ladder: Ladder, worker: RunWorker): Promise<void> {
  while (ladder.awaited.peek()) {
    const below = ladder.runs.peek().at(0)?.result ?? null;
    ladder.add(await worker.playRung(ladder.plan, ladder.rungs.peek().length, below));
  }
}
