import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { holdsRecords } from '#engine/content-checking';
import { CHANNELS } from '#engine/input';
import { between, chance, pick, seedRandom, wholeBetween } from '#engine/random';
import { partsOf, recordsAt } from '#engine/knobs';
import { problemsOf } from '#runs/content';
import { buildStart } from '#runs/setup';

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

/** Content with some of its values changed, within bounds and with the bounds themselves likely. */
export function alteredContent(root, content, seed) {
  const random = seedRandom(seed);
  const share = pick(random, [0.02, 0.2, 1]);
  const alter = (knob, value) => {
    if (knob.kind === 'table' || knob.kind === 'group' || knob.kind === 'either') {
      const parts = partsOf(knob, value).map((part) => [part.key, alter(part.knob, part.value)]);
      if (knob.kind !== 'table') return { ...value, ...Object.fromEntries(parts) };
      const rows = parts.map(([, row]) => row);
      // Records stay, since other parts name them.
      if (holdsRecords(knob) || rows.length === 0 || !chance(random, share)) return rows;
      const length = pick(random, [knob.minRows, knob.maxRows]);
      return Array.from({ length }, (_, place) => rows[place % rows.length]);
    }
    return chance(random, share) ? anyValue(knob, value) : value;
  };
  const anyValue = (knob, value) => {
    if (knob.kind === 'toggle') return chance(random, 0.5);
    if (knob.kind === 'oneOf') return pick(random, knob.values);
    if (knob.kind === 'reference') return pick(random, recordsAt(content, knob.list)).id;
    if (knob.kind !== 'number') return value;
    const inside = (knob.whole ? wholeBetween : between)(random, knob.min, knob.max);
    return pick(random, [knob.min, knob.max, inside]);
  };
  return alter(root, content);
}

/** The first altered content that still makes sense. */
export function oddContent(game, { content, setup }) {
  for (let seed = 1; ; seed++) {
    const odd = alteredContent(game.rules.content, content, seed);
    if (!isDeepStrictEqual(odd, content) && problemsOf(game, odd, setup).length === 0) return odd;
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
