import { describe, expect, test } from 'vitest';
import { place } from '#engine/body';
import { distance } from '#engine/geometry';
import { ofType } from '#tests/scenarios/stepping';
import {
  addGrown,
  fireAt,
  holdWave,
  newGame,
  play,
  scenario,
  standStill,
  ticksUntil,
} from '#tests/scenarios/zombies';
import { BOSSES } from '../content/bosses';
import { arenaOf } from './arena';
import { moveUnderWay } from './moves';
import { BUTTONS } from './weapons';

const FIRE = { buttons: BUTTONS.fire };
const yard = (row) =>
  `${`${'.'.repeat(row.length)}\n`.repeat(5)}${row}\n${`${'.'.repeat(row.length)}\n`.repeat(5)}`;

function windingUp(world) {
  ticksUntil(world, () => moveUnderWay(world, world.zombies[0]), 600);
  return world;
}

test('a bloater warns, and then bursts on the crowd and on whoever stayed', () => {
  const livesAfter = (hands) => {
    const world = standStill(scenario(yard('....P.?z'), { who: 'bloater' }));
    world.zombies[1].health = 0;
    expect(ofType(play(world, 30, hands), 'strikeLanded')).toEqual([]);
    expect(ofType(play(world, 20), 'zombieKilled')).toMatchObject([
      { kind: 'walker', cause: 'bloater' },
    ]);
    return world.players[0].lives;
  };
  expect([livesAfter({}), livesAfter({ moveX: -32 })]).toEqual([2, 3]);
});

test.each([
  ['leaper', 65],
  ['pitcher', 110],
  ['wrecker', 100],
])('a %s hits a player who stands, and misses one who moves', (who, ticks) => {
  const livesAfter = (hands) => {
    const world = windingUp(standStill(scenario(yard('..P.....?'), { who })));
    play(world, ticks, () => (who !== 'pitcher' || world.strikes.length > 0 ? hands : {}));
    return world.players[0].lives;
  };
  expect([livesAfter({}), livesAfter({ moveY: 32 })]).toEqual([2, 3]);
});

test('a shield stops bullets from the front until it breaks, and never from behind', () => {
  const world = standStill(scenario(yard('P...?.....'), { who: 'riot' }));
  const [[guard], [player]] = [world.zombies, world.players];
  play(world, 60, FIRE);
  expect(guard.health).toBe(guard.fullHealth);
  place(player, guard.x + 80, guard.y);
  play(world, 8, fireAt(world, guard));
  play(world, 14, fireAt(world, guard));
  expect(guard.health).toBeLessThan(guard.fullHealth);
  const headOn = standStill(scenario('P...?', { who: 'riot' }));
  expect(ticksUntil(headOn, () => headOn.kills === 1, 400, FIRE)).toBeLessThan(400);
});

test('a lurker stands still in the beam, and comes on in the dark', () => {
  const gapAfter = (aim) => {
    const world = scenario('P.........?', { who: 'lurker' });
    play(world, 60, { aim });
    return distance(world.zombies[0], world.players[0]);
  };
  expect(gapAfter(0)).toBe(400);
  expect(gapAfter(1024)).toBeLessThan(280);
});

test('a screamer keeps away and calls others, who cannot be milked for kills', () => {
  const world = scenario(yard('P...........?'), { who: 'screamer' });
  expect(ofType(play(world, 330), 'zombieArrived')).toHaveLength(3);
  expect(distance(world.zombies[0], world.players[0])).toBeGreaterThan(280);
  for (const zombie of world.zombies) zombie.health = 0;
  play(world, 1);
  expect(world.kills).toBe(1);
});

test('a digger comes up beyond a wall, near the player but not on them', () => {
  const world = windingUp(scenario('P......#?', { who: 'digger' }));
  play(world, 70);
  expect(distance(world.zombies[0], world.players[0])).toSatisfy((gap) => gap > 120 && gap < 180);
});

test.each(['pitcher', 'leaper', 'wrecker'])('a %s goes for the nearer of two players', (who) => {
  const world = standStill(scenario(yard('..P.....?...'), { who, players: 2 }));
  const [[zombie], [, second]] = [world.zombies, world.players];
  place(second, zombie.x + 100, zombie.y);
  windingUp(world);
  expect(zombie.aimX).toBe(second.x);
});

test('a hound leaves the straight line', () => {
  const world = scenario(yard('P.............?'), { who: 'hound' });
  play(world, 70);
  expect(Math.abs(world.zombies[0].y - world.players[0].y)).toBeGreaterThan(25);
});

test('an oozer’s trail hurts after it has gone, and then dries', () => {
  const world = scenario('P.........?', { who: 'oozer' });
  play(world, 70);
  world.zombies.length = 0;
  place(world.players[0], world.strikes[0].x, world.strikes[0].y);
  expect(ofType(play(world, 30), 'playerHurt')).toMatchObject([{ by: 'acid', source: 'oozer' }]);
  expect(ticksUntil(world, () => world.strikes.length === 0, 300)).toBeLessThan(300);
});

test('a huddle falls apart into crawlers', () => {
  const world = scenario('P.....?', { who: 'huddle' });
  world.zombies[0].health = 0;
  expect(ofType(play(world, 1), 'zombieArrived').map(({ kind }) => kind)).toEqual(
    Array(4).fill('crawler'),
  );
});

describe('bosses', () => {
  test('the Wrecker goes through scenery, and a wall dazes it and doubles its wounds', () => {
    const world = windingUp(
      standStill(scenario(yard('#..P..tt..?'), { who: 'wrecker', endless: true })),
    );
    const [boss] = world.zombies;
    const events = play(world, 115, { moveY: 32 }).map(({ type }) => type);
    expect(events.filter((type) => ['scenerySmashed', 'zombieDazed'].includes(type))).toEqual([
      'scenerySmashed',
      'zombieDazed',
    ]);
    expect(arenaOf(world).solid.filter(Boolean)).toHaveLength(1);
    play(world, 1, fireAt(world, boss));
    play(world, 20);
    expect(boss.fullHealth - boss.health).toBe(2);
  });

  test.each(BOSSES)('$name warns of each of its moves, and breaks scenery', ({ id, moves }) => {
    const ring =
      '...........\n...ooooo...\n...o...o...\n...o.P.....\n...o...o...\n...ooooo...\n...........';
    const world = scenario(ring, { endless: true });
    addGrown(world, id, { x: 420, y: 140 });
    const events = play(world, 1500, () => {
      world.zombies.length = 1;
      return {};
    });
    const kinds = (type) => ofType(events, type).map(({ move }) => move);
    expect(kinds('moveWarned').slice(0, kinds('moveMade').length)).toEqual(kinds('moveMade'));
    expect(new Set(kinds('moveMade'))).toEqual(new Set(moves.map(({ does }) => does.kind)));
    expect(ofType(events, 'scenerySmashed')).not.toEqual([]);
  });
});

test.each([
  ['moth', [true, false]],
  ['widow', [true, true]],
])('whose torches the %s puts out, when partners are far apart', (kind, expected) => {
  const world = holdWave(newGame({ players: 2, endless: true }));
  const [near, far] = world.players;
  place(far, near.x + 300, near.y);
  addGrown(world, kind, { x: near.x - 100, y: near.y }).speed = 0;
  expect(ticksUntil(world, () => near.snuffedTicks > 0, 900)).toBeLessThan(Infinity);
  expect([near, far].map(({ snuffedTicks }) => snuffedTicks > 0)).toEqual(expected);
});
