// What blows, bites and blasts do to whoever takes them.
import type { Circle, Point } from '#engine/geometry';
import { circlesTouch, distance } from '#engine/geometry';
import { magnitude } from '#engine/maths';
import type { Arena } from './arena';
import { WIDEST_RADIUS } from './arena';
import type { Emit } from './events';
import { trigger } from './triggers';
import { canSee } from './walls';
import type { Barrel, Credit, Harm, Player, World, Zombie } from './world';
import { kindOf } from './world';

const HARDEST_KNOCK = 14;

/** Everything that looks for zombies in a tick finds them through the grid that this fills. */
export function sortIntoGrid({ zombies }: Readonly<World>, arena: Arena): void {
  arena.grid.fill(zombies);
  arena.largestRadius = 0;
  for (const { radius } of zombies) if (radius > arena.largestRadius) arena.largestRadius = radius;
}

/** The living zombies that a circle touches. */
export function zombiesTouching(
  world: World,
  { grid, largestRadius }: Arena,
  { x, y, radius }: Circle,
): Zombie[] {
  const touching: Zombie[] = [];
  const near = grid.findNear(x, y, radius + largestRadius);
  for (let slot = 0; slot < near; slot++) {
    // `circlesTouch` meets every shape of object, which makes it too slow for this loop.
    const zombie = world.zombies[grid.found[slot]];
    const dx = zombie.x - x;
    const dy = zombie.y - y;
    const reach = radius + zombie.radius;
    if (dx * dx + dy * dy < reach * reach && zombie.health > 0) touching.push(zombie);
  }
  return touching;
}

/** The same, less those that a wall shelters from the circle's centre. */
export function zombiesExposedTo(world: World, arena: Arena, circle: Circle): Zombie[] {
  const touching = zombiesTouching(world, arena, circle);
  return touching.length > 0
    ? touching.filter((zombie) => canSee(arena, circle, zombie))
    : touching;
}

/** Takes health without the flinch of a blow, as fire does. */
export function sap(world: World, zombie: Zombie, damage: number, credit: Credit): void {
  const { dazedDamage, chilledDamage = 1 } = world.content.crowd;
  const frailty =
    (world.tick < zombie.dazedUntil ? dazedDamage : 1) *
    (world.tick < zombie.chilledUntil ? chilledDamage : 1);
  zombie.health -= damage * frailty;
  zombie.struckBy = credit;
}

export function wound(world: World, zombie: Zombie, damage: number, credit: Credit): void {
  sap(world, zombie, damage, credit);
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

interface Blast extends Circle {
  damage: number;
  knock: number;
  credit: Credit;
}

/** Full strength in the middle and half at the rim. Walls stop it, and it spares the players. */
export function blastCrowd(world: World, arena: Arena, blast: Blast): void {
  for (const zombie of zombiesExposedTo(world, arena, blast)) {
    const strength = 1 - distance(blast, zombie) / (blast.radius + zombie.radius) / 2;
    wound(world, zombie, blast.damage * strength, blast.credit);
    knockBack(zombie, zombie.x - blast.x, zombie.y - blast.y, blast.knock * strength);
  }
  for (const barrel of world.barrels) {
    if (circlesTouch(blast, barrel) && canSee(arena, blast, barrel)) light(world, barrel);
  }
}

export function explode(world: World, arena: Arena, blast: Blast, emit: Emit): void {
  const { x, y, radius, credit } = blast;
  blastCrowd(world, arena, blast);
  emit({ type: 'exploded', x, y, radius, cause: credit.cause });
  for (const player of world.players) {
    if (credit.seat === null || credit.seat === player.seat) trigger(world, player, 'blast', blast);
  }
}

export function light(world: World, barrel: Barrel): void {
  barrel.fuseTicks ??= world.content.barrels.fuseTicks;
}

function isAirborne(world: Readonly<World>, zombie: Zombie): boolean {
  return zombie.dashTicks > 0 && kindOf(world, zombie).moves?.[zombie.move].does.kind === 'leap';
}

export function bitePlayers(world: World, arena: Arena, emit: Emit): void {
  for (const player of world.players) {
    const biter = zombiesTouching(world, arena, player).find(
      (zombie) =>
        world.tick - zombie.bornAt >= world.content.crowd.emergeTicks &&
        world.tick >= zombie.dazedUntil &&
        !isAirborne(world, zombie) &&
        // Two circles that are both clear of the walls cannot touch through one. A boss may not be.
        (zombie.radius <= WIDEST_RADIUS || canSee(arena, zombie, player)),
    );
    if (biter) hurt(world, arena, player, { by: 'bite', source: kindOf(world, biter).id }, emit);
  }
}

export function hurt(world: World, arena: Arena, player: Player, harm: Harm, emit: Emit): void {
  const isSafe = player.graceTicks > 0 || player.rollTicks > 0 || world.wave.restTicks > 0;
  if (player.lives === 0 || isSafe) return;
  const { seat, x, y } = player;
  player.graceTicks = world.content.player.graceTicks;
  makeRoom(world, arena, player);
  trigger(world, player, 'hurt', player);
  if (player.isGuarded) {
    player.isGuarded = false;
    emit({ type: 'guardBroke', seat, x, y });
    return;
  }
  if (!player.endless) player.lives--;
  world.lastHarm = harm;
  emit({ type: 'playerHurt', seat, ...harm, isDown: player.lives === 0, x, y });
}

/** Throws the crowd back, so that one mistake does not cost every life. */
export function makeRoom(world: World, arena: Arena, { x, y }: Point): void {
  const { shove, shoveRadius } = world.content.player;
  for (const zombie of zombiesExposedTo(world, arena, { x, y, radius: shoveRadius })) {
    knockBack(zombie, zombie.x - x, zombie.y - y, shove * Math.sqrt(zombie.weight));
  }
}
