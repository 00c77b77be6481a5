import { effect } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Mark, RunFile } from '#formats/run';
import type { Recording } from '#engine/recording';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import type { Tracks } from '#runs/feat-tracker';
import type { Attempt } from '#runs/writing';
import type { Ghost, Presentation } from '#stage/view';
import type { PlayOwner } from '../loop/live-play';
import { LivePlay } from '../loop/live-play';
import type { Who } from '../state/belongings';
import { lineup } from '../state/lineup';
import type { Route } from '../state/routes';
import { route } from '../state/routes';
import { arcade, isFocused } from '../state/store';
import { addTally, saveTallies } from '../state/unlocks';
import { findGhost, GhostRun } from './ghost';
import { LiveFeats } from './live-feats';
import type { Beginning } from './run-session';
import { RunSession } from './run-session';
import { saver } from './saving';

const AUTOSAVE_MS = 5000;

/** A try at a round of a cup. It cannot be restarted or continued. */
export interface CupTry {
  attempt: Attempt;
  /** In place of the usual results. */
  Results: ComponentType<{ run: LiveRun }>;
}

export interface Launch extends Beginning {
  recording: Recording;
  /** In practice, the state that was taken over. */
  takenOver?: BaseState;
  /** How near to each feat the part that is already recorded came. */
  tracks?: Tracks;
  /** Where leaving the run leads, if not to the lobby. */
  from?: Route;
  cupTry?: CupTry;
}

/** Joins a run's session to the page: its play, its ghost, the timer and the screen. */
export class LiveRun implements PlayOwner {
  readonly play: LivePlay;
  readonly session: RunSession;
  readonly feats: LiveFeats;

  private ghost: GhostRun | null = null;
  private readonly closing = new AbortController();

  constructor(
    readonly game: Game,
    presentation: Presentation,
    readonly launch: Launch,
  ) {
    this.play = new LivePlay(game, presentation, launch.recording, this, launch.started.devices);
    this.session = new RunSession(saver, this.play, launch);
    this.feats = new LiveFeats({
      game,
      attempt: launch.attempt.id,
      plan: () => this.session.plan.peek(),
      people: this.people,
      tracks: launch.tracks,
    });

    const timer = setInterval(() => this.session.autosave(), AUTOSAVE_MS);
    this.onClose(() => clearInterval(timer));
    this.onClose(effect(() => this.followScreen()));
    this.onClose(this.play.phase.subscribe((phase) => phase !== 'playing' && this.finish()));
    void findGhost(game, launch).then((run) => this.race(run));
  }

  mark(mark: Mark): void {
    this.session.mark(mark);
  }

  hear(event: BaseEvent): void {
    const counted = this.game.tally(event);
    if (counted) addTally(this.game.id, counted.tally, counted.amount, this.people);
    this.feats.hear(event);
  }

  afterTick(state: BaseState): void {
    this.feats.afterTick(state);
  }

  ghostAt(tick: number): Ghost<BaseState> | null {
    return this.ghost?.at(tick) ?? null;
  }

  onClose(stop: () => void): void {
    this.closing.signal.addEventListener('abort', stop);
  }

  /** A run that is still being played is kept, to be continued. A try at a cup ends. */
  close(): void {
    if (this.launch.cupTry) this.session.finish();
    this.session.suspend();
    this.closing.abort();
    this.play.dispose();
    this.ghost?.dispose();
    saveTallies();
    void arcade.setPlaying(false);
  }

  /** What happens in a run counts for everyone in it. */
  private get people(): Who[] {
    return lineup.peek().slice(0, this.launch.plan.start.setup.players.length);
  }

  private finish(): void {
    if (this.session.stage.peek() !== 'playing') return;
    this.session.finish();
    this.play.isFrozen.value = false;
    saveTallies();
  }

  private race(run: RunFile | null): void {
    if (run && !this.closing.signal.aborted) this.ghost = new GhostRun(run);
  }

  private followScreen(): void {
    const { loop, isFrozen } = this.play;
    const { name } = route.value;
    const isPlaying = name === 'playing' && !isFrozen.value;
    loop.speed = this.play.speed.value;
    loop.setRunning(isPlaying || (name === 'results' && isFocused.value));
    loop.redraw();
    void arcade.setPlaying(isPlaying);
  }
}
