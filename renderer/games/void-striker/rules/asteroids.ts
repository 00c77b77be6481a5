import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { between, chance } from '#engine/random';
import { difficultyPace, waveLevel, worldSpeed } from './pace';
import { discAt, touchesField } from './space';
import type { Asteroid, World } from './world';
import { FIELD } from './world';

export const ASTEROID_SIZES = [
  { radius: 10, points: 30 },
  { radius: 18, points: 50 },
  { radius: 30, points: 80 },
];

const LARGEST = ASTEROID_SIZES.length - 1;

/** A rock starts from rest this far above the field, and its fall to the edge is its warning. */
const DROP_HEIGHT = 70;

export function gravityOf(world: World): number {
  const { gravity, gravityPerWave } = world.content.asteroids;
  return (gravity + gravityPerWave * waveLevel(world)) * difficultyPace(world);
}

export function terminalSpeedOf(world: World): number {
  const { terminalSpeed, terminalSpeedPerWave } = world.content.asteroids;
  return (terminalSpeed + terminalSpeedPerWave * waveLevel(world)) * difficultyPace(world);
}

export function dropAsteroid(world: World): void {
  const { random } = world;
  const size = chance(random, 0.6) ? LARGEST : LARGEST - 1;
  const x = between(random, 50, FIELD.width - 50);
  const y = -ASTEROID_SIZES[size].radius - DROP_HEIGHT;
  addAsteroid(world, size, { x, y }, { x: between(random, -0.3, 0.3), y: 0 });
}

export function addAsteroid(world: World, size: number, at: Point, velocity: Point): void {
  const { radius } = ASTEROID_SIZES[size];
  const armour = size === LARGEST ? world.content.asteroids.armour : 0;
  world.asteroids.push({
    ...discAt(at, radius),
    vx: velocity.x,
    vy: velocity.y,
    size,
    armour,
    turnRadians: between(world.random, 0, 6),
    spinRadiansPerTick: between(world.random, 0.02, 0.06) * (velocity.x < 0 ? -1 : 1),
    gone: false,
  });
}

/** Gravity changes the speed, and the speed changes the place. */
export function moveAsteroids(world: World): void {
  const time = worldSpeed(world);
  for (const rock of world.asteroids) {
    rock.vy = Math.min(rock.vy + gravityOf(world) * time, terminalSpeedOf(world));
    moveBy(rock, rock.vx * time, rock.vy * time);
    rock.turnRadians += rock.spinRadiansPerTick * time;
    if (rock.y > 0 && !touchesField(rock)) rock.gone = true;
  }
}

/** The pieces start inside the rock, and are thrown up and out for gravity to bring back. */
export function splitAsteroid(world: World, rock: Asteroid): void {
  if (rock.size === 0) return;
  const { pieces, kick } = world.content.asteroids;
  const room = rock.radius - ASTEROID_SIZES[rock.size - 1].radius;
  for (let piece = 0; piece < pieces; piece++) {
    const side = pieces === 1 ? 0 : (2 * piece) / (pieces - 1) - 1;
    const velocity = { x: side * kick * 0.6, y: -kick * between(world.random, 0.5, 1) };
    addAsteroid(world, rock.size - 1, { x: rock.x + side * room, y: rock.y }, velocity);
  }
}
