import { describe, expect, test } from 'vitest';
import { requireGame } from '#games/catalogue';
import { GAMES } from '#games/index';
import { bindingIn, rebind, rivalSlots, slotsOf, withoutOverrides } from './bindings';
import { cautionFor, reservedFor } from './commands';

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_id, game) => {
  test.each(['keys', 'pad', 'shared1'])('no default %s binding clashes', (scheme) => {
    const bindings = rivalSlots(game, scheme).flatMap((slot) => bindingIn({}, game, slot) ?? []);
    expect(bindings).toEqual([...new Set(bindings)]);
    expect(bindings.filter(reservedFor)).toEqual([]);
    expect(bindings.filter(cautionFor)).toEqual([]);
  });

  test('its touch controls fit on the screen', () => {
    expect(game.controls.touch.buttons.length).toBeLessThanOrEqual(3);
  });

  test('no action has more defaults than it has slots', () => {
    for (const { keys, pad, sharedKeys = [] } of Object.values(game.controls.actions)) {
      for (const defaults of [keys, pad, ...sharedKeys]) expect(defaults.length).toBeLessThan(3);
    }
  });
});

describe('rebinding', () => {
  const game = requireGame('void-striker');
  const up = { scheme: 'keys', action: 'up', place: 0 };

  test('a control that is taken swaps with the one that it replaces', () => {
    const { overrides, swapped } = rebind({}, game, up, 'KeyS');
    expect(swapped).toEqual({ scheme: 'keys', action: 'down', place: 0 });
    expect(slotsOf(overrides, game, 'keys', 'up')).toEqual(['KeyS', null]);
    expect(slotsOf(overrides, game, 'keys', 'down')).toEqual(['KeyW', null]);
  });

  test('the two halves of a shared keyboard clash with each other', () => {
    const invaders = requireGame('invaders');
    const theirs = bindingIn({}, invaders, { scheme: 'shared2', action: 'left', place: 0 });
    const { swapped } = rebind(
      {},
      invaders,
      { scheme: 'shared1', action: 'left', place: 0 },
      theirs,
    );
    expect(swapped.scheme).toBe('shared2');
  });

  test.each(['Escape', 'KeyP', 'Tab', 'KeyM', 'Pad9', 'Pad16', 'ControlLeft', 'CapsLock', ''])(
    '“%s” is refused with a reason',
    (binding) => {
      expect(rebind({}, game, up, binding)).toHaveProperty('reserved');
    },
  );

  test('a default gives way to a control that the player had already put elsewhere', () => {
    const overrides = { 'void-striker/keys/up': ['KeyB', null] };
    expect(slotsOf(overrides, game, 'keys', 'scene')).toEqual([null, null]);
  });

  test('a reset leaves other games alone', () => {
    const overrides = { 'void-striker/keys/up': ['KeyI', null], 'zombies/keys/up': ['KeyK', null] };
    expect(Object.keys(withoutOverrides(overrides, game))).toEqual(['zombies/keys/up']);
  });
});
