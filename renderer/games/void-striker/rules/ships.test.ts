import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { place } from '#engine/body';
import { distance } from '#engine/geometry';
import { addAsteroid } from './asteroids';
import { rules } from './index';
import { ARCADE } from '../content/modes';
import { emptySky, enemyAt, firing, fly, newGame } from '#tests/scenarios/void-striker';
import { SCENES } from './scenes';
import { fireShot } from './shots';
import { BUTTON } from './world';

const anyAngle = fc.integer({ min: 0, max: 2047 }).map((step) => (step / 2048) * 2 * Math.PI);

describe('flying', () => {
  test.each([
    ['striker', 4.5],
    ['shadow', 5.2],
    ['inferno', 4.0],
    ['nova', 4.8],
  ])('%s moves at %d, straight or diagonally', (hull, speed) => {
    for (const moveY of [0, -32]) {
      const world = emptySky({ hulls: [hull] });
      const from = { ...world.ships[0] };
      fly(world, 10, { moveX: 32, moveY });
      expect(distance(from, world.ships[0])).toBeCloseTo(speed * 10);
    }
  });

  test('a ship stays on the field', () => {
    const world = emptySky();
    fly(world, 400, { moveX: 32, moveY: 32 });
    expect(world.ships[0]).toMatchObject({ x: 944, y: 524 });
    fly(world, 400, { moveX: -32, moveY: -32 });
    expect(world.ships[0]).toMatchObject({ x: 16, y: 16 });
  });

  test('a pick applies in the same tick, and restarts nothing', () => {
    const world = newGame();
    fly(world, 200, firing());
    const { score, ships } = structuredClone(world);
    fly(world, 1, { choice: 2, moveX: 32 });
    expect(ARCADE.ships[world.ships[0].hull].id).toBe('shadow');
    expect(world.ships[0].x - ships[0].x).toBeCloseTo(5.2);
    expect([world.tick, world.score]).toEqual([201, score]);
    expect(score).toBeGreaterThan(0);
  });

  test('every ship beats every other at something', () => {
    const merits = ({ speed, damage, reloadTicks, reach }) => {
      return [speed, damage, -reloadTicks, reach];
    };
    for (const hull of ARCADE.ships) {
      for (const rival of ARCADE.ships.filter((other) => other !== hull)) {
        expect(merits(hull).some((merit, at) => merit > merits(rival)[at])).toBe(true);
      }
    }
  });
});

describe('shooting', () => {
  test('a volley is three bullets at -0.2, 0 and +0.2 radians, at speed 8', () => {
    const world = emptySky();
    fly(world, 1, firing(Math.PI / 4));
    const paths = world.bullets.map(({ vx, vy }) => [
      Math.atan2(vy, vx) - Math.PI / 4,
      Math.hypot(vx, vy),
    ]);
    expect(paths).toEqual([-0.2, 0, 0.2].map((turn) => [expect.closeTo(turn), expect.closeTo(8)]));
  });

  test('holding fire gives a volley every 12 ticks', () => {
    expect(
      fly(emptySky(), 120, firing()).filter(({ type }) => type === 'volleyFired'),
    ).toHaveLength(10);
  });

  test('bullets that leave the field are removed', () => {
    const world = emptySky();
    place(world.ships[0], 480, 40);
    fly(world, 1, firing());
    fly(world, 3);
    expect(world.bullets).toHaveLength(3);
    fly(world, 2);
    expect(world.bullets).toHaveLength(0);
  });

  test('Shadow falls short of what Striker can hit', () => {
    const kills = ['striker', 'shadow'].map((hull) => {
      const world = emptySky({ hulls: [hull] });
      place(world.ships[0], 480, 500);
      enemyAt(world, 'drifter', { x: 480, y: 20 }).speed = 0;
      fly(world, 90, firing());
      return world.kills;
    });
    expect(kills).toEqual([1, 0]);
  });

  test.each([
    [17.9, 1],
    [18.1, 0],
  ])('a bullet of radius 4 that passes %d from an enemy of radius 14 kills %d', (gap, kills) => {
    const world = emptySky();
    world.content.volley.bullets = 1;
    enemyAt(world, 'drifter', { x: 480 + gap, y: 203 }).speed = 0;
    fly(world, 60, firing());
    expect(world.kills).toBe(kills);
  });

  test('the fastest, thinnest bullet cannot pass through the smallest target', () => {
    fc.assert(
      fc.property(
        anyAngle,
        fc.integer({ min: 30, max: 240 }),
        fc.integer({ min: -11, max: 11 }),
        (aim, range, wide) => {
          const world = emptySky();
          Object.assign(world.content.volley, { bullets: 1, speed: 24, radius: 2 });
          Object.assign(world.content.asteroids, { gravity: 0, gravityPerWave: 0 });
          place(world.ships[0], 480, 270);
          const [x, y] = [Math.cos(aim), Math.sin(aim)];
          const at = { x: 480 + x * range - y * wide, y: 270 + y * range + x * wide };
          addAsteroid(world, 0, at, { x: 0, y: 0 });
          expect(fly(world, 11, firing(aim)).map(({ type }) => type)).toContain(
            'asteroidShattered',
          );
        },
      ),
    );
  });

  test('an enemy that touches the ship can be shot, even in a corner', () => {
    fc.assert(
      fc.property(
        anyAngle,
        fc.nat(19),
        fc.constantFrom([16, 16], [944, 524], [480, 270]),
        (aim, range, [x, y]) => {
          const world = emptySky();
          place(world.ships[0], x, y);
          world.ships[0].graceTicks = 90;
          enemyAt(world, 'chaser', { x: x + Math.cos(aim) * range, y: y + Math.sin(aim) * range });
          fly(world, 2, firing(aim));
          expect(world.kills).toBe(1);
        },
      ),
    );
  });
});

describe('specials', () => {
  const special = { buttons: BUTTON.special };

  test('Striker dashes through a foe, the way that it is steered', () => {
    const world = emptySky();
    Object.assign(enemyAt(world, 'carrier', { x: 550, y: world.ships[0].y }), { speed: 0 });
    fly(world, 1, { ...special, moveX: 32 });
    fly(world, 60);
    expect(world.ships[0]).toMatchObject({ x: expect.closeTo(620), lives: 3 });
  });

  test('Inferno’s ram destroys armour in its way', () => {
    const world = emptySky({ hulls: ['inferno'] });
    enemyAt(world, 'bulwark', { x: 480, y: 260 });
    fly(world, 40, special);
    expect([world.kills, world.ships[0].lives]).toEqual([1, 3]);
  });

  test('Shadow’s decoy draws a chaser off, and blows it up', () => {
    const world = emptySky({ hulls: ['shadow'] });
    enemyAt(world, 'chaser', { x: 480, y: 100 });
    fly(world, 1, special);
    const events = fly(world, 200, { moveX: 32 });
    expect(events.find(({ type }) => type === 'enemyDestroyed')).toMatchObject({
      weapon: 'special',
      x: expect.closeTo(480),
    });
  });

  test('Nova’s bomb clears what is near, and no more', () => {
    const world = emptySky({ hulls: ['nova'] });
    for (const y of [60, 300]) {
      enemyAt(world, 'drifter', { x: 480, y });
      fireShot(world, { x: 400, y, cause: 'gunner' }, 0);
    }
    fly(world, 1, special);
    expect([world.enemies.length, world.shots.length]).toEqual([1, 1]);
  });

  test('changing ship does not shorten the wait', () => {
    const world = emptySky({ hulls: ['nova'] });
    fly(world, 1, special);
    const events = fly(world, ARCADE.ships[3].special.cooldownTicks - 2, { ...special, choice: 1 });
    expect(events.map(({ type }) => type)).toEqual(['shipChanged']);
    expect(fly(world, 5, special).find(({ type }) => type === 'specialUsed').move).toBe('rush');
  });
});

describe('lives', () => {
  const shootAt = (world, ship = world.ships[0]) => {
    fireShot(world, { ...ship, cause: 'gunner' }, 0);
    return fly(world, 1).map(({ type }) => type);
  };

  test('three lives, with a grace after each', () => {
    const world = emptySky();
    const hitsAt = [];
    while (!rules.status(world).over)
      if (shootAt(world).includes('shipHit')) hitsAt.push(world.tick);
    expect(hitsAt).toEqual([0, 1, 2].map((hit) => 1 + hit * ARCADE.player.graceTicks));
    expect(rules.stats(world).endedBy).toBe('gunner');
  });

  test('Easy gives five, and endless lives never run out', () => {
    expect(newGame({ difficulty: 'easy' }).ships[0].lives).toBe(5);
    const world = emptySky({ endless: true });
    for (let tick = 0; tick < 600; tick++) shootAt(world);
    expect(world.ships[0].lives).toBe(3);
  });

  test('a shield takes one hit', () => {
    const world = emptySky();
    world.ships[0].hasShield = true;
    expect(shootAt(world)).toEqual(['shieldBroken']);
    expect(world.ships[0]).toMatchObject({ lives: 3, hasShield: false });
  });

  test('a fallen partner is left alone, and returns when the wave is cleared', () => {
    const world = emptySky({ hulls: ['striker', 'nova'] });
    world.ships[0].lives = 1;
    shootAt(world);
    expect(rules.status(world).over).toBe(false);
    const chaser = enemyAt(world, 'chaser', { x: 430, y: world.ships[0].y });
    fly(world, 1);
    expect(chaser.x).toBeGreaterThan(430);
    world.enemies.length = world.wave.breakTicks = 0;
    fly(world, 1);
    expect(world.ships.map(({ lives }) => lives)).toEqual([1, 3]);
  });
});

test('each press of the scene button moves on one scene, and changes nothing else', () => {
  const [world, untouched] = [newGame(), newGame()];
  const seen = Array.from({ length: 4 }, () => {
    const scene = Object.values(SCENES[world.scene]);
    fly(world, 30, { buttons: BUTTON.scene });
    fly(world, 1);
    fly(untouched, 31);
    return scene;
  });
  expect(seen).toEqual([
    ['Nebula', '#020010', '#0a0025', 'rgba(80,0,180,.4)'],
    ['Deep Space', '#000005', '#000010', 'rgba(0,30,80,.3)'],
    ['Supernova', '#100002', '#200010', 'rgba(180,20,0,.45)'],
    ['Nebula', '#020010', '#0a0025', 'rgba(80,0,180,.4)'],
  ]);
  expect({ ...world, scene: 0 }).toEqual(untouched);
});
