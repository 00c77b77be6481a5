import { expect, test } from 'vitest';
import { MAX_VARIANTS, progressSchema } from '../../../formats/progress';
import { GAMES } from '../../games/index';
import { isPlayable, withVariant } from './variants';

const [game] = GAMES;
const { mode, tuning } = game.variants[0];
const stored = (name, owner = game.id) => ({ game: owner, mode, name, tuning: {} });

test('a name replaces this game’s variant of that name, in any case, and no other game’s', () => {
  const all = [stored('Fast', 'other'), stored('Fast'), stored('Slow')];
  expect(withVariant(game, all, { name: 'FAST', mode, tuning })).toEqual({
    replaced: 'Fast',
    variants: [all[0], { ...stored('FAST'), tuning }, all[2]],
  });
});

test.each(['', game.variants[0].name])('the name "%s" is refused', (name) => {
  expect(withVariant(game, [], { name, mode, tuning })).toHaveProperty('refusal');
});

test('at the limit a new name is refused with the reason, and an old one still saves', () => {
  const all = Array.from({ length: MAX_VARIANTS - 1 }, (_, place) => stored(`V${place}`));
  const { variants } = withVariant(game, all, { name: 'Last', mode, tuning });
  expect(progressSchema.shape.variants.parse(variants)).toHaveLength(MAX_VARIANTS);
  expect(withVariant(game, variants, { name: 'New', mode, tuning }).refusal).toContain('200');
  expect(withVariant(game, variants, { name: 'V1', mode, tuning }).replaced).toBe('V1');
});

test('a stored variant that does not fit the game is not played', () => {
  expect(isPlayable(game, { name: 'Good', mode, tuning })).toBe(true);
  expect(isPlayable(game, stored('Empty'))).toBe(false);
  expect(isPlayable(game, { name: 'Lost', mode: 'constructor', tuning })).toBe(false);
});
