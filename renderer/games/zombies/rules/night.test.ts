import { describe, expect, test } from 'vitest';
import { place } from '#engine/body';
import { distance } from '#engine/geometry';
import { ofType } from '#tests/scenarios/stepping';
import { newGame, play, ticksUntil } from '#tests/scenarios/zombies';
import { EVENTS } from '../content/events';
import { HORDE } from '../content/horde';
import { MAPS } from '../content/maps';
import { SURVIVAL } from '../content/survival';
import { zombies } from '../index';
import { arenaOf } from './arena';
import { maybeDropCrate } from './crates';
import { direct } from './director';
import { rules } from './index';
import { spotsAt } from './places';
import { isBoss } from './world';

const withWaves = (changes) => ({ ...SURVIVAL, waves: { ...SURVIVAL.waves, ...changes } });

/** Every zombie dies as it enters. */
function smite(world) {
  for (const zombie of world.zombies) zombie.health = 0;
  return {};
}

describe('the director', () => {
  const nightOf = (options) => {
    const world = newGame(options);
    return SURVIVAL.waves.list.map((_, row) => direct(world, row + 1));
  };

  test.each(MAPS)('on $id brings something new in every wave, with a boss on each fifth', (map) => {
    for (let seed = 1; seed <= 10; seed++) {
      const night = nightOf({ seed, map: map.id });
      const billed = night.map(({ leaders, event }) =>
        event === null ? SURVIVAL.zombies[leaders[0]] : EVENTS[event],
      );
      expect(new Set(billed).size).toBe(20);
      expect(billed.flatMap((record, row) => (isBoss(record) ? row + 1 : []))).toEqual([
        5, 10, 15, 20,
      ]);
      expect(billed.filter(({ isLocal }) => isLocal).map(({ id }) => id)).toEqual([map.event]);
      expect(night[19].leaders).toEqual([night[19].leaders[0], night[4].leaders[0]]);
    }
  });

  test('leans towards a life when a player has only one', () => {
    const livesOffered = (lives) => {
      const world = newGame();
      world.players[0].lives = lives;
      const draws = Array.from({ length: 300 }, () => direct(world, 12).event);
      return draws.filter((event) => EVENTS[event].reward === 'life').length;
    };
    expect(livesOffered(1)).toBeGreaterThan(livesOffered(3) * 1.4);
  });
});

describe.each(EVENTS)('$name', ({ id, ticks }) => {
  function begun() {
    const map = MAPS.find(({ event }) => event === id)?.id;
    const world = newGame({
      map,
      endless: true,
      content: withWaves({ list: [{ size: 1, event: id }], eventDelayTicks: 0 }),
    });
    ticksUntil(world, () => world.event, 200);
    return world;
  }

  test('is set away from the player, and is done by standing at each site', () => {
    const world = begun();
    const [player] = world.players;
    for (const site of world.event.sites) expect(distance(site, player)).toBeGreaterThan(80);
    const visit = () => {
      if (world.event) place(player, world.event.sites[0].x, world.event.sites[0].y);
      return smite(world);
    };
    expect(ticksUntil(world, () => world.eventsDone === 1, ticks, visit)).toBeLessThan(ticks / 2);
  });

  test('holds the wave open until its time runs out, and no longer', () => {
    const world = begun();
    for (const site of world.event.sites) site.radius = 0;
    expect(ticksUntil(world, () => world.wave.number === 2, ticks + 9, smite)).toSatisfy(
      (lasted) => lasted >= ticks - 1 && lasted < ticks + 9,
    );
  });
});

test('no event sends a player into the alley behind the crypt', () => {
  const rows = spotsAt(arenaOf(newGame()), 'landmark', []).map(({ y }) => y);
  expect(Math.min(...rows)).toBeGreaterThan(80);
});

test('crates drop three times as often for a player who is out of ammunition', () => {
  const dropsWith = (rounds) => {
    const world = newGame();
    world.players[0].ammo[1] = rounds;
    let drops = 0;
    for (let kill = 0; kill < 20_000; kill++) {
      maybeDropCrate(world, world.players[0], () => drops++);
      world.crates.length = 0;
    }
    return drops;
  };
  expect(dropsWith(0) / dropsWith(1)).toBeCloseTo(3, 0);
});

test('surviving the twentieth wave is the victory, which a later fall does not undo', () => {
  const world = newGame({ content: withWaves({ first: 20 }) });
  world.players[0].graceTicks = 9999;
  expect(rules.status(world).wonAt).toBeNull();
  ticksUntil(world, () => world.wave.number === 21, 5000, smite);
  const wonAt = world.tick;
  expect([rules.status(world).wonAt, world.bossesBeaten]).toEqual([wonAt, 2]);
  Object.assign(world.players[0], { graceTicks: 0, lives: 1 });
  ticksUntil(world, () => rules.status(world).over, 9000);
  expect(rules.status(world)).toMatchObject({ over: true, wonAt });
  expect(zombies.verdict(world)).toMatch(/^Victory/);
  expect(rules.stats(world)).toMatchObject({ sunrises: 1, endedFrom: world.lastHarm.source });
});

test('a night that begins late has the cards, weapons and cast of the waves before', () => {
  const { players, seen, wave } = newGame({ content: withWaves({ first: 12 }) });
  expect(players[0].cards.reduce((sum, copies) => sum + copies)).toBeGreaterThanOrEqual(11);
  expect(players[0].ammo.slice(1)).not.toContain(null);
  expect([wave.number, seen.zombies.length]).toEqual([12, 7]);
});

test('a flood comes along a whole wall at once, and never on top of the player', () => {
  const world = newGame({ content: HORDE });
  place(world.players[0], 400, 100);
  const arrivals = ofType(play(world, 230), 'zombieArrived');
  const spans = ['x', 'y'].map(
    (axis) =>
      Math.max(...arrivals.map((at) => at[axis])) - Math.min(...arrivals.map((at) => at[axis])),
  );
  expect(Math.max(...spans)).toBeGreaterThan(450);
  for (const arrival of arrivals) expect(distance(arrival, world.players[0])).toBeGreaterThan(160);
});
