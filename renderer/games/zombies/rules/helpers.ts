// What fights beside a player. Their hits count as that player's, so they set off the same tricks.
import { moveBy, place } from '#engine/body';
import { circlesTouch, distance, nearest } from '#engine/geometry';
import { wrapAngle } from '#engine/trig';
import { angleTo, pointAlong, unitVector } from '#engine/vectors';
import type { Arena } from './arena';
import type { HelperKind } from './content';
import { placeOf } from './content';
import { goalOf } from './crowd';
import type { Emit } from './events';
import { knockBack, wound, zombiesTouching } from './harm';
import { trigger } from './triggers';
import { canSee, slide } from './walls';
import { launch } from './weapons';
import type { Helper, Player, World, Zombie } from './world';
import { kindOf } from './world';

type Of<Kind> = Extract<HelperKind, { kind: Kind }>;

const HEEL_GAP = 46;
const KNOCK = 5;

export function helperKindOf({ content }: Readonly<World>, { card, helper }: Helper): HelperKind {
  return (content.cards[card].helpers ?? [])[helper];
}

/** A turret stands where its owner last rolled from, or began the wave. */
export function setDownTurrets(world: World, owner: Player): void {
  for (const helper of world.helpers) {
    if (helper.seat === owner.seat && helperKindOf(world, helper).kind === 'turret')
      place(helper, owner.x, owner.y);
  }
}

export function workHelpers(world: World, arena: Arena, emit: Emit): void {
  for (const helper of world.helpers) {
    const [kind, owner] = [helperKindOf(world, helper), world.players[helper.seat]];
    helper.restTicks = Math.max(0, helper.restTicks - owner.boosts.helperRate);
    let hasAttacked: boolean;
    if (kind.kind === 'turret') hasAttacked = shoot(world, arena, helper, kind);
    else {
      const victims =
        kind.kind === 'dog' ? hunt(world, arena, helper, kind) : whirl(world, arena, helper, kind);
      hasAttacked = helper.restTicks === 0 && victims.length > 0;
      if (hasAttacked) for (const zombie of victims) maul(world, helper, zombie, kind.damage, emit);
    }
    if (!hasAttacked) continue;
    helper.restTicks = kind.restTicks;
    emit({ type: 'helperAttacked', helper: kind.kind, x: helper.x, y: helper.y });
  }
}

function nearestInSight(
  world: World,
  arena: Arena,
  helper: Helper,
  isWanted: (zombie: Zombie) => boolean,
): Zombie | undefined {
  let [best, shortest]: [Zombie | undefined, number] = [undefined, Infinity];
  for (const zombie of world.zombies) {
    const range = distance(helper, zombie);
    if (range >= shortest || !isWanted(zombie) || !canSee(arena, helper, zombie)) continue;
    best = zombie;
    shortest = range;
  }
  return best;
}

function shoot(
  world: World,
  arena: Arena,
  turret: Helper,
  { weapon, range }: Of<'turret'>,
): boolean {
  if (turret.restTicks > 0) return false;
  const target = nearestInSight(world, arena, turret, (zombie) => distance(turret, zombie) < range);
  if (!target) return false;
  const { weapons, cards } = world.content;
  turret.radians = angleTo(turret, target);
  launch(world, turret, turret.radians, {
    weapon: placeOf(weapons, weapon),
    seat: turret.seat,
    cause: cards[turret.card].id,
    isTrick: false,
  });
  return true;
}

/** A dog goes for whatever is nearest to its owner, and otherwise comes to heel. */
function hunt(world: World, arena: Arena, dog: Helper, { speed, range }: Of<'dog'>): Zombie[] {
  const owner = world.players[dog.seat];
  const closest = nearest(world.zombies, owner);
  const prey =
    closest && distance(owner, closest) < range && canSee(arena, dog, closest) ? closest : null;
  const hasCaught = prey !== null && circlesTouch(dog, prey);
  place(dog, dog.x, dog.y);
  if (hasCaught) return [prey];
  if (prey === null && distance(dog, owner) < HEEL_GAP) return [];
  const goal = prey ?? goalOf(world, arena, dog, owner);
  const way = unitVector(dog, goal);
  dog.radians = angleTo(dog, goal);
  slide(arena, dog, way.x * speed, way.y * speed);
  return [];
}

function whirl(
  world: World,
  arena: Arena,
  saw: Helper,
  { range, turnRadians }: Of<'saw'>,
): Zombie[] {
  const owner = world.players[saw.seat];
  saw.radians = wrapAngle(saw.radians + turnRadians);
  const { x, y } = pointAlong(owner, saw.radians, range);
  moveBy(saw, x - saw.x, y - saw.y);
  return zombiesTouching(world, arena, saw).filter((zombie) => canSee(arena, owner, zombie));
}

function maul(
  world: World,
  { seat, card }: Helper,
  zombie: Zombie,
  damage: number,
  emit: Emit,
): void {
  const owner = world.players[seat];
  const radians = angleTo(owner, zombie);
  wound(world, zombie, damage, { seat, cause: world.content.cards[card].id });
  knockBack(zombie, zombie.x - owner.x, zombie.y - owner.y, KNOCK);
  trigger(world, owner, 'hit', zombie, radians);
  emit({ type: 'zombieStruck', kind: kindOf(world, zombie).id, x: zombie.x, y: zombie.y, radians });
}
