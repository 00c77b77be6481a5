// What blows, bites and blasts do to whoever takes them.
import type { Circle, Point } from '#engine/geometry';
import { circlesTouch, distance } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import type { Arena } from './arena';
import type { Emit, Harm } from './events';
import { canSee } from './walls';
import type { Barrel, Player, World, Zombie } from './world';

/** A zombie is harmless while it comes out of the dark. */
export const EMERGE_TICKS = 30;
const LARGEST_RADIUS = 19;
const HARDEST_KNOCK = 14;
/** A short fuse makes a row of barrels go off one after another. */
const FUSE_TICKS = 7;

/** The living zombies that a circle touches. The arena's grid must hold this tick's zombies. */
export function zombiesTouching(world: World, { grid }: Arena, circle: Circle): Zombie[] {
  const touching: Zombie[] = [];
  const near = grid.findNear(circle.x, circle.y, circle.radius + LARGEST_RADIUS);
  for (let slot = 0; slot < near; slot++) {
    const zombie = world.zombies[grid.found[slot]];
    if (zombie.health > 0 && circlesTouch(circle, zombie)) touching.push(zombie);
  }
  return touching;
}

/** The same, less those that a wall shelters from the circle's centre. */
export function zombiesExposedTo(world: World, arena: Arena, circle: Circle): Zombie[] {
  return zombiesTouching(world, arena, circle).filter((zombie) => canSee(arena, circle, zombie));
}

export function wound(world: World, zombie: Zombie, damage: number): void {
  zombie.health -= damage;
  zombie.struckAt = world.tick;
}

/** (dx, dy) gives only the direction. */
export function knockBack(zombie: Zombie, dx: number, dy: number, force: number): void {
  const scale = force / zombie.weight / (magnitude(dx, dy) || 1);
  const [x, y] = [zombie.knockX + dx * scale, zombie.knockY + dy * scale];
  const kept = HARDEST_KNOCK / Math.max(HARDEST_KNOCK, magnitude(x, y));
  zombie.knockX = x * kept;
  zombie.knockY = y * kept;
}

export interface Blast extends Circle {
  damage: number;
  knock: number;
}

/** Full strength in the middle and half at the rim. Walls stop it, and it spares the players. */
export function explode(world: World, arena: Arena, blast: Blast, emit: Emit): void {
  for (const zombie of zombiesExposedTo(world, arena, blast)) {
    const strength = 1 - distance(blast, zombie) / (blast.radius + zombie.radius) / 2;
    wound(world, zombie, blast.damage * strength);
    knockBack(zombie, zombie.x - blast.x, zombie.y - blast.y, blast.knock * strength);
  }
  for (const barrel of world.barrels) {
    if (circlesTouch(blast, barrel) && canSee(arena, blast, barrel)) light(barrel);
  }
  emit({ type: 'exploded', x: blast.x, y: blast.y, radius: blast.radius });
}

export function light(barrel: Barrel): void {
  barrel.fuseTicks ??= FUSE_TICKS;
}

/** Two circles that are both clear of the walls cannot touch through one. */
export function bitePlayers(world: World, arena: Arena, emit: Emit): void {
  for (const player of world.players) {
    const isBitten = zombiesTouching(world, arena, player).some(
      (zombie) => world.tick - zombie.bornAt >= EMERGE_TICKS,
    );
    if (isBitten) hurt(world, arena, player, 'bite', emit);
  }
}

export function hurt(world: World, arena: Arena, player: Player, by: Harm, emit: Emit): void {
  if (player.lives === 0 || player.graceTicks > 0 || world.wave.restTicks > 0) return;
  if (!player.endless) player.lives--;
  player.graceTicks = world.content.player.graceTicks;
  makeRoom(world, arena, player);
  const { seat, x, y } = player;
  emit({ type: 'playerHurt', seat, by, isDown: player.lives === 0, x, y });
}

/** Throws the crowd back, so that one mistake does not cost every life. */
export function makeRoom(world: World, arena: Arena, { x, y }: Point): void {
  const { shove, shoveRadius } = world.content.player;
  for (const zombie of zombiesExposedTo(world, arena, { x, y, radius: shoveRadius })) {
    knockBack(zombie, zombie.x - x, zombie.y - y, shove * Math.sqrt(zombie.weight));
  }
}
