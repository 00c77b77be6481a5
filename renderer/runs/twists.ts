// A twisted run names its twist in its setup, and carries the changed content like any other run.
import type { Twist } from '#engine/twist';
import type { Game } from '#games/game';

/** Only the default mode has any. */
export function twistsOf({ twists = [], rules }: Game, mode: string): readonly Twist[] {
  return mode === Object.keys(rules.modes)[0] ? twists : [];
}

export function twistNamed(game: Game, mode: string, id: unknown): Twist | undefined {
  return twistsOf(game, mode).find((twist) => twist.id === id);
}

/** A mode's present content under a twist, or under none. Undefined if it has no such twist. */
export function twistedContent(game: Game, mode: string, id: string | undefined): unknown {
  const { content } = game.rules.modes[mode];
  return id === undefined ? content : twistNamed(game, mode, id)?.change(content);
}
