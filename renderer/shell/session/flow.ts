// A live run's life: started, paused, ended, left.
import { batch, effect, signal, untracked } from '@preact/signals';
import { Recording } from '#engine/recording';
import { requireGame } from '#games/catalogue';
import type { Plan } from '#runs/plan';
import { retryPlan } from '#runs/plan';
import { prepareSounds, rewindMusic } from '../sound/speaker';
import type { Route } from '../state/routes';
import { isInRun, open, route, startOver } from '../state/routes';
import { arcade, changeProgress, isFocused, settings } from '../state/store';
import { addTally, ARCADE_SHELF, saveTallies } from '../state/unlocks';
import { presentationOf } from '../ui/art';
import { GhostRun } from './ghost';
import { abandon, file, suspend } from './keeper';
import type { RunOptions } from './live-run';
import { LiveRun } from './live-run';
import { sweepMemory } from './sweep-memory';

const AUTOSAVE_MS = 5000;

export const live = signal<LiveRun | null>(null);

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export async function startRun(plan: Plan, given: RunOptions = {}): Promise<void> {
  const game = requireGame(plan.game);
  const presentation = await presentationOf(game);
  retire();
  const recording = given.recording ?? new Recording(game.rules, plan.start);
  const run = new LiveRun(game, presentation, plan, recording, given);
  rewindMusic();
  prepareSounds(presentation);
  changeProgress({ lastGame: game.id });
  batch(() => {
    live.value = run;
    goToRun('playing');
  });
  run.endings.push(...tend(run));

  const ghost = await given.findGhost?.();
  if (ghost && live.value === run) run.ghostRun = new GhostRun(ghost);
}

function goToRun(name: 'playing' | 'results'): void {
  startOver(...wayBack(), { name });
}

/** The screens between the lobby and this run. */
export function wayBack(): Route[] {
  const from = live.peek()?.options.from;
  return from ? [from] : [];
}

/** Keeps the loop, the disk and the screens in step with a run. Returns the ways to stop. */
function tend(run: LiveRun): (() => void)[] {
  let savedTick = run.state.tick;
  const autosave = (): void => {
    if (run.play.phase.peek() !== 'playing' || run.state.tick === savedTick) return;
    savedTick = run.state.tick;
    suspend(run);
  };
  const timer = setInterval(autosave, AUTOSAVE_MS);
  let isFiled = false;
  return [
    () => clearInterval(timer),
    effect(() => {
      const { name } = route.value;
      const isPlaying = name === 'playing' && !run.play.isFrozen.value;
      run.play.loop.speed = settings.value.gameSpeed;
      run.play.loop.setRunning(isPlaying || (name === 'results' && isFocused.value));
      run.play.loop.redraw();
      void arcade.setPlaying(isPlaying);
    }),
    run.play.phase.subscribe((phase) => {
      if (phase !== 'playing' && !isFiled) {
        isFiled = true;
        run.play.isFrozen.value = false;
        file(run);
        addTally(ARCADE_SHELF, 'runs', 1);
        saveTallies();
      }
      if (phase === 'ended') goToRun('results');
    }),
    effect(() => {
      if (isInRun.value) return;
      untracked(retire);
      setTimeout(sweepMemory);
    }),
  ];
}

export function pause(): void {
  const run = live.peek();
  if (run === null || route.peek().name !== 'playing') return;
  if (run.play.phase.peek() === 'playing') open({ name: 'paused' });
  else endRun();
}

/** Leaves the run's screens. An unfinished run is kept, to be continued. */
export function leaveRun(): void {
  startOver(...wayBack());
}

export function endRun(): void {
  const run = live.peek();
  if (run) run.play.phase.value = 'ended';
}

export async function playAgain(): Promise<void> {
  const run = live.peek();
  if (run === null) return;
  if (run.play.phase.peek() === 'playing') abandon(run);
  close(run);
  const plan = run.plan.peek();
  const { findGhost, keepsSeed, from } = run.options;
  const { seating } = run.play.players;
  const isFixed = keepsSeed === true || plan.daily !== null || plan.marks.includes('workshop');
  const next = retryPlan(run.game, plan, isFixed ? plan.start.seed : freshSeed());
  await startRun(next, { devices: run.play.devices, findGhost, keepsSeed, from });
}

/** Puts the live run away, if there is one. An unfinished run is kept, to be continued. */
export function retire(): void {
  const run = live.peek();
  if (run === null) return;
  if (run.play.phase.peek() === 'playing' && !suspend(run)) abandon(run);
  close(run);
  saveTallies();
}

function close(run: LiveRun): void {
  run.dispose();
  live.value = null;
  void arcade.setPlaying(false);
}
