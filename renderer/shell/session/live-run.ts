import { signal } from '@preact/signals';
import type { Mark, RunFile } from '#formats/run';
import type { Recording } from '#engine/recording';
import type { BaseEvent, BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { withMark } from '#runs/plan';
import type { Ghost, Presentation } from '#stage/view';
import type { PlayOwner } from '../loop/live-play';
import { LivePlay } from '../loop/live-play';
import type { Route } from '../state/routes';
import { addTally } from '../state/unlocks';
import type { GhostRun } from './ghost';

export interface RunOptions {
  devices?: readonly string[];
  /** A run that is already under way. */
  recording?: Recording;
  /** Whether that is the game's suspended run. */
  continues?: boolean;
  attemptId?: string;
  /** Asked afresh for each attempt, since the best run may have changed. */
  findGhost?: () => Promise<RunFile | null>;
  /** Gives every attempt the same seed. Daily and workshop runs always have that. */
  keepsSeed?: boolean;
  /** Where leaving the run leads, if not to the lobby. */
  from?: Route;
}

/** A run once it has been handed to the main process. */
export interface Filing {
  run: RunFile;
  saved: boolean;
  isNew: boolean;
}

/** A run that people are playing. */
export class LiveRun implements PlayOwner {
  readonly play: LivePlay;
  readonly plan;
  readonly attemptId;
  readonly filing = signal<Filing | null>(null);
  /** Whether the game's one suspended run is this one. */
  ownsSlot: boolean;
  ghostRun: GhostRun | null = null;
  /** Each is called when the run is put away. */
  readonly endings: (() => void)[] = [];

  constructor(
    readonly game: Game,
    presentation: Presentation,
    plan: Plan,
    readonly recording: Recording,
    readonly options: RunOptions,
  ) {
    this.attemptId = options.attemptId ?? crypto.randomUUID().replaceAll('-', '').slice(-16);
    this.ownsSlot = options.continues ?? false;
    this.plan = signal(plan);
    this.play = new LivePlay(game, presentation, recording, this, options.devices);
  }

  get state(): BaseState {
    return this.recording.state;
  }

  mark(mark: Mark): void {
    this.plan.value = withMark(this.plan.value, mark);
  }

  hear(event: BaseEvent): void {
    const counted = this.game.tally(event);
    if (counted) addTally(this.game.id, counted.tally, counted.amount);
  }

  ghostAt(tick: number): Ghost<BaseState> | null {
    return this.ghostRun?.at(tick) ?? null;
  }

  dispose(): void {
    for (const end of this.endings) end();
    this.play.dispose();
    this.ghostRun?.dispose();
  }
}
