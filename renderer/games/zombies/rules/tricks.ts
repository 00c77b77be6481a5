// What a card's trick does once it has been set off. Any of these can follow any trigger.
import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { nearest } from '#engine/geometry';
import type { Arena } from './arena';
import { addBarrel } from './barrels';
import { gainLife } from './cards';
import type { Trick } from './content';
import { placeOf } from './content';
import { loadAll } from './crates';
import type { Emit } from './events';
import { ignite, kindle } from './fire';
import { explode, wound, zombiesExposedTo, zombiesTouching } from './harm';
import { trickOf } from './triggers';
import { slide } from './walls';
import { launch } from './weapons';
import type { Credit, DueTrick, World, Zombie } from './world';

const MAX_MINES = 10;
const MAX_FLARES = 3;
export const MINE_TRIP_RADIUS = 16;

export function playTricks(world: World, arena: Arena, emit: Emit): void {
  for (const due of world.dueTricks.splice(0)) {
    const { does } = trickOf(world, due);
    const { seat, x, y } = due;
    const card = world.content.cards[due.card].id;
    const isRenewal = does.kind === 'frenzy' && world.players[seat].frenzy.ticksLeft > 0;
    play(world, arena, due, does, { seat, cause: card }, emit);
    emit({
      type: 'trickPlayed',
      seat,
      card,
      does: does.kind,
      isRenewal,
      radius: 'radius' in does ? does.radius : 0,
      x,
      y,
    });
  }
  removeWhere(world.flares, (flare) => --flare.ticksLeft <= 0);
  removeWhere(world.mines, (mine) => {
    const isTripped =
      zombiesTouching(world, arena, { x: mine.x, y: mine.y, radius: MINE_TRIP_RADIUS }).length > 0;
    if (isTripped) explode(world, arena, mine, emit);
    return isTripped;
  });
}

function play(
  world: World,
  arena: Arena,
  { seat, x, y, radians }: DueTrick,
  does: Trick['does'],
  credit: Credit,
  emit: Emit,
): void {
  const player = world.players[seat];
  switch (does.kind) {
    case 'blast':
    case 'mine': {
      const { damage, knock } = does;
      const blast = {
        x,
        y,
        radius: does.radius * player.boosts.blastRadius,
        damage,
        knock,
        credit,
      };
      if (does.kind === 'blast') explode(world, arena, blast, emit);
      else if (world.mines.push(blast) > MAX_MINES) world.mines.shift();
      break;
    }
    case 'ignite':
    case 'chill':
      for (const zombie of zombiesExposedTo(world, arena, { x, y, radius: does.radius })) {
        if (does.kind === 'ignite') ignite(zombie, does.ticks, credit);
        else zombie.chilledUntil = Math.max(zombie.chilledUntil, world.tick + does.ticks);
      }
      break;
    case 'arc':
      leapOn(world, arena, { x, y }, does, credit, emit);
      break;
    case 'volley': {
      const shot = {
        weapon: placeOf(world.content.weapons, does.weapon),
        seat,
        cause: credit.cause,
        isTrick: true,
      };
      for (let fired = 0; fired < does.count; fired++) {
        const across = (fired + 0.5) / does.count - 0.5;
        launch(world, { x, y }, radians + does.turnRadians + across * does.spreadRadians, shot);
      }
      break;
    }
    case 'flare':
      if (world.flares.push({ x, y, radius: does.radius, ticksLeft: does.ticks }) > MAX_FLARES)
        world.flares.shift();
      break;
    case 'frenzy':
      player.frenzy = { rate: does.rate, ticksLeft: Math.max(does.ticks, player.frenzy.ticksLeft) };
      break;
    case 'refund':
      loadAll(world, player, does.crates);
      break;
    case 'floorFire':
      kindle(world, { x, y }, credit);
      break;
    case 'barrel': {
      // A barrel may be wider than whoever stood here. The least nudge brings it clear of a wall.
      const spot = { x, y, radius: world.content.barrels.radius };
      slide(arena, spot, Number.EPSILON, 0);
      addBarrel(world, spot);
      break;
    }
    case 'guard':
      player.isGuarded = true;
      break;
    case 'life':
      if (player.lives > 0) gainLife(world, player, emit);
  }
}

/** Lightning goes to the nearest zombie that it has not yet touched, again and again. */
function leapOn(
  world: World,
  arena: Arena,
  start: Point,
  { jumps, range, damage }: Extract<Trick['does'], { kind: 'arc' }>,
  credit: Credit,
  emit: Emit,
): void {
  const struck: Zombie[] = [];
  for (let from = start; struck.length < jumps;) {
    const inReach = zombiesExposedTo(world, arena, { ...from, radius: range });
    const next = nearest(
      inReach.filter((zombie) => !struck.includes(zombie)),
      from,
    );
    if (!next) return;
    struck.push(next);
    wound(world, next, damage, credit);
    emit({ type: 'arcJumped', from, x: next.x, y: next.y });
    from = { x: next.x, y: next.y };
  }
}
