import { expect, test } from 'vitest';
import { play, rules, startOf } from '#tests/scenarios/boat-race';
import { holding, ofType } from '#tests/scenarios/stepping';
import { SKILLS } from '#engine/bot';
import { autopilot } from '#runs/autopilot';
import { boatRace } from '../index';
import { placeOfId } from './entries';
import { bestRefit } from './piloting/refitting';
import { leaderboard, pointsOf } from './regatta';
import { distanceMade, shareSailed } from './route';

function regatta(picks = {}) {
  const edit = (content) => {
    content.regatta.extraLaps.normal = 0;
    for (const course of content.courses) course.laps = 1;
  };
  const start = startOf({ mode: 'regatta', edit, ...picks });
  const world = rules.start(start);
  const bots = autopilot(boatRace, start, SKILLS.expert);
  const playUntil = (stage, hands = bots) => {
    const events = [];
    while (world.regatta.stage !== stage && !rules.status(world).over)
      events.push(...play(world, 1, hands));
    return events;
  };
  return { world, bots, playUntil };
}

test('five different courses end at the finale, with four refits and a champion on points', () => {
  const { world, playUntil } = regatta();
  const events = playUntil('podium');
  const courses = ofType(events, 'raceStarted').map(({ course }) => course);
  const places = ofType(events, 'raceScored').map((race) => race.places[0]);
  const { points } = world.content.regatta;
  expect([new Set(courses).size, courses.at(-1)]).toEqual([5, 'lanterns']);
  expect(new Set(ofType(events, 'signalHoisted').map(({ signal }) => signal)).size).toBe(5);
  expect(new Set(boatRace.build(world, 0).map(({ name }) => name)).size).toBe(4);
  expect(pointsOf(world, 0)).toBe(
    places.reduce((sum, place) => sum + points[place - 1], points[places[4] - 1]),
  );
  const { place } = rules.stats(world);
  const { score, rank, over, wonAt } = rules.status(world);
  expect([over, wonAt]).toEqual([true, place === 1 ? world.tick : null]);
  expect(rank).toEqual([-place, pointsOf(world, 0), -score]);
  expect(ofType(events, 'regattaEnded')).toMatchObject([{ winner: leaderboard(world)[0].seat }]);
});

test('halfway through a race a signal changes every boat, until that race is over', () => {
  const { world, bots, playUntil } = regatta();
  const { signals } = world.content.regatta;
  for (const signal of signals) signal.perks = { slipstream: 2 };
  const pulls = () => world.boats.map(({ perks }) => perks.slipstream);
  while (ofType(play(world, 1, bots), 'signalHoisted').length === 0)
    expect(world.regatta.stage).toBe('racing');
  expect(shareSailed(world, world.boats[0])).toBeCloseTo(0.55, 1);
  expect(pulls()).toEqual(Array(6).fill(2));
  for (const refit of world.content.regatta.refits) refit.perks = {};
  playUntil('refit');
  playUntil('racing');
  expect(pulls()).toEqual(Array(6).fill(1));
});

test('on Easy no signal asks for care with a throttle that minds itself', () => {
  const { world, playUntil } = regatta({ difficulty: 'easy' });
  const { regatta: rules } = world.content;
  rules.signals = rules.signals.filter(({ id }) => id === 'heatwave');
  expect(ofType(playUntil('standings'), 'signalHoisted')).toEqual([]);
});

test('a refit is judged by the boat, and by the refits that she already has', () => {
  const choice = (boat, fitted, offer) => {
    const { world } = regatta({ boat });
    const placeOf = (id) => placeOfId(world.content.regatta.refits, id);
    world.regatta.courses = [0];
    world.boats[0].refits = fitted.map(placeOf);
    return offer[bestRefit(world, world.boats[0], offer.map(placeOf))];
  };
  expect(choice('starfish', [], ['tables', 'fins'])).toBe('fins');
  expect(choice('margaret-todd', [], ['tables', 'fins'])).toBe('tables');
  expect(choice('starfish', [], ['fizz', 'fenders'])).toBe('fizz');
  expect(choice('starfish', ['fins'], ['fizz', 'fenders'])).toBe('fenders');
  expect(choice('friendship', [], ['bell', 'gull'])).toBe('gull');
  expect(choice('friendship', ['fenders'], ['bell', 'gull'])).toBe('bell');
});

test('no two rivals’ first tricks are ready at the same moment', () => {
  const [, ...rivals] = regatta().world.boats;
  expect(new Set(rivals.map(({ cooldownTicks }) => cooldownTicks)).size).toBe(5);
});

test('two players each pick a refit, the one behind picks the course, and the leader starts last', () => {
  const { world, playUntil } = regatta({ players: 2 });
  const offers = () => [0, 1].map((player) => boatRace.pendingOffer(world, player));
  const pick = (...choices) =>
    play(world, 1, () =>
      holding(
        2,
        choices.map((choice) => ({ choice })),
      ),
    );
  playUntil('refit');
  const card = offers()[1].options[2];
  pick(9, card.choice);
  expect(offers().map((offer) => offer?.field)).toEqual(['refit', undefined]);
  expect(boatRace.build(world, 1)).toMatchObject([{ name: card.name }]);
  pick(1, 0);
  const behind = leaderboard(world).findLast(({ seat }) => seat < 2).seat;
  expect(offers()[1 - behind]).toBeNull();
  const course = offers()[behind].options[1];
  expect(ofType(pick(2, 2), 'courseChanged')).toMatchObject([{ race: 2, course: course.value }]);
  const made = leaderboard(world).map((boat) => distanceMade(world, boat));
  expect(made[0]).toBeLessThan(made[5] - 150);
});

test('a regatta’s races are a lap longer, except on Easy, where they already take longest', () => {
  const extraLaps = ['easy', 'normal'].map((difficulty) => {
    const world = rules.start(startOf({ mode: 'regatta', difficulty }));
    return rules.stats(world).laps - world.content.courses[world.course].laps;
  });
  expect(extraLaps).toEqual([0, 1]);
});

test('with no pick made, it goes on by itself, and then times out unranked', () => {
  const { world, playUntil } = regatta();
  playUntil('refit');
  play(world, 10_000);
  expect(rules.stats(world)).toMatchObject({ ending: 'timed-out', racesRun: 1 });
  expect(rules.status(world)).toMatchObject({ over: true, rank: null });
});

test('a partner who gives up comes last, and does not end the regatta', () => {
  const { world, bots, playUntil } = regatta({ players: 2 });
  playUntil('standings', () => holding(2, [bots(world)[0]]));
  expect(world.regatta.results[0].places[1]).toBe(6);
  expect(rules.status(world).over).toBe(false);
});
