import fc from 'fast-check';
import { CHANNELS } from '../../renderer/engine/input';
import { chance, seedRandom, wholeBetween } from '../../renderer/engine/random';
import { knobsOf } from '../../renderer/engine/tuning';
import { buildStart } from '../../renderer/games/setup';

/** Any start that the set-up screen can give for a mode. */
export function anyStart(game, mode) {
  const picks = fc.record(
    Object.fromEntries(
      game.setupFields.map(({ key, options }) => [
        key,
        fc.constantFrom(...options.map(({ value }) => value)),
      ]),
    ),
  );
  const endless = fc.array(fc.boolean(), {
    minLength: 1,
    maxLength: game.rules.modes[mode].maxPlayers,
  });
  return fc
    .tuple(fc.nat(), picks, picks, endless)
    .map(([seed, first, second, seats]) =>
      buildStart(game, seed, { mode, shared: first, players: [first, second] }, seats),
    );
}

/** Any tuning within a schema's bounds, with the bounds themselves made likely. */
export function anyTuning(schema) {
  return anyValue(knobsOf(schema));
}

function anyValue(knob) {
  switch (knob.kind) {
    case 'number': {
      const { min, max } = knob;
      const inside = knob.whole
        ? fc.integer({ min, max })
        : fc.nat(1000).map((step) => Math.min(max, min + ((max - min) * step) / 1000));
      return fc.oneof(fc.constant(min), fc.constant(max), inside);
    }
    case 'toggle':
      return fc.boolean();
    case 'oneOf':
      return fc.constantFrom(...knob.values);
    case 'table':
      return fc.array(anyValue(knob.row), { minLength: knob.minRows, maxLength: knob.maxRows });
    default:
      return fc.record(
        Object.fromEntries(Object.entries(knob.knobs).map(([key, part]) => [key, anyValue(part)])),
        { noNullPrototype: true },
      );
  }
}

/** A monkey at the controls: every channel jumps to any legal value now and then. */
export function monkey(seed, players) {
  const random = seedRandom(seed);
  const hands = Array.from({ length: players }, () => ({
    buttons: 0,
    moveX: 0,
    moveY: 0,
    aim: 0,
    choice: 0,
  }));
  return () =>
    hands.map((hand) => {
      for (const { name, min, max } of CHANNELS) {
        if (chance(random, 0.05)) hand[name] = wholeBetween(random, min, max);
      }
      const choice = chance(random, 0.02)
        ? wholeBetween(random, 1, chance(random, 0.8) ? 4 : 255)
        : 0;
      return { ...hand, choice };
    });
}

/** The path of the first value that is not plain, finite data, or null. */
export function findUnsound(value, path = 'state') {
  if (typeof value === 'number') return Number.isFinite(value) ? null : `${path} is ${value}`;
  if (typeof value === 'function') return `${path} is a function`;
  if (typeof value !== 'object' || value === null) return null;
  const isPlain =
    Array.isArray(value) ||
    ArrayBuffer.isView(value) ||
    Object.getPrototypeOf(value) === Object.prototype;
  if (!isPlain) return `${path} is not plain data`;
  for (const [key, part] of Object.entries(value)) {
    const fault = findUnsound(part, `${path}.${key}`);
    if (fault) return fault;
  }
  return null;
}
