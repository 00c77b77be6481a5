// Gets live runs onto the disk: the suspended copy while they last, and the run file at the end.
import { TICKS_PER_SECOND } from '#formats/limits';
import { summarise } from '#formats/run';
import { mayRank } from '#runs/plan';
import type { Draft } from '#runs/writing';
import { draftOf } from '#runs/writing';
import { notify } from '../state/notices';
import { arcade, progress, suspended } from '../state/store';
import { RunWorker } from '../worker/run-worker';
import type { LiveRun } from './live-run';

export const NAMELESS = 'Player';
/** A run shorter than this was a false start, and is not worth another run's place. */
const FALSE_START_TICKS = 4 * TICKS_PER_SECOND;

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

function othersThan(game: string): typeof suspended.value {
  return suspended.peek().filter((run) => run.game !== game);
}

/** Practice and workshop runs give way to a suspended run that could still reach a board. */
function maySuspend(run: LiveRun): boolean {
  const holder = suspended.peek().find(({ game }) => game === run.game.id);
  if (run.ownsSlot || holder === undefined) return run.state.tick > 0;
  return run.state.tick >= FALSE_START_TICKS && (mayRank(run.plan.peek()) || !mayRank(holder));
}

/** Returns false if the game's place for a suspended run is better left to another. */
export function suspend(run: LiveRun): boolean {
  if (!run.play.isWhole || !maySuspend(run)) return false;
  const draft = draftNow(run);
  const displaces = !run.ownsSlot;
  run.ownsSlot = true;
  inTurn(async (worker) => {
    const packed = await worker.pack(draft);
    if (displaces) await fileSuspended(run.game.id);
    suspended.value = [...othersThan(packed.game), summarise(packed)];
    await arcade.suspendRun(packed);
  });
  return true;
}

async function fileSuspended(game: string): Promise<void> {
  const displaced = await arcade.readSuspended(game);
  if (displaced === null) return;
  await arcade.saveRun(displaced);
  notify('Your earlier unfinished run is now in History.');
}

export function file(run: LiveRun): void {
  const draft = draftNow(run);
  inTurn(async (worker) => {
    const packed = await worker.pack(draft);
    const outcome = await arcade.saveRun(packed);
    run.filing.value = { run: packed, ...outcome };
    // Until the run file is safely written, the suspended copy is all that there is on disk.
    if (run.ownsSlot && outcome.saved) await dropSuspended(packed.game);
  });
}

/** For a run that is left unfinished and will not be continued. Any score in it is kept. */
export function abandon(run: LiveRun): void {
  const { score, rank } = run.game.rules.status(run.state);
  if (run.play.isWhole && rank !== null && score > 0) file(run);
  else if (run.ownsSlot && run.play.isWhole) inTurn(() => dropSuspended(run.game.id));
}

async function dropSuspended(game: string): Promise<void> {
  suspended.value = othersThan(game);
  await arcade.dropSuspended(game);
}
