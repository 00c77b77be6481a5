import { describe, expect, test } from 'vitest';
import { ofType } from '#tests/scenarios/stepping';
import {
  addGrown,
  holdWave,
  newGame,
  play,
  scenario,
  standStill,
  ticksUntil,
} from '#tests/scenarios/zombies';
import { place } from '#engine/body';
import { middleOf } from '#engine/boxes';
import { distance } from '#engine/geometry';
import { arenaOf } from './arena';
import { rules } from './index';
import { HORDE } from '../content/horde';
import { SURVIVAL } from '../content/survival';
import { waveSize } from './waves';

/** Every zombie dies as it enters. */
function smite(world) {
  for (const zombie of world.zombies) zombie.health = 0;
  return {};
}

function reachWave(world, number) {
  ticksUntil(world, () => world.wave.number === number, 60_000, smite);
  return world;
}

describe('a player', () => {
  test('has three lives, and a touch costs one, followed by a grace', () => {
    const world = scenario('Pz');
    const lostAt = [2, 1, 0].map(
      (lives) => (ticksUntil(world, () => world.players[0].lives === lives, 200), world.tick),
    );
    expect([lostAt[1] - lostAt[0], lostAt[2] - lostAt[1]]).toEqual([110, 110]);
    expect(rules.status(world)).toMatchObject({ score: 0, rank: [0, 0], over: true });
  });

  test('with endless lives never falls', () => {
    const world = scenario('Pz', { endless: true });
    expect(ofType(play(world, 600), 'playerHurt').length).toBeGreaterThan(3);
    expect(rules.status(world).over).toBe(false);
  });

  test('is neither bitten nor spat on through a wall', () => {
    const world = scenario('sb#..\nz#P..\n#....');
    play(world, 900, { moveX: -32, moveY: -32 });
    expect(world.players[0].lives).toBe(3);
  });

  test('is warned before a spitter spits, and can step aside', () => {
    const livesAfter = (hands) => {
      const world = standStill(scenario('P......s\n........\n........'));
      ticksUntil(world, () => world.zombies[0].moveTicks === 45, 400);
      expect(ofType(play(world, 1), 'moveWarned')).toHaveLength(1);
      expect(ticksUntil(world, () => world.spits.length > 0, 99)).toBe(44);
      play(world, 90, hands);
      return world.players[0].lives;
    };
    expect([livesAfter({}), livesAfter({ moveY: 32 })]).toEqual([2, 3]);
  });
});

describe('waves', () => {
  test('never stop growing after the last that is listed', () => {
    const world = newGame();
    const sizes = Array.from({ length: 500 }, (_, index) => waveSize(world, index + 20));

    expect(sizes.every((size, index) => index === 0 || size > sizes[index - 1])).toBe(true);
  });

  test('are the score, with kills to break ties, and have 3.5 seconds between them', () => {
    const world = reachWave(newGame(), 3);
    expect(rules.status(world)).toMatchObject({
      score: 2,
      rank: [2, waveSize(world, 1) + waveSize(world, 2)],
      over: false,
    });
    expect(ticksUntil(world, () => world.wave.restTicks === 0, 999)).toBe(210);
  });

  test.each([SURVIVAL, HORDE])('have at most $waves.maxAlive alive at once', (content) => {
    const most = content.waves.maxAlive;
    const world = newGame({ content, endless: true });
    Object.assign(world.wave, { restTicks: 0, size: most * 6, toCome: most * 6 });
    ticksUntil(world, () => world.zombies.length >= most, 1500);
    play(world, 120);
    expect(world.zombies).toHaveLength(most);
  });

  test('never enter on top of a player who guards their gate', () => {
    const world = newGame({ endless: true });
    const { x, y } = middleOf(arenaOf(world).gates[world.wave.gates[0]]);
    place(world.players[0], x, y);
    const arrivals = ofType(play(world, 800), 'zombieArrived');
    expect(arrivals).toHaveLength(world.wave.size);
    expect(Math.min(...arrivals.map((arrival) => distance(arrival, { x, y })))).toBeGreaterThan(
      150,
    );
  });
});

describe('between waves', () => {
  function offered() {
    const world = reachWave(newGame(), 2);
    ticksUntil(world, () => world.players[0].offer.length > 0, 210);
    return [world, world.players[0], [...world.players[0].offer]];
  }

  test('one card of three is chosen, once', () => {
    const [world, player, offer] = offered();
    expect(new Set(offer).size).toBe(3);
    play(world, 1, { choice: 4 });
    play(world, 2, { choice: 3 });
    expect([player.cards[offer[2]], player.cards[offer[0]], player.offer]).toEqual([1, 0, []]);
  });

  test('the rules choose if nobody does', () => {
    const [world, player, offer] = offered();
    play(world, 210);
    expect(player.cards[offer[0]]).toBe(1);
  });
});

describe('partners', () => {
  function withOneDown(drawing) {
    const world = scenario(drawing, { players: 2 });
    world.players[1].lives = 0;
    return world;
  }

  test('revive each other by standing close, and not from afar', () => {
    const near = withOneDown('.P.....');
    expect(ticksUntil(near, () => near.players[1].lives === 1, 200)).toBe(90);
    const far = withOneDown('.P.....');
    play(far, 200, { moveX: 32 });
    expect([far.players[1].lives, rules.status(far).over]).toEqual([0, false]);
  });

  test('get up when the wave ends', () => {
    const world = withOneDown('.P.....');
    world.wave.toCome = 0;
    play(world, 1);
    expect(world.players[1].lives).toBe(1);
  });

  test('are each hunted by the zombies nearest to them', () => {
    const world = scenario('z....P....z', { players: 2 });
    play(world, 300);
    expect(world.players.map(({ lives }) => lives < 3)).toEqual([true, true]);
  });
});

describe('hazards', () => {
  function runOnto(map) {
    const world = scenario('P~~~~~~~~~', { map });
    play(world, 30, { moveX: 32 });
    const ran = world.players[0].x;
    play(world, 30);
    return { ran, slid: world.players[0].x - ran };
  }

  test('a bog slows, and ice slides', () => {
    expect(runOnto('mall')).toEqual({ ran: 125, slid: 0 });
    expect(runOnto('cemetery').ran).toBeLessThan(90);
    expect(runOnto('outpost').slid).toBeGreaterThan(40);
  });

  test.each([
    ['mall', 360, 'shock'],
    ['railyard', 360, 'train'],
  ])('on %s one warns, then strikes both sides', (map, x, by) => {
    const world = holdWave(newGame({ map }));
    place(world.players[0], x, 320);
    addGrown(world, 'walker', { x: 920, y: 320 }).speed = 0;
    expect(play(world, 600).map(({ type }) => type)).toEqual(['hazardWarned']);
    expect(ofType(play(world, 150), 'playerHurt')).toMatchObject([{ by }]);
    expect(world.kills).toBe(1);
  });
});
