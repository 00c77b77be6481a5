import type { Scheme, Settings } from '#formats/settings';
import type { Binding } from '#engine/controls';
import type { Game } from '#games/game';
import { reservedFor } from './commands';

export type Overrides = Settings['bindings'];
export type Slots = Overrides[string];

export const SHARED_SCHEMES = ['shared1', 'shared2'] as const satisfies Scheme[];

export function canShareKeyboard(game: Game): boolean {
  return Object.values(game.controls.actions).every(({ sharedKeys }) => sharedKeys !== undefined);
}

export function slotsOf(overrides: Overrides, game: Game, scheme: Scheme, action: string): Slots {
  const key = `${game.id}/${scheme}/${action}`;
  if (key in overrides) return overrides[key];
  const { keys, pad, sharedKeys = [[], []] } = game.controls.actions[action];
  const defaults = { keys, pad, shared1: sharedKeys[0], shared2: sharedKeys[1] }[scheme];
  // An action that a game has gained must not take a control that the player had put elsewhere.
  const taken = chosenControls(overrides, game, scheme);
  const free = (binding?: Binding): Binding | null =>
    binding === undefined || taken.includes(binding) ? null : binding;
  return [free(defaults.at(0)), free(defaults.at(1))];
}

/** Those of an action that the game no longer has are free again. */
function chosenControls(overrides: Overrides, game: Game, scheme: Scheme): Slots[number][] {
  return Object.keys(overrides).flatMap((key) => {
    const [id, itsScheme, action] = key.split('/');
    const isRival = id === game.id && rivalSchemes(scheme).includes(itsScheme as Scheme);
    return isRival && action in game.controls.actions ? overrides[key] : [];
  });
}

function rivalSchemes(scheme: Scheme): readonly Scheme[] {
  return scheme.startsWith('shared') ? SHARED_SCHEMES : [scheme];
}

export interface Slot {
  scheme: Scheme;
  action: string;
  place: 0 | 1;
}

/** Every slot that is live at the same time as this scheme's. */
export function rivalSlots(game: Game, scheme: Scheme): Slot[] {
  return rivalSchemes(scheme).flatMap((each) =>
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
  const replaced = bindingIn(overrides, game, slot);
  const freed = rival ? withBinding(overrides, game, rival, replaced) : overrides;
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

/** One person lays out both halves of a shared keyboard, or two players could claim one key. */
export function withSharedKeysOf(own: Overrides, host: Overrides): Overrides {
  const isShared = ([key]: [string, Slots]): boolean => key.includes('/shared');
  return Object.fromEntries([
    ...Object.entries(own).filter((entry) => !isShared(entry)),
    ...Object.entries(host).filter(isShared),
  ]);
}
