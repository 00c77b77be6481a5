import type { Bot, BotOptions } from '#engine/bot';
import type { Point } from '#engine/geometry';
import { distance, distanceToSegment, nearest } from '#engine/geometry';
import { idleInput, toAim, toAxis } from '#engine/input';
import { between, seedRandom } from '#engine/random';
import { cos, sin, TAU } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import type { Arena } from './rules/arena';
import { arenaOf } from './rules/arena';
import { isOnHazard } from './rules/ground';
import { hazardPhase } from './rules/hazards';
import type { WeaponId } from './rules/content';
import { canSee, slide } from './rules/walls';
import { buttonFor, BUTTONS, isLoaded } from './rules/weapons';
import type { Player, UpgradeId, World, Zombie } from './rules/world';

const DIRECTIONS = 12;
const NOTICE_RANGE = 260;
const LOOK_AHEAD_TICKS = 20;
const MOST_NOTICED = 24;
const FAVOURITES: readonly UpgradeId[] = [
  'medkit',
  'trigger',
  'drill',
  'scavenger',
  'powder',
  'pockets',
  'boots',
  'dazzle',
  'punch',
  'blast',
];

/** Looks, makes a plan, and keeps to it until its reactions let it look again. */
export function createBot({ player: seat, skill, seed }: BotOptions): Bot<World> {
  const random = seedRandom(seed);
  const plan = idleInput();
  let lastSeen: Point | undefined;
  let wobble = 0;
  return {
    play(world) {
      const [player, arena] = [world.players[seat], arenaOf(world)];
      plan.buttons &= BUTTONS.fire;
      if (world.tick % skill.reactionTicks === 0) {
        const byRange = nearestFirst(world.zombies, player);
        const way = safestWay(
          world,
          arena,
          player,
          byRange,
          Math.max(LOOK_AHEAD_TICKS, skill.reactionTicks),
        );
        const target = targetAmong(byRange, arena, player);
        lastSeen = target && { x: target.x, y: target.y };
        wobble = between(random, -skill.wobbleRadians, skill.wobbleRadians);
        plan.moveX = toAxis(way.x);
        plan.moveY = toAxis(way.y);
        plan.buttons = target ? attackButtons(world, player, target) : 0;
      }
      if (lastSeen) plan.aim = toAim(angleTo(player, lastSeen) + wobble);
      return { ...plan, choice: favouriteOf(player.offer) };
    },
  };
}

function nearestFirst(zombies: readonly Zombie[], player: Player): Zombie[] {
  const near = zombies.filter((zombie) => distance(zombie, player) < NOTICE_RANGE);
  return (near.length > MOST_NOTICED ? near : zombies)
    .map((zombie) => ({ zombie, range: distance(zombie, player) }))
    .sort((a, b) => a.range - b.range)
    .map(({ zombie }) => zombie);
}

/** The nearest in sight, unless there is time to deal with a spitter first. */
function targetAmong(byRange: Zombie[], arena: Arena, player: Player): Zombie | undefined {
  const closest = byRange.find((zombie) => canSee(arena, player, zombie));
  if (!closest || distance(player, closest) < 170) return closest;
  const isSpitting = (zombie: Zombie): boolean =>
    zombie.kind === 'spitter' && distance(player, zombie) < 360 && canSee(arena, player, zombie);
  return byRange.find(isSpitting) ?? closest;
}

function favouriteOf(offer: UpgradeId[]): number {
  const favourite = offer.length > 0 && FAVOURITES.find((upgrade) => offer.includes(upgrade));
  return favourite ? offer.indexOf(favourite) + 1 : 0;
}

function attackButtons(world: Readonly<World>, player: Player, target: Zombie): number {
  const range = distance(player, target);
  const pack = world.zombies.filter((zombie) => distance(zombie, target) < 110).length;
  const wishes: WeaponId[] = [];
  if (pack >= 6 && range > 90) wishes.push('launcher');
  if (pack >= 4 && range < 170) wishes.push('flamethrower');
  if (range < 170) wishes.push('shotgun');
  if (pack >= 2 || target.kind !== 'walker' || range < 170) wishes.push('rifle');
  const weapon = wishes.find((wish) => isLoaded(player, wish)) ?? 'pistol';
  return buttonFor(weapon) | (range < 620 ? BUTTONS.fire : 0);
}

/** Tries a short run in each direction, and standing still, and takes the least worrying. */
function safestWay(
  world: Readonly<World>,
  arena: Arena,
  player: Player,
  byRange: Zombie[],
  ticks: number,
): Point {
  const threats = byRange
    .slice(0, MOST_NOTICED)
    .filter((zombie) => distance(zombie, player) < 90 || canSee(arena, player, zombie));
  const errand = errandOf(world, arena, player);
  const stride = world.content.player.speed * ticks;
  let best = { x: 0, y: 0, worry: Infinity };
  for (let turn = 0; turn <= DIRECTIONS; turn++) {
    const pace = turn === 0 ? 0 : 1;
    const [x, y] = [cos((turn * TAU) / DIRECTIONS) * pace, sin((turn * TAU) / DIRECTIONS) * pace];
    const end = { x: player.x, y: player.y, radius: player.radius };
    slide(arena, end, x * stride, y * stride);
    const worry =
      fearOfZombies(threats, player, end, ticks) +
      fearOfSpit(world, player, end, ticks) +
      fearOfPlace(world, arena, end) +
      distance(end, errand) * errand.urge -
      // Keeping going beats dithering between two equal ways.
      (x * player.vx + y * player.vy) * 0.04;
    if (worry < best.worry) best = { x, y, worry };
  }
  return best;
}

/** A fallen partner, or else a crate in sight, or else the middle of the map. */
function errandOf(world: Readonly<World>, arena: Arena, player: Player): Point & { urge: number } {
  const wanted: Point[] = [...world.players.filter(({ lives }) => lives === 0), ...world.crates];
  const goal = nearest(
    wanted.filter((point) => canSee(arena, player, point)),
    player,
  );
  if (goal) return { x: goal.x, y: goal.y, urge: 0.012 };
  return { x: arena.width / 2, y: arena.height * 0.6, urge: 0.003 };
}

function fearOfZombies(threats: Zombie[], from: Player, to: Point, ticks: number): number {
  let fear = 0;
  for (const zombie of threats) {
    const soon = { x: zombie.x + zombie.vx * ticks, y: zombie.y + zombie.vy * ticks };
    const room = Math.max(4, distance(to, soon) - zombie.radius - from.radius);
    fear += 4000 / (room * room + 400);
    if (distanceToSegment(from, to, zombie) < zombie.radius + from.radius + 4) fear += 12;
  }
  return fear;
}

/** Seen from the runner, each spit travels in a straight line. How close does that line come? */
function fearOfSpit(world: Readonly<World>, from: Player, to: Point, ticks: number): number {
  let fear = 0;
  for (const spit of world.spits) {
    const now = { x: spit.x - from.x, y: spit.y - from.y };
    const soon = { x: spit.x + spit.vx * ticks - to.x, y: spit.y + spit.vy * ticks - to.y };
    fear += Math.max(0, 42 - distanceToSegment(now, soon, { x: 0, y: 0 })) * 0.7;
  }
  return fear;
}

function fearOfPlace(world: Readonly<World>, arena: Arena, place: Point): number {
  let fear = 0;
  if (isOnHazard(arena, place.x, place.y)) fear += hazardPhase(world) === 'quiet' ? 0.5 : 20;
  const margin = Math.min(place.x, place.y, arena.width - place.x, arena.height - place.y);
  return fear + Math.max(0, 130 - margin) / 60;
}
