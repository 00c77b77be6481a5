import { multiplierOf } from '#games/void-striker/rules/score';
import type { Ship, World } from '#games/void-striker/rules/world';
import type { Probe } from '../trace';

const sumOfPlaces = (things: readonly { x: number; y: number }[]) =>
  things.reduce((sum, { x, y }) => sum + x + y, 0);

const powersOf = (ship: Ship) =>
  `${ship.hasShield ? 'S' : '-'}${ship.rapidTicks > 0 ? 'R' : '-'}${ship.pierceTicks > 0 ? 'P' : '-'}`;

export const probe: Probe<World> = (world) => {
  const { ships, enemies, asteroids, shots, hunter: boss } = world;
  const each = (read: (ship: Ship) => number | string) => ships.map(read).join('/');
  return {
    x: each(({ x }) => x.toFixed(1)),
    y: each(({ y }) => y.toFixed(1)),
    lives: each(({ lives }) => lives),
    ships: each(({ hull }) => world.content.ships[hull].id),
    powers: each(powersOf),
    scene: world.scene,
    wave: world.wave.number,
    kills: world.kills,
    multiplier: multiplierOf(world),
    bullets: world.bullets.length,
    enemies: enemies.length,
    enemyPlaces: sumOfPlaces(enemies),
    asteroids: asteroids.length,
    asteroidPlaces: sumOfPlaces(asteroids),
    shots: shots.length,
    shotPlaces: sumOfPlaces(shots),
    pickups: world.pickups.length,
    bossHealth: boss?.health ?? 0,
    bossPlace: boss ? boss.x + boss.y : 0,
  };
};

export const format2Probe: Probe<World> = (world) => {
  const { ships, route, boss, enemies } = world;
  const each = (read: (ship: Ship) => number | string) => ships.map(read).join('/');
  const healthOf = (foes: readonly { health: number }[]) =>
    foes.reduce((sum, { health }) => sum + health, 0);
  return {
    ...probe(world),
    random: world.random.words[0],
    sector: world.content.sectors[route.sectors.at(-1)].id,
    route: route.state,
    mods: each(({ build }) => build.reduce((sum, { mod, level }) => sum + (mod + 1) * level, 0)),
    special: each(({ specialCharge }) => specialCharge.toFixed(2)),
    bounty: world.bounty,
    shards: world.shardsTaken,
    bulletPlaces: sumOfPlaces(world.bullets),
    enemyHealth: healthOf(enemies),
    hazardPlaces: sumOfPlaces([...world.strikes, ...world.hulks]),
    sectorBossHealth: boss ? healthOf([boss, ...boss.parts]) : 0,
    sectorBossPlace: boss ? boss.x + boss.y : 0,
  };
};
