import { expect, test } from 'vitest';
import { mergeFeats, NO_REACH } from '#formats/feats';
import { requireGame } from '#games/catalogue';
import { measuresOf } from '#games/goals';
import { FeatTracker } from './feat-tracker';
import { featsWithin, nearestLeft, standingIn, withDeed } from './feats';
import { standardPlan } from './plan';

const { count, peak, collect } = measuresOf();
const FRUIT = ['fig', 'plum'].map((id) => ({ id, name: id }));
const lamp = { asks: '', measure: count(1, 'won') };
const feats = [
  { id: 'streak', measure: count(3, 'hit', undefined, { resetBy: ['hurt'] }) },
  { id: 'burst', measure: count(3, 'hit', undefined, { withinTicks: 10 }), modes: ['main'] },
  { id: 'high', measure: peak(10, 'jumped', ({ height }) => height) },
  { id: 'fruit', measure: collect(2, FRUIT, 'ate', ({ what }) => what) },
];
const game = {
  id: 'toy',
  goals: {
    feats,
    lamps: { won: lamp, hard: lamp, mastered: lamp },
    seatOf: ({ seat }) => seat ?? null,
  },
};
const plan = { mode: 'main', marks: [], start: { setup: { players: [{}, {}] } } };

function play(tracker, ...events) {
  for (const [tick, type, facts] of events) {
    tracker.hear({ type, ...facts });
    tracker.afterTick({ tick });
  }
  return tracker.tracks;
}

test('a streak keeps its best through a reset, and a burst forgets what is old', () => {
  const [own] = play(new FeatTracker(game, plan), [1, 'hit'], [2, 'hit'], [3, 'hurt'], [11, 'hit']);
  expect([own.streak.best, own.burst.best]).toEqual([2, 2]);
});

test('Zombies is mastered only by a night in which no event was missed', () => {
  const zombies = requireGame('zombies');
  const isMastered = (...types) => {
    const tracker = new FeatTracker(zombies, standardPlan(zombies, 1));
    for (const type of types) tracker.hear({ type });
    tracker.afterTick({ tick: 1, difficulty: 'normal' });
    return tracker.tracks[0].mastered.best === 1;
  };
  expect(isMastered('eventDone', 'eventDone', 'sunRose')).toBe(true);
  expect(isMastered('eventMissed', 'eventDone', 'sunRose')).toBe(false);
});

test('a seat has its own deeds and everyone’s, and is not set back by its partner', () => {
  const tracks = play(
    new FeatTracker(game, plan),
    [1, 'hit', { seat: 0 }],
    [2, 'hurt', { seat: 1 }],
    [3, 'hit'],
    [4, 'jumped', { seat: 1, height: 40 }],
  );
  expect(tracks.map(({ streak, high }) => [streak.best, high.best])).toEqual([
    [2, 0],
    [1, 10],
  ]);
});

test('a continued run goes on counting from its tracks', () => {
  const before = play(
    new FeatTracker(game, plan),
    [1, 'hit'],
    [2, 'hit'],
    [2, 'ate', { what: 'fig' }],
  );
  const tracker = new FeatTracker(game, plan, structuredClone(before));
  const [own] = play(
    tracker,
    [3, 'hit'],
    [4, 'ate', { what: 'fig' }],
    [5, 'ate', { what: 'boot' }],
  );
  expect([own.streak.best, own.fruit.found]).toEqual([3, ['fig']]);
});

test('only a person’s own play of the real game earns, and a twist lights no lamp', () => {
  const within = (change) => featsWithin(game, { ...plan, ...change }).map(({ id }) => id);
  for (const mark of ['practice', 'workshop', 'bot', 'cup'])
    expect(within({ marks: ['assisted', mark] })).toEqual([]);
  expect(within({ level: { name: 'Mine' } })).toEqual([]);
  expect(within({ marks: ['assisted', 'xray'] })).toHaveLength(7);
  expect(within({ mode: 'other' })).not.toContain('burst');
  expect(within({ start: { setup: { twist: 'odd' } } })).toEqual(feats.map(({ id }) => id));
});

function earn(records, feat, reach, isAssisted, date = '2027-01-01') {
  const deed = { reach: { best: 0, found: [], ...reach }, isAssisted, date, attempt: date };
  const { record, isNews } = withDeed(standingIn(records, game, feat), deed);
  const after = { ...records, [`toy/${feat.id}`]: record };
  return { records: after, isNews, ...standingIn(after, game, feat) };
}

test('an assisted feat is marked until all of it is done unaided, and keeps its date', () => {
  const fruit = feats[3];
  const half = earn({}, fruit, { found: ['fig'] }, true);
  expect(half).toMatchObject({ amount: 1, isEarned: false, isNews: false });
  const helped = earn(half.records, fruit, { found: ['plum'] }, false, '2027-01-02');
  expect(helped).toMatchObject({ isEarned: true, isAssisted: true, isNews: true });
  expect(earn(helped.records, fruit, { found: ['fig'] }, true).isNews).toBe(false);
  const alone = earn(helped.records, fruit, { found: ['fig'] }, false, '2027-01-03');
  expect(alone).toMatchObject({ isAssisted: false, isNews: true });
  expect(alone.record.earned).toEqual({ date: '2027-01-02', attempt: '2027-01-03' });
});

test('two arcades’ feats merge to the better of each, and only once', () => {
  const [streak, , high, fruit] = feats;
  const ours = earn(
    earn({}, fruit, { found: ['fig'] }, false).records,
    streak,
    { best: 2 },
    false,
  ).records;
  const theirs = earn(
    earn({}, fruit, { found: ['plum'] }, true).records,
    streak,
    { best: 2 },
    false,
  ).records;
  const merged = mergeFeats(ours, theirs);
  const standings = [high, streak, fruit].map((feat) => standingIn(merged, game, feat));
  expect(standings).toMatchObject([
    { amount: 0 },
    { amount: 2 },
    { isEarned: true, isAssisted: true },
  ]);
  expect(nearestLeft(standings).feat).toBe(streak);
  expect(mergeFeats(merged, theirs)).toEqual(merged);
});

test('a stray step towards a hard feat does not put it before the easiest', () => {
  const nearestWith = (best) => {
    const records = { 'toy/high': { any: { best, found: [] }, unaided: NO_REACH, earned: null } };
    return nearestLeft(feats.map((feat) => standingIn(records, game, feat))).feat.id;
  };
  expect([1, 4].map(nearestWith)).toEqual(['streak', 'high']);
});
