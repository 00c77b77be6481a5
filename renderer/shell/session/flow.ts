// What the screens can do to the live run, and where each of those leads.
import { batch, signal } from '@preact/signals';
import type { RunSummary } from '#formats/run';
import type { Started } from '#formats/unfinished';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { Recording } from '#engine/recording';
import { snapshotOf } from '#engine/rules';
import { requireGame } from '#games/catalogue';
import { nextPlan } from '#runs/again';
import type { Plan } from '#runs/plan';
import { prepareSounds } from '../sound/preparing';
import { rewindMusic } from '../sound/speaker';
import { sweepMemory } from '../speed-tricks';
import { withLastPaints } from '../state/locks';
import { notify, withdrawNotices } from '../state/notices';
import { endlessLives, peopleFor, withAssists } from '../state/people';
import type { Route } from '../state/routes';
import { back, isInRun, open, route, startOver } from '../state/routes';
import { changeProgress } from '../state/belongings';
import { presentationOf } from '../ui/art';
import { today } from '../ui/format';
import type { Launch } from './live-run';
import { LiveRun } from './live-run';

export const live = signal<LiveRun | null>(null);

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

function freshAttemptId(): string {
  return [freshSeed(), freshSeed()].map((half) => half.toString(16).padStart(8, '0')).join('');
}

interface RunOptions
  extends
    Partial<Started>,
    Partial<Pick<Launch, 'recording' | 'takenOver' | 'tracks' | 'isRehearsal' | 'cupTry'>> {
  /** The unfinished run that this goes on with. */
  continues?: RunSummary;
  from?: Route;
}

/** Any run that was being played is kept, to be continued. */
export async function startRun(wanted: Plan, options: RunOptions = {}): Promise<void> {
  const { recording, takenOver, tracks, continues, from, isRehearsal, cupTry, ...started } =
    options;
  const game = requireGame(wanted.game);
  const plan = recording || cupTry ? wanted : withLastPaints(game, wanted);
  const presentation = await presentationOf(game);
  closeRun();
  const run = new LiveRun(game, presentation, {
    // A run that is only looked at and left again must keep its board, so play marks that one.
    plan: continues ? plan : withAssists(game, plan),
    attempt: cupTry?.attempt ?? {
      id: continues?.attempt ?? freshAttemptId(),
      ...peopleFor(plan, continues),
    },
    started: { ...DEFAULT_STARTED, ...started },
    isContinued: continues !== undefined,
    isRehearsal,
    recording: recording ?? new Recording(game.rules, plan.start),
    takenOver,
    tracks,
    from,
    cupTry,
  });
  rewindMusic();
  void prepareSounds(presentation);
  changeProgress({ lastGame: game.id });
  batch(() => {
    live.value = run;
    showRun('playing');
  });
  const end = isRehearsal ? leaveRun : () => showRun('results');
  run.onClose(run.play.phase.subscribe((phase) => phase === 'ended' && end()));
  run.onClose(isInRun.subscribe((isIn) => isIn || leftRun()));
}

function showRun(name: 'playing' | 'results'): void {
  startOver(...wayBack(), { name });
}

function leftRun(): void {
  closeRun();
  sweepMemory();
}

export function closeRun(): void {
  const run = live.peek();
  live.value = null;
  run?.close();
}

/** The screens between the lobby and this run. */
export function wayBack(): Route[] {
  const from = live.peek()?.launch.from;
  if (!from) return [];
  return 'way' in from ? [...from.way, from] : [from];
}

export function pause(): void {
  const run = live.peek();
  if (run === null || route.peek().name !== 'playing') return;
  if (run.play.phase.peek() === 'playing') open({ name: 'paused' });
  else endRun();
}

/** For the pause key and button. From a rehearsal they go straight back to the editor. */
export function pauseOrLeave(): void {
  if (live.peek()?.launch.isRehearsal) leaveRun();
  else pause();
}

/** Leaves the run's screens. An unfinished run is kept, to be continued. */
export function leaveRun(): void {
  startOver(...wayBack());
}

export function endRun(): void {
  withdrawNotices('seats');
  const run = live.peek();
  if (run) run.play.phase.value = 'ended';
}

/** Goes back to play. It asks first if the X-ray would take the run off its board. */
export function toggleXray(): void {
  const run = live.peek();
  if (run === null) return;
  if (run.launch.cupTry) return notify('There is no X-ray in a cup, but the replay has it.');
  const toggle = (): void => {
    run.play.toggleXray();
    while (route.peek().name !== 'playing' && isInRun.peek()) back();
  };
  const { stage, plan } = run.session;
  if (stage.peek() !== 'playing' || plan.peek().marks.length > 0) return toggle();
  open({
    name: 'confirm',
    question: 'Use the X-ray?',
    detail:
      'It shows what the game hides and can stop time, so this run will go on the assisted board. In a replay it costs nothing.',
    verb: 'Use X-ray',
    act: toggle,
  });
}

/** Restart, and Play again. */
export async function playAgain(): Promise<void> {
  const run = live.peek();
  if (run === null) return;
  const { game, session, launch } = run;
  const { started } = session;
  const { takenOver, from, isRehearsal } = launch;
  const played = session.plan.peek();
  const plan = nextPlan(game, played, started, {
    seed: freshSeed(),
    today: today(),
    endless: endlessLives(played.start.setup.players.length),
  });
  if (played.daily !== null && plan.daily !== null && plan.daily !== played.daily) {
    notify('It is a new day, so this is today’s challenge.');
  }
  session.abandon();
  const recording = takenOver && launch.recording.rewound(snapshotOf(takenOver));
  await startRun(plan, { ...started, recording, takenOver, from, isRehearsal });
}
