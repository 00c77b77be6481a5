// Packing and re-simulating runs take too long for the thread that draws the frames.
import type { BaseState } from '#engine/rules';
import { snapshotOf } from '#engine/rules';
import { Snapshots } from '#engine/snapshots';
import type { CupFile } from '#formats/cup-text';
import { readCupFile } from '#formats/cup-text';
import type { Result, RunFile } from '#formats/run';
import { readRunBytes } from '#formats/run-text';
import type { OpenRun, Watcher } from '#runs/checking';
import { asGuest, openRun, verifyRun } from '#runs/checking';
import { checkHandIn } from '#runs/cups/hand-ins';
import { checkCup } from '#runs/cups/rounds';
import type { Tracks } from '#runs/feat-tracker';
import { FeatTracker } from '#runs/feat-tracker';
import { playRung } from '#runs/house';
import { playsItsLevel } from '#runs/levels';
import type { Plan } from '#runs/plan';
import { packRun } from '#runs/writing';
import { Pacer } from './pacing';
import { advanceTrial, beginTrial } from './trial-jobs';

export interface Milestone {
  tick: number;
  label: string;
  kind: 'progress' | 'setback';
}

export interface WorkProgress {
  /** From 0 to 1. */
  share: number;
  /** Its state comes without its content, which the page already has. */
  snapshot?: { state: BaseState; bytes: number };
  milestones?: Milestone[];
}

export type OnProgress = (progress: WorkProgress) => unknown;

const PROGRESS_MS = 100;

function verify(run: OpenRun, onProgress: OnProgress, watcher?: Watcher): BaseState {
  let toldAt = performance.now();
  return verifyRun(run, {
    onEvent: (event, state) => watcher?.onEvent(event, state),
    onTick(state) {
      watcher?.onTick(state);
      const { tick } = state;
      if (tick % 16 !== 0 || performance.now() - toldAt < PROGRESS_MS) return;
      toldAt = performance.now();
      onProgress({ share: tick / run.tape.ticks });
    },
  });
}

export interface Resumed {
  last: BaseState;
  earlier?: BaseState;
  /** How near it has come to each feat. */
  tracks: Tracks;
}

/** Verifies a run. Gives its last state, and the one at `earlierTick` if that is after the start. */
function resume(file: RunFile, earlierTick: number, onProgress: OnProgress): Resumed {
  let earlier: BaseState | undefined;
  const run = openRun(file);
  const tracker = new FeatTracker(run.game, run.plan);
  const last = verify(run, onProgress, {
    onEvent: (event) => tracker.hear(event),
    onTick(state) {
      tracker.afterTick(state);
      if (state.tick === earlierTick) earlier = snapshotOf(state);
    },
  });
  return { last, earlier, tracks: tracker.tracks };
}

/** Verifies a run, with snapshots and milestones in its progress. */
async function index(file: RunFile, onProgress: OnProgress): Promise<BaseState> {
  const run = openRun(file);
  const milestones: Milestone[] = [];
  // Thins out in step with the page's snapshots, so that none is sent only to be dropped.
  const sent = new Snapshots(null);
  let lastReport: unknown;
  const lastState = verifyRun(run, {
    onEvent(event, state) {
      const milestone = run.game.milestone(event);
      if (milestone) milestones.push({ ...milestone, tick: state.tick });
    },
    onTick(whole) {
      if (whole.tick !== sent.dueTick && whole.tick !== run.tape.ticks) return;
      const state = { ...whole, content: null };
      // The length of its JSON is a fair guess at the memory that it takes.
      const bytes = JSON.stringify(state).length;
      sent.keep(null, bytes);
      lastReport = onProgress({
        share: state.tick / run.tape.ticks,
        snapshot: { state, bytes },
        milestones: milestones.splice(0),
      });
    },
  });
  // Progress has a channel of its own, and the answer must not overtake it.
  await lastReport;
  return lastState;
}

const pacer = new Pacer();

/** What the worker can be asked. */
export const jobs = {
  pack: packRun,
  /** Reads and verifies a file from outside, and gives the run as it should be stored. */
  async admit(bytes: Uint8Array, onProgress: OnProgress): Promise<RunFile> {
    const run = openRun(readRunBytes(bytes));
    const isTrueLevel = await playsItsLevel(run.game, run.plan);
    return asGuest(run, verify(run, onProgress), isTrueLevel);
  },
  beginTrial,
  advanceTrial,
  async readCupFile(bytes: Uint8Array): Promise<CupFile> {
    const file = readCupFile(bytes);
    if (file.kind === 'cup') await checkCup(file);
    return file;
  },
  checkHandIn,
  resume,
  index,
  playRung: (plan: Plan, rung: number, below: Result | null) =>
    pacer.finish(playRung(plan, rung, below)),
  /** The share of a core that house bots may take from now on. */
  pace(share: number): void {
    pacer.share = share;
  },
};
export type Jobs = typeof jobs;
