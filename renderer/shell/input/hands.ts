// What one player's devices say, in terms of a game's actions.
import type { Binding } from '#engine/controls';
import type { Game } from '#games/game';
import type { Overrides } from './bindings';
import { slotsOf } from './bindings';
import { COMMANDS, directionOf } from './commands';
import type { Device } from './device';
import { touchScreen } from './device';
import type { Seat } from './seats';

/** What a press means among the cards of an offer. */
export type OfferCommand = 'left' | 'right' | 'up' | 'down' | 'confirm';

export function bindingsOf(
  overrides: Overrides,
  game: Game,
  seat: Seat,
  action: string,
): Binding[] {
  if (seat.device === touchScreen) return [action];
  return slotsOf(overrides, game, seat.scheme, action).filter((binding) => binding !== null);
}

/** The highest that `read` gives for any control that an action has at these seats. */
export function strongest(
  overrides: Overrides,
  game: Game,
  sources: readonly Seat[],
  action: string,
  read: (device: Device, binding: Binding) => number,
): number {
  let level = 0;
  for (const seat of sources) {
    if (seat.device === null) continue;
    for (const binding of bindingsOf(overrides, game, seat, action)) {
      level = Math.max(level, read(seat.device, binding));
    }
  }
  return level;
}

function isShared({ scheme }: Seat): boolean {
  return scheme.startsWith('shared');
}

/** The menus' own, unless two share the keyboard: then each has their game's main button. */
export function confirmBindings(overrides: Overrides, game: Game, seat: Seat): Binding[] {
  if (isShared(seat)) {
    const action = game.controls.touch.buttons.at(0) ?? game.controls.touch.leftStick.up;
    return action === undefined ? [] : bindingsOf(overrides, game, seat, action);
  }
  return COMMANDS.confirm.filter(
    (binding) => binding.startsWith('Pad') === (seat.scheme === 'pad'),
  );
}

/** The hand that moves a player also moves between their cards. */
export function offerCommandOf(
  overrides: Overrides,
  game: Game,
  seat: Seat,
  binding: Binding,
): OfferCommand | undefined {
  if (confirmBindings(overrides, game, seat).includes(binding)) return 'confirm';
  const moves = (['left', 'right', 'up', 'down'] as const).find((way) => {
    const action = game.controls.touch.leftStick[way];
    return action !== undefined && bindingsOf(overrides, game, seat, action).includes(binding);
  });
  return moves ?? (isShared(seat) ? undefined : directionOf(binding));
}
