import { expect, test } from 'vitest';
import { MAX_CREATIONS } from '#formats/limits';
import { GAMES } from '#games/index';
import { openVariant, packVariant } from '#runs/variants';
import { planSaving } from './variants';

const [game] = GAMES;
const { mode, content } = game.variants[0];
const stored = (name, owner = game.id) => ({
  id: `${owner}/${name}`,
  body: { ...packVariant(game, { name, mode, content: {} }), game: owner },
});

test('a name replaces this game’s variant of that name, in any case, and no other game’s', () => {
  const all = [stored('Fast', 'other'), stored('Fast'), stored('Slow')];
  expect(planSaving(game, all, { name: 'FAST', mode, content })).toEqual({
    replaced: all[1],
    body: packVariant(game, { name: 'FAST', mode, content }),
  });
});

test.each(['', game.variants[0].name])('the name "%s" is refused', (name) => {
  expect(planSaving(game, [], { name, mode, content })).toHaveProperty('refusal');
});

test('at the limit a new name is refused with the reason, and an old one still saves', () => {
  const all = Array.from({ length: MAX_CREATIONS }, (_, place) => stored(`V${place}`));
  expect(planSaving(game, all.slice(1), { name: 'New', mode, content }).replaced).toBeNull();
  expect(planSaving(game, all, { name: 'New', mode, content }).refusal).toContain('500');
  expect(planSaving(game, all, { name: 'V1', mode, content }).replaced).toBe(all[1]);
});

test('a stored variant that does not fit the game is not played', () => {
  const good = packVariant(game, { name: 'Good', mode, content });
  expect(openVariant(game, good).content).toEqual(content);
  expect(openVariant(game, stored('Empty').body)).toBeNull();
  expect(openVariant(game, { ...good, mode: 'constructor' })).toBeNull();
});
