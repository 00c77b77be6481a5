import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { between, chance } from '#engine/random';
import { difficultyPace, waveLevel, worldSpeed } from './pace';
import { touchesField } from './space';
import type { Asteroid, World } from './world';
import { FIELD } from './world';

/** A rock starts from rest this far above the field, and its fall to the edge is its warning. */
export const DROP_HEIGHT = 70;
const SHARE_OF_LARGEST = 0.6;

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
  const { sizes } = world.content.asteroids;
  const size = sizes.length - (chance(random, SHARE_OF_LARGEST) ? 1 : 2);
  const x = between(random, 50, FIELD.width - 50);
  const y = -sizes[size].radius - DROP_HEIGHT;
  addAsteroid(world, size, { x, y }, { x: between(random, -0.3, 0.3), y: 0 });
}

export function addAsteroid(world: World, size: number, { x, y }: Point, velocity: Point): void {
  const { sizes, armour } = world.content.asteroids;
  const health = size === sizes.length - 1 ? armour : 0;
  world.asteroids.push({
    sort: 'asteroid',
    serial: ++world.serials,
    x,
    y,
    lastX: x,
    lastY: y,
    radius: sizes[size].radius,
    vx: velocity.x,
    vy: velocity.y,
    size,
    health,
    fullHealth: health,
    turnRadians: between(world.random, 0, 6),
    spinRadiansPerTick: between(world.random, 0.02, 0.06) * (velocity.x < 0 ? -1 : 1),
    chilledUntil: 0,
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
  const { pieces, kick, sizes } = world.content.asteroids;
  const room = rock.radius - sizes[rock.size - 1].radius;
  for (let piece = 0; piece < pieces; piece++) {
    const side = pieces === 1 ? 0 : (2 * piece) / (pieces - 1) - 1;
    const velocity = { x: side * kick * 0.6, y: -kick * between(world.random, 0.5, 1) };
    addAsteroid(world, rock.size - 1, { x: rock.x + side * room, y: rock.y }, velocity);
  }
}
