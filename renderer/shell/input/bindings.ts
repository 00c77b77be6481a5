import type { Scheme, Settings } from '#formats/settings';
import type { Binding } from '#engine/controls';
import type { Game } from '#games/game';
import { reservedFor } from './commands';

type Overrides = Settings['bindings'];
export type Slots = Overrides[string];

export function canShareKeyboard(game: Game): boolean {
  return Object.values(game.controls.actions).every(({ sharedKeys }) => sharedKeys !== undefined);
}

export function slotsOf(overrides: Overrides, game: Game, scheme: Scheme, action: string): Slots {
  const key = `${game.id}/${scheme}/${action}`;
  if (key in overrides) return overrides[key];
  const { keys, pad, sharedKeys = [[], []] } = game.controls.actions[action];
  const defaults = { keys, pad, shared1: sharedKeys[0], shared2: sharedKeys[1] }[scheme];
  return [defaults.at(0) ?? null, defaults.at(1) ?? null];
}

export interface Slot {
  scheme: Scheme;
  action: string;
  place: 0 | 1;
}

/** Every slot that is live at the same time as this scheme's. */
export function rivalSlots(game: Game, scheme: Scheme): Slot[] {
  const schemes: Scheme[] = scheme.startsWith('shared') ? ['shared1', 'shared2'] : [scheme];
  return schemes.flatMap((each) =>
    Object.keys(game.controls.actions).flatMap((action) =>
      ([0, 1] as const).map((place) => ({ scheme: each, action, place })),
    ),
  );
}

export function bindingIn(overrides: Overrides, game: Game, slot: Slot): Binding | null {
  return slotsOf(overrides, game, slot.scheme, slot.action)[slot.place];
}

export function withBinding(
  overrides: Overrides,
  game: Game,
  { scheme, action, place }: Slot,
  binding: Binding | null,
): Overrides {
  const slots: Slots = [...slotsOf(overrides, game, scheme, action)];
  slots[place] = binding;
  return { ...overrides, [`${game.id}/${scheme}/${action}`]: slots };
}

export type Rebinding =
  | { reserved: string }
  /** `swapped` is the slot that had the control. It gets the one that was replaced. */
  | { overrides: Overrides; swapped: Slot | null };

export function rebind(overrides: Overrides, game: Game, slot: Slot, binding: Binding): Rebinding {
  const reserved = reservedFor(binding);
  if (reserved !== null) return { reserved };
  const rival = rivalSlots(game, slot.scheme).find(
    (other) => bindingIn(overrides, game, other) === binding,
  );
  const freed = rival
    ? withBinding(overrides, game, rival, bindingIn(overrides, game, slot))
    : overrides;
  const isOwn = rival?.action === slot.action && rival.scheme === slot.scheme;
  return {
    overrides: withBinding(freed, game, slot, binding),
    swapped: rival && !isOwn ? rival : null,
  };
}

export function withoutOverrides(overrides: Overrides, game: Game): Overrides {
  return Object.fromEntries(
    Object.entries(overrides).filter(([key]) => !key.startsWith(`${game.id}/`)),
  );
}
