import { expect, test } from 'vitest';
import { hold, newGame } from '#tests/scenarios/zombies';
import { SURVIVAL } from '../content/survival';
import { pendingOffer } from '../offers';
import { dealOffer } from './cards';
import { recordOf } from './content';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

function deal(world, times) {
  return Array.from({ length: times }, () => {
    dealOffer(world, world.players[0]);
    return world.players[0].offer.map((card) => world.content.cards[card]);
  }).flat();
}

test('a night deals from its own four suits, which its first offer names', () => {
  const decks = SEEDS.map((seed) => {
    const world = newGame({ seed });
    const dealt = new Set(deal(world, 60).flatMap(({ suit }) => suit ?? []));
    expect([dealt.size, dealt]).toEqual([4, new Set(world.suits)]);
    world.wave.number = 2;
    for (const suit of dealt)
      expect(pendingOffer(world, 0).title).toContain(recordOf(SURVIVAL.suits, suit).name);
    return world.suits.toSorted().join();
  });
  expect(new Set(decks).size).toBeGreaterThan(6);
});

test.each([
  ['hank', 'fire'],
  ['pia', 'pack'],
  ['walt', 'pack'],
])('%s always has the suit of their kit', (survivor, suit) => {
  for (const seed of SEEDS) expect(newGame({ seed, survivor }).suits).toContain(suit);
});

test.each(SURVIVAL.suits)('every card of $name can be reached with that suit alone', ({ id }) => {
  const cards = SURVIVAL.cards.filter(({ suit }) => suit === id);
  const isReached = (card) =>
    cards.includes(card) &&
    (card.needs?.some((need) => isReached(recordOf(SURVIVAL.cards, need))) ?? true);
  expect(cards.filter((card) => !isReached(card))).toEqual([]);
});

test('a follow-up comes more often until it is held', () => {
  const timesOffered = (...cards) => {
    const world = hold(newGame(), ...cards);
    world.suits = ['storm', 'fire', 'pack', 'brass'];
    return deal(world, 1500).filter(({ id }) => id === 'dead-short').length;
  };
  expect(timesOffered('static')).toBeGreaterThan(timesOffered('static', 'dead-short') * 1.3);
});
