// What every game does with an event, besides showing it.
import type { BaseEvent } from '#engine/rules';
import { panAt } from './sound/speaker';
import type { Feedback } from './view';

/** An event is heard from where it happened, or from the middle if it has no place. */
export function panOf(event: BaseEvent & { x?: number }, fieldWidth: number): number {
  return event.x === undefined ? 0 : panAt(event.x, fieldWidth);
}

/** A player has been hit: the screen shakes, their pad rumbles, and time catches. */
export function feelBlow(feedback: Feedback, player: number, shake: number, rumble: number): void {
  feedback.shake(shake);
  feedback.rumble(player, rumble);
  feedback.hitStop();
}
