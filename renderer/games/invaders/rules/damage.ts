import { middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { boxesTouch, distance } from '#engine/geometry';
import { chance, pick } from '#engine/random';
import { stopBomb } from './bombs';
import type { Blow, Emit } from './events';
import { frontLine } from './front-line';
import { clearSky } from './hazards';
import { hatch } from './invaders';
import { breedOf, recordOf } from './lookups';
import { pieceAt } from './pieces';
import { holdChain, scoreKill } from './scoring';
import { collect, scoreLeader, scoreLines } from './streaks';
import { guardOf, isFaded } from './traits';
import type { Cannon, Invader, World } from './world';

const PICKUP_SIZE = { width: 13, height: 13 };
/** A giant reels for this long between phases. */
const REELING_TICKS = 70;

export function dropPickup(world: World, at: Point): void {
  const power = pick(world.random, world.content.pickups.holds);
  world.pickups.push({ ...pieceAt(at, PICKUP_SIZE), power });
}

export function hurtInvader(world: World, invader: Invader, blow: Blow, emit: Emit): void {
  const guard = guardOf(world, invader);
  invader.health -= blow.damage * (guard ? (breedOf(world, guard).guards?.damageShare ?? 1) : 1);
  if (invader.health <= 0) return destroyInvader(world, invader, blow, emit);
  holdChain(world);
  const [x, y] = [middleOf(invader).x, invader.y + invader.height];
  emit({ type: 'armourHit', id: invader.id, isGuarded: guard !== undefined, x, y });
  advancePhase(world, invader, emit);
}

/** Hurts each that is still alive when its turn comes: one kill may set off others. */
function hurtEach(world: World, invaders: Invader[], blow: Blow, emit: Emit): void {
  for (const invader of invaders) {
    if (invader.health > 0 && !isFaded(world, invader)) hurtInvader(world, invader, blow, emit);
  }
}

export function hurtAllIn(world: World, box: Box, blow: Blow, emit: Emit): void {
  hurtEach(
    world,
    world.invaders.filter((each) => boxesTouch(box, each)),
    blow,
    emit,
  );
}

export function explode(
  world: World,
  centre: Invader,
  radius: number,
  blow: Blow,
  emit: Emit,
): void {
  const at = middleOf(centre);
  const near = world.invaders.filter(
    (each) => each !== centre && distance(middleOf(each), at) <= radius,
  );
  emit({ type: 'exploded', radius, ...at });
  hurtEach(world, near, { ...blow, by: 'blast' }, emit);
}

function advancePhase(world: World, invader: Invader, emit: Emit): void {
  const { id, giant } = breedOf(world, invader);
  if (giant === undefined) return;
  const lost = 1 - invader.health / invader.fullHealth;
  const phase = Math.min(giant.phases.length - 1, Math.floor(lost * giant.phases.length));
  if (phase === invader.phase) return;
  Object.assign(invader, { phase, attacksMade: 0, warningTicks: 0, restTicks: REELING_TICKS });
  world.march.haste = giant.phases[phase].haste;
  clearSky(world);
  emit({ type: 'phaseBegan', breed: id, phase, ...middleOf(invader) });
}

export function destroyInvader(world: World, invader: Invader, blow: Blow, emit: Emit): void {
  const { march, pickups, overdrive, sets } = world.content;
  const breed = breedOf(world, invader);
  const { by, player, weapon, isHot } = blow;
  invader.health = 0;
  const points = scoreKill(
    world,
    breed.points * (isHot && overdrive ? overdrive.hotWorth : 1),
    emit,
  );
  world.march.haltTicks = march.haltTicks;
  emit({
    type: 'invaderDestroyed',
    breed: breed.id,
    points,
    by,
    player,
    weapon,
    isHot,
    ...middleOf(invader),
  });
  if (breed.splits) hatch(world, invader, breed.splits);
  if (breed.carries || chance(world.random, pickups.dropChance))
    dropPickup(world, middleOf(invader));
  scoreLines(world, invader, blow, emit);
  scoreLeader(world, invader, emit);
  if (by === 'shot' && player !== null && sets) {
    const earned = collect(world, world.cannons[player], invader, blow.shot ?? 0, emit);
    if (earned !== null) grantPower(world, world.cannons[player], earned, sets.weaponTicks, emit);
  }
  if (breed.explodes)
    explode(
      world,
      invader,
      breed.explodes.radius,
      { by, player, damage: breed.explodes.damage },
      emit,
    );
  if (breed.giant) collapse(world, invader, player, emit);
}

/** A giant takes its parts with it, and all that it and they have hatched. */
function collapse(world: World, giant: Invader, player: number | null, emit: Emit): void {
  clearSky(world);
  for (const other of world.invaders) {
    if (
      other.health > 0 &&
      other.parent !== null &&
      other.column === giant.column &&
      other.row === giant.row
    )
      destroyInvader(world, other, { by: 'collapse', damage: other.health, player }, emit);
  }
}

export function grantPower(
  world: World,
  cannon: Cannon,
  power: string,
  ticks: number,
  emit: Emit,
): void {
  const { effect } = recordOf(world.content.powers, power);
  if (effect.kind === 'barrier') cannon.hasBarrier = true;
  else if (effect.kind === 'nova') detonateNova(world, effect.damage, cannon.player, emit);
  else
    Object.assign(cannon, {
      weapon: power,
      weaponTicks: ticks,
      weaponFullTicks: ticks,
      heat: 0,
      isJammed: false,
    });
}

/** Clears the sky of bombs and strikes the whole front line. */
function detonateNova(world: World, damage: number, player: number, emit: Emit): void {
  for (const bomb of world.bombs) stopBomb(bomb, emit);
  hurtEach(world, frontLine(world), { by: 'nova', damage, player }, emit);
}
