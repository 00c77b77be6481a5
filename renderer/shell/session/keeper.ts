// Gets live runs onto the disk: the suspended copy while they last, and the run file at the end.
import { DEFAULT_STARTED } from '#formats/unfinished';
import type { Draft } from '#runs/writing';
import { draftOf } from '#runs/writing';
import { arcade, progress } from '../state/store';
import { RunWorker } from '../worker/run-worker';
import type { LiveRun } from './live-run';

export const NAMELESS = 'Player';

let packer: RunWorker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** One at a time, or a late autosave could bring back a run that has since ended. */
function inTurn(task: (worker: RunWorker) => Promise<void>): void {
  const turn = queue.then(() => task((packer ??= new RunWorker())));
  queue = turn.catch(reportError);
}

export async function whenAllKept(): Promise<void> {
  await queue;
}

function draftNow({ game, plan, recording, attemptId }: LiveRun): Draft {
  const name = progress.peek().names.at(0) ?? NAMELESS;
  const seats = recording.start.setup.players.map(() => ({ player: null, name }));
  return draftOf(game, plan.peek(), recording, { id: attemptId, name, seats });
}

export function suspend(run: LiveRun): boolean {
  if (!run.play.isWhole || run.state.tick === 0) return false;
  const draft = draftNow(run);
  run.ownsSlot = true;
  inTurn(async (worker) => {
    await arcade.saveUnfinished(await worker.pack(draft), DEFAULT_STARTED);
  });
  return true;
}

export function file(run: LiveRun): void {
  const draft = draftNow(run);
  inTurn(async (worker) => {
    const packed = await worker.pack(draft);
    const outcome = await arcade.saveRun(packed);
    run.filing.value = { run: packed, saved: outcome.saved, isNew: outcome.outcome === 'added' };
  });
}

/** For a run that is left unfinished and will not be continued. Any score in it is kept. */
export function abandon(run: LiveRun): void {
  const { score, rank } = run.game.rules.status(run.state);
  if (run.play.isWhole && rank !== null && score > 0) file(run);
  else if (run.ownsSlot && run.play.isWhole)
    inTurn(async () => void (await arcade.dropUnfinished(run.attemptId)));
}
