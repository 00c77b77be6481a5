import { expect, test } from 'vitest';
import { ofType } from '#tests/scenarios/stepping';
import { fly, flyUntil, newGame } from '#tests/scenarios/void-striker';
import { rules } from './index';

function playing(timeline, boss?) {
  return newGame({
    endless: true,
    edit(content) {
      const wave = { name: 'Only', advice: '', extraAsteroids: 0, earnsMod: false, squads: [] };
      content.sectors = [{ ...content.sectors[0], boss, waves: [{ ...wave, timeline }] }];
      Object.assign(content.route, { length: 1, endsAtVictory: true });
    },
  });
}

const rock = (atTicks, lane) => ({ atTicks, lane, sends: { kind: 'rock', size: 3 } });
const darts = { kind: 'squad', enemy: 'dart', shape: 'column', size: 3, edge: 'right' };

test('each cue comes at its own time and place, however empty the sky', () => {
  const world = playing([rock(100, 0.25), { atTicks: 200, lane: 0, sends: darts }]);
  fly(world, 101);
  expect(world.asteroids).toEqual([]);
  fly(world, 1);
  expect(world.asteroids.map(({ x }) => x)).toEqual([240]);
  const [sighted] = ofType(fly(world, 100), 'squadSighted');
  expect(sighted).toMatchObject({ enemy: 'dart', x: 960 });
  expect(world.enemies).toHaveLength(3);
});

test('a second hunter waits for the first, and holds back what follows', () => {
  const hunter = { atTicks: 0, lane: 0.5, sends: { kind: 'hunter' } };
  const world = playing([hunter, hunter, rock(1, 0.1)]);
  expect(ofType(fly(world, 200), 'hunterArrived')).toHaveLength(1);
  expect(world.asteroids).toEqual([]);
});

test('with no boss, the victory comes once the last rock has fallen, and ends the run', () => {
  const world = playing([rock(0, 0.1)]);
  fly(world, 100);
  expect(world.wonAt).toBeNull();
  const events = flyUntil(world, () => rules.status(world).over);
  expect(ofType(events, 'won')).toHaveLength(1);
  expect(world.route.state).toBe('home');
});

test('with a boss, the boss follows the timeline', () => {
  const world = playing([], 'grinder');
  expect(ofType(fly(world, 100), 'bossArrived')).toHaveLength(1);
  expect(world.wonAt).toBeNull();
});
