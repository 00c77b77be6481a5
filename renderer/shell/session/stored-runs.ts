// The ways from a stored run back into play.
import type { RunFile, RunSummary } from '#formats/run';
import { Refusal } from '#formats/refusal';
import { Recording } from '#engine/recording';
import type { BaseState } from '#engine/rules';
import { snapshotOf } from '#engine/rules';
import { findGame, requireGame } from '#games/catalogue';
import { rematchPlan } from '#runs/again';
import type { OpenRun } from '#runs/checking';
import { openRun, planOf } from '#runs/checking';
import { withMark } from '#runs/plan';
import { houseRun } from '../house/ladder';
import { seatOwnersOf } from '../state/lineup';
import { notify } from '../state/notices';
import { endlessLives } from '../state/people';
import { open, route } from '../state/routes';
import { arcade } from '../state/store';
import { today } from '../ui/format';
import { leaveRun, live, startRun } from './flow';
import { saver } from './saving';

const MISSING = 'That run’s file is missing or damaged.';

export async function watchRun(id: string): Promise<void> {
  const askedOn = route.peek();
  const run = houseRun(id) ?? (await arcade.readRun(id));
  // As after the first half of a double click.
  if (route.peek() !== askedOn) return;
  if (run === null) throw new Refusal(MISSING);
  // Refuses here, on the list, a run that the viewer could not show.
  openRun(run);
  open({ name: 'replay', run });
}

export async function exportRun(id: string): Promise<void> {
  if (await arcade.exportRun(id)) notify('The run is exported.', 'good');
}

/** A list may be opened over a paused run. Left alive, that run would be stored a second time. */
function leaveIfLive(attempt: string): void {
  if (live.peek()?.launch.attempt.id === attempt) leaveRun();
}

export function continueRun(summary: RunSummary): void {
  const { game, attempt } = summary;
  leaveIfLive(attempt);
  open({
    name: 'checking',
    title: 'Finding your place',
    subject: findGame(game)?.name ?? game,
    async work(worker, onProgress) {
      await saver.whenAllSent();
      const stored = await arcade.readUnfinished(attempt);
      if (stored === null) throw new Refusal(MISSING);
      const { started } = stored;
      const run = openRun(stored.run);
      const { last, earlier, tracks } = await worker.resume(
        stored.run,
        started.fromTick,
        onProgress,
      );
      const { content } = run.plan.start;
      const recording = recordingUpTo(run, { ...last, content });
      const takenOver = earlier && { ...earlier, content };
      return () => {
        seatOwnersOf(summary);
        void startRun(run.plan, { ...started, recording, takenOver, tracks, continues: summary });
      };
    },
  });
}

/** It goes to History with its score so far, as if it had been continued and ended. */
export async function endUnfinished({ attempt }: RunSummary): Promise<void> {
  leaveIfLive(attempt);
  await saver.whenAllSent();
  const stored = await arcade.readUnfinished(attempt);
  if (stored) await arcade.saveRun(stored.run);
}

export function takeOver(run: OpenRun, state: BaseState): Promise<void> {
  const marks = run.plan.marks.filter((mark) => mark !== 'cup');
  return startRun(withMark({ ...run.plan, marks }, 'practice'), {
    recording: recordingUpTo(run, snapshotOf(state)),
    takenOver: state.tick > 0 ? snapshotOf(state) : undefined,
    fromTick: state.tick,
    keepsSeed: true,
    from: route.value,
  });
}

/** The same seed, picks and content, and where the game has ghosts, that run to race. */
export function beatRun(file: RunFile): Promise<void> {
  const game = requireGame(file.game);
  const played = planOf(file);
  const endless = endlessLives(played.start.setup.players.length);
  const plan = rematchPlan(game, played, { today: today(), endless });
  if (plan.daily !== played.daily) notify('That day is over, so this run is not for its board.');
  return startRun(plan, { keepsSeed: true, ghost: file.id });
}

function recordingUpTo({ file, game, plan, tape }: OpenRun, state: BaseState): Recording {
  return new Recording(game.rules, plan.start, state, tape, file.checkpoints).rewound(state);
}
