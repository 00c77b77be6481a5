import { expect, test } from 'vitest';
import { place } from '#engine/body';
import { distance } from '#engine/geometry';
import { ofType } from '#tests/scenarios/stepping';
import { newGame, play, ticksUntil } from '#tests/scenarios/zombies';
import { MAPS } from '../content/maps';
import { SURVIVAL } from '../content/survival';

const { gong } = SURVIVAL.waves;

function atWave(first, options = {}) {
  const content = { ...SURVIVAL, waves: { ...SURVIVAL.waves, first } };
  return newGame({ content, endless: true, ...options });
}

function standAtGong({ players, wave }) {
  place(players[0], wave.gong.x, wave.gong.y);
}

/** How long the wave takes when every zombie dies as it enters, and the cards that follow. */
function finish(world) {
  const { number } = world.wave;
  const ticks = ticksUntil(
    world,
    () => world.wave.number > number,
    3000,
    () => {
      for (const zombie of world.zombies) zombie.health = 0;
      return {};
    },
  );
  return { ticks, cards: ofType(play(world, 100, { choice: 1 }), 'cardTaken').length };
}

test('striking the gong hurries the wave, and earns a second card once it is survived', () => {
  const [calm, dared] = [atWave(6), atWave(6)];
  for (const world of [calm, dared]) world.suits = ['pack'];
  standAtGong(dared);
  const struck = [calm, dared].map((world) => ofType(play(world, 150), 'gongStruck').length);
  expect(struck).toEqual([0, 1]);
  const [slow, quick] = [calm, dared].map(finish);
  expect(slow.ticks / quick.ticks).toBeCloseTo(gong.haste, 0);
  expect([slow.cards, quick.cards]).toEqual([1, 2]);
});

test('passing through does not strike it, and it is gone soon after the wave begins', () => {
  const world = atWave(2);
  for (let pass = 0; pass < 3; pass++) {
    standAtGong(world);
    play(world, gong.holdTicks - 1);
    place(world.players[0], 640, 640);
    play(world, 1);
  }
  ticksUntil(world, () => world.wave.ticks > gong.openTicks, 999);
  expect(world.wave).toMatchObject({ gong: null, isHurried: false });
});

test('there is none in the first wave, in a wave with an event, or after dawn', () => {
  const hung = [1, 2, 4, 20, 21].map((first) => atWave(first).wave.gong !== null);
  expect(hung).toEqual([false, true, false, true, false]);
});

test.each(MAPS)('on $id it is clear of where both players start', ({ id }) => {
  const { players, wave } = atWave(2, { map: id, players: 2 });
  for (const player of players)
    expect(distance(player, wave.gong)).toBeGreaterThan(wave.gong.radius);
});
