import { expect, test } from 'vitest';
import { requireGame } from '#games/catalogue';
import { levelPlan } from '../levels';
import { roundOf, tryPlan } from './rounds';

test('a try at a round that names one level and plays another is a workshop run', async () => {
  const game = requireGame('invaders');
  const kit = await game.loadLevels();
  const [round, other] = kit.shipped.map(({ name, level }) =>
    roundOf(levelPlan(game, kit, { name, data: level }, 7), { seconds: 10, tries: 1 }),
  );
  expect((await tryPlan(round)).marks).toEqual(['cup']);
  expect((await tryPlan({ ...round, level: other.level })).marks).toEqual(['cup', 'workshop']);
});
