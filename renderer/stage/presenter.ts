import type { Point } from '#engine/geometry';
import type { BaseEvent, BaseState } from '#engine/rules';
import { Jolts } from './jolts';
import type { Painter } from './painter';
import type { Speaker } from './sound/speaker';
import type { Comfort, Frame, Ghost, Placement, Presentation, View } from './view';

/** Whatever can be shown: live play, a replay, a demo, a preview or a test's bot. */
export interface TickSource {
  readonly state: BaseState;
  /** Runs one tick, or none if the run is over or waiting. */
  step(emit: (event: BaseEvent) => void): void;
  readonly pointer?: Point | null;
  readonly ghost?: Ghost<BaseState> | null;
  rumble?(player: number, strength: number): void;
  /** Draws last of all. */
  drawOver?(painter: Painter, field: Placement): void;
}

export interface Look {
  /** How far the frame lies between the last two ticks. */
  blend: number;
  /** How much of the view's shake to show, from 0 to 1. */
  shake: number;
  comfort: Comfort;
  showsXray: boolean;
}

/** Joins a source of ticks to a game's view. It knows no page and no clock, so all can share it. */
export class Presenter {
  private readonly view: View;
  private readonly jolts = new Jolts();
  /** False while the state stands still, when blending would make things tremble. */
  private isMoving = false;

  constructor(
    presentation: Presentation,
    private readonly source: TickSource,
    speaker: Speaker,
  ) {
    this.view = presentation.createView({
      speaker,
      shake: (strength) => this.jolts.shake(strength),
      hitStop: () => this.jolts.hitStop(),
      rumble: (player, strength) => source.rumble?.(player, strength),
    });
    this.reset();
  }

  /** Call it when the source has jumped. */
  reset(): void {
    this.view.reset(this.source.state);
    this.jolts.clear();
    this.standStill();
  }

  standStill(): void {
    this.isMoving = false;
  }

  /** One tick of real time, which hit-stop may swallow. */
  passTick(): void {
    if (this.jolts.allowsTick()) this.step();
    else this.standStill();
  }

  /** The view hears of events after the step, so that a fault in it cannot leave half a tick. */
  step(): void {
    const { source } = this;
    const events: BaseEvent[] = [];
    const before = source.state.tick;
    source.step((event) => events.push(event));
    this.isMoving = source.state.tick !== before;
    this.view.afterTick(source.state, events);
  }

  draw(painter: Painter, { blend, shake, comfort, showsXray }: Look): void {
    const { state, pointer = null, ghost = null } = this.source;
    const frame: Frame = {
      painter,
      blend: this.isMoving ? blend : 1,
      shake: this.jolts.offset(painter.height, shake),
      comfort,
      pointer,
      ghost,
    };
    painter.setCamera(0, 0);
    this.view.draw(state, frame);
    if (showsXray) {
      painter.setCamera(0, 0);
      this.view.drawXray(state, frame);
    }
    if (!this.source.drawOver) return;
    painter.setCamera(0, 0);
    this.source.drawOver(painter, this.view.placement?.(state, frame) ?? { x: 0, y: 0, scale: 1 });
  }
}
