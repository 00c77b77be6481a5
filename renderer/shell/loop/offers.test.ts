import { expect, test } from 'vitest';
import { Offers, QUIET_TICKS } from './offers';

const offer = (...choices) => ({
  title: 'Choose',
  field: 'card',
  options: choices.map((choice) => ({ value: `card-${choice}`, name: '', blurb: '', choice })),
  extra: { label: 'Reroll', choice: 9 },
});

function opened(...pending) {
  const offers = new Offers();
  offers.renew(pending);
  return offers;
}

function answer(open, ...commands) {
  for (let tick = 0; tick < QUIET_TICKS; tick++) open.wait(false);
  for (const command of commands) open.obey(command);
}

test.each([1, 8, 30])('tapping fire every %i ticks never takes a card', (gap) => {
  const offers = opened(offer(1, 2, 3));
  const [open] = offers.shown.value;
  for (let tick = 0; tick < 600; tick++) {
    if (tick % gap === 0) open.obey('confirm');
    open.wait(tick % gap === 0);
  }
  expect(offers.takeAnswers()).toEqual([]);
  answer(open, 'right', 'confirm', 'right', 'confirm');
  expect([offers.takeAnswers(), offers.takeAnswers()]).toEqual([[[0, 2]], []]);
});

test('one player’s reroll leaves the other’s cursor alone, and needs a fresh look', () => {
  const offers = opened(offer(1, 2), offer(3, 4));
  const [first, second] = offers.shown.value;
  answer(first, 'right');
  answer(second, 'down', 'confirm');
  expect(offers.takeAnswers()).toEqual([[1, 9]]);
  offers.renew([offer(1, 2), offer(3, 4)]);
  expect(
    offers.shown.value.map(({ cursor, isAnswerable }) => [cursor.value, isAnswerable]),
  ).toEqual([
    [1, true],
    [0, false],
  ]);
});

test('play waits until the last player has answered', () => {
  const offers = opened(offer(1), offer(2));
  const [first, second] = offers.shown.value;
  answer(second, 'confirm');
  expect(offers.takeAnswers()).toEqual([[1, 2]]);
  offers.renew([offer(1), null]);
  answer(first, 'confirm');
  expect([offers.areOpen, offers.takeAnswers()]).toEqual([true, [[0, 1]]]);
  offers.renew([null, null]);
  expect(offers.areOpen).toBe(false);
});
