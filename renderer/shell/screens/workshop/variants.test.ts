import { expect, test } from 'vitest';
import { MAX_VARIANTS, progressSchema } from '#formats/progress';
import { GAMES } from '#games/index';
import { openVariant, packVariant } from '#runs/variants';
import { withVariant } from './variants';

const [game] = GAMES;
const { mode, content } = game.variants[0];
const stored = (name, owner = game.id) => ({
  ...packVariant(game, { name, mode, content: {} }),
  game: owner,
});

test('a name replaces this game’s variant of that name, in any case, and no other game’s', () => {
  const all = [stored('Fast', 'other'), stored('Fast'), stored('Slow')];
  expect(withVariant(game, all, { name: 'FAST', mode, content })).toEqual({
    replaced: 'Fast',
    variants: [all[0], packVariant(game, { name: 'FAST', mode, content }), all[2]],
  });
});

test.each(['', game.variants[0].name])('the name "%s" is refused', (name) => {
  expect(withVariant(game, [], { name, mode, content })).toHaveProperty('refusal');
});

test('at the limit a new name is refused with the reason, and an old one still saves', () => {
  const all = Array.from({ length: MAX_VARIANTS - 1 }, (_, place) => stored(`V${place}`));
  const { variants } = withVariant(game, all, { name: 'Last', mode, content });
  expect(progressSchema.shape.variants.parse(variants)).toHaveLength(MAX_VARIANTS);
  expect(withVariant(game, variants, { name: 'New', mode, content }).refusal).toContain('200');
  expect(withVariant(game, variants, { name: 'V1', mode, content }).replaced).toBe('V1');
});

test('a stored variant that does not fit the game is not played', () => {
  const good = packVariant(game, { name: 'Good', mode, content });
  expect(openVariant(game, good).content).toEqual(content);
  expect(openVariant(game, stored('Empty'))).toBeNull();
  expect(openVariant(game, { ...good, mode: 'constructor' })).toBeNull();
});
