import { signal } from '@preact/signals';
import type { Saved } from '#formats/bridge';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Mark, RunSummary } from '#formats/run';
import { summarise } from '#formats/run';
import type { Started } from '#formats/unfinished';
import type { Recording } from '#engine/recording';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { withMark } from '#runs/plan';
import type { Attempt, Draft } from '#runs/writing';
import { draftOf } from '#runs/writing';
import type { RunSaver } from './run-saver';

/** A run that is restarted sooner than this, with nothing gained, was a false start. */
export const FALSE_START_TICKS = 10 * TICKS_PER_SECOND;

/** What a session reads of the game in progress. */
export interface Play {
  readonly game: Game;
  readonly recording: Recording;
  /** False after an exception in the rules, which may have left half a tick. */
  readonly isWhole: boolean;
  readonly devices: readonly string[];
}

export interface Beginning {
  plan: Plan;
  attempt: Attempt;
  started: Started;
  /** Whether the store already holds this attempt as an unfinished run. */
  isContinued: boolean;
  /** A try from a level editor, which is never stored. */
  isRehearsal?: boolean;
}

/**
 * ```
 * playing ── finish ──▶ finished    in History, and on its board
 *         ── suspend ─▶ suspended   unfinished, for a later session to continue
 *         ── abandon ─▶ finished, or discarded if it was a false start
 * ```
 * Only a run that is playing can change stage, so no run is stored twice.
 */
export type Stage = 'playing' | 'suspended' | 'finished' | 'discarded';

/** `failed` becomes `saved` when the store's next try works. */
export type SaveState = 'saving' | 'saved' | 'failed';

/** The life of one run, from the moment that it is started or continued until it is put away. */
export class RunSession {
  readonly stage = signal<Stage>('playing');
  readonly plan;
  /** The finished run, once it has been packed and so has its id. */
  readonly finished = signal<RunSummary | null>(null);
  /** Of the finished run, with its latest name. */
  readonly saveState = signal<SaveState>('saving');

  private readonly first: { tick: number; rank: string };
  /** What `changes` gave at the last autosave, or at the beginning. */
  private savedChanges: string;
  private latestWrite: Promise<Saved> | null = null;

  constructor(
    private readonly saver: RunSaver,
    private readonly play: Play,
    private readonly beginning: Beginning,
  ) {
    this.plan = signal(beginning.plan);
    this.first = { tick: this.tick, rank: this.rank };
    this.savedChanges = this.changes;
  }

  get started(): Started {
    return { ...this.beginning.started, devices: [...this.play.devices] };
  }

  mark(mark: Mark): void {
    if (this.isPlaying) this.plan.value = withMark(this.plan.peek(), mark);
  }

  autosave(): void {
    const { isPlaying, play, changes, started } = this;
    if (this.beginning.isRehearsal) return;
    if (!isPlaying || !play.isWhole || !this.hasBegun || changes === this.savedChanges) return;
    this.savedChanges = changes;
    void this.saver.sendPacked(this.draft(), (store, run) => store.saveUnfinished(run, started));
  }

  /** A run that was broken in mid-tick stays as it was at its last autosave. */
  suspend(): void {
    if (!this.isPlaying) return;
    if (this.play.isWhole && this.play.recording.isOver) return this.finish();
    this.autosave();
    this.stage.value = 'suspended';
  }

  finish(): void {
    if (!this.isPlaying) return;
    if (!this.play.isWhole) return this.suspend();
    if (this.beginning.isRehearsal) return void (this.stage.value = 'discarded');
    const write = this.saver.sendPacked(this.draft(), (store, run) => {
      const answer = store.saveRun(run);
      this.finished.value = summarise(run);
      return answer;
    });
    this.stage.value = 'finished';
    void this.follow(write);
  }

  /** For a run that gives way to another attempt. */
  abandon(): void {
    if (!this.isPlaying) return;
    if (!this.isFalseStart) return this.finish();
    this.stage.value = 'discarded';
    void this.saver.send((store) => store.dropUnfinished(this.beginning.attempt.id));
  }

  rename(name: string): void {
    if (this.stage.peek() !== 'finished') return;
    // By its turn the run has been packed, unless packing failed.
    const write = this.saver.send(async (store) => {
      const run = this.finished.peek();
      return run ? store.renameRun(run.id, name) : { saved: false };
    });
    void this.follow(write);
  }

  private async follow(write: Promise<Saved>): Promise<void> {
    this.latestWrite = write;
    if (this.saveState.peek() === 'saved') this.saveState.value = 'saving';
    const { saved } = await write;
    const show = (state: SaveState): void => {
      if (this.latestWrite === write) this.saveState.value = state;
    };
    show(saved ? 'saved' : 'failed');
    const run = this.finished.peek();
    if (!saved && run && this.latestWrite === write)
      this.saver.onceSaved(run.id, () => show('saved'));
  }

  private draft(): Draft {
    const { game, recording } = this.play;
    return draftOf(game, this.plan.peek(), recording, this.beginning.attempt);
  }

  private get isPlaying(): boolean {
    return this.stage.peek() === 'playing';
  }

  private get tick(): number {
    return this.play.recording.state.tick;
  }

  private get rank(): string {
    return String(this.play.game.rules.status(this.play.recording.state).rank);
  }

  private get changes(): string {
    return JSON.stringify([this.tick, this.plan.peek().marks, this.play.devices]);
  }

  private get hasBegun(): boolean {
    return this.beginning.isContinued || this.tick > this.first.tick;
  }

  private get isFalseStart(): boolean {
    const isBrief = this.tick - this.first.tick < FALSE_START_TICKS;
    const isUnchanged = this.rank === this.first.rank && !this.play.recording.isOver;
    return !this.beginning.isContinued && isBrief && isUnchanged;
  }
}
