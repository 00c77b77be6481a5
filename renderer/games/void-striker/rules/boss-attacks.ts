import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { PI } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import type { Emit } from './events';
import { difficultyPace } from './pace';
import { fireRing } from './shots';
import { launch, touchesField } from './space';
import type { Attack, Boss, World } from './world';
import { FIELD } from './world';

const ATTACKS: readonly Attack[] = ['charge', 'rings', 'beam'];
const BOSS_NAMES: Record<Attack, string> = { charge: 'Ravager', rings: 'Corona', beam: 'Trident' };

export const CHARGE_LENGTH = 480;
const RING_TICKS = 26;
export const BEAM_HALF_WIDTH = 9;
/** Long enough to cross the field from any corner. */
export const BEAM_LENGTH = FIELD.width + FIELD.height;

/** The attack that a generation is built around, which also gives it its shape. */
export function signatureOf(tier: number): Attack {
  return ATTACKS[(tier - 1) % ATTACKS.length];
}

export function bossName(tier: number): string {
  const mark = Math.ceil(tier / ATTACKS.length);
  return BOSS_NAMES[signatureOf(tier)] + (mark > 1 ? ` Mk ${mark}` : '');
}

/** The first three know one attack each, the next three two, and the rest know them all. */
export function attackFor(tier: number, attacksMade: number): Attack {
  const known = Math.min(ATTACKS.length, Math.ceil(tier / ATTACKS.length));
  return signatureOf(tier + (attacksMade % known));
}

/** One tick of the attack. False once it is over. */
export function continueAttack(world: World, boss: Boss, emit: Emit): boolean {
  if (boss.attack === 'rings') return throwRings(world, boss, emit);
  if (boss.phaseTicks === 1) announce(boss, boss.attack, emit);
  if (boss.attack === 'charge') return charge(world, boss, emit);
  return boss.phaseTicks < world.content.boss.beamTicks;
}

/** It stops at the edge of the field. Sliding along it would take it out of the lane it showed. */
function charge(world: World, boss: Boss, emit: Emit): boolean {
  const speed = world.content.boss.chargeSpeed * difficultyPace(world);
  const next = launch(boss, 0, boss.aimRadians, speed);
  moveBy(next, next.vx, next.vy);
  const isCharging = boss.phaseTicks * speed <= CHARGE_LENGTH && touchesField(next);
  boss.vx = isCharging ? next.vx : 0;
  boss.vy = isCharging ? next.vy : 0;
  // Later generations end a charge with a burst.
  if (!isCharging && boss.tier > 1) throwRing(world, boss, 0, emit);
  return isCharging;
}

function throwRings(world: World, boss: Boss, emit: Emit): boolean {
  const thrown = (boss.phaseTicks - 1) / RING_TICKS;
  if (Number.isInteger(thrown)) throwRing(world, boss, thrown, emit);
  return thrown < world.content.boss.rings - 1;
}

/** Each ring is turned half a gap from the last, so standing in one gap is not enough. */
function throwRing(world: World, boss: Boss, thrown: number, emit: Emit): void {
  const shots = ringShotsOf(world, boss);
  fireRing(world, boss, shots, boss.aimRadians + (thrown * PI) / shots);
  announce(boss, 'rings', emit);
}

export function ringShotsOf(world: World, boss: Boss): number {
  return world.content.boss.ringShots + Math.min(boss.tier, 12);
}

/** Where the beam points when `share` of its sweep is done. It swings each way in turn. */
export function beamRadians(world: World, boss: Boss, share: number): number {
  const way = boss.attacksMade % 2 === 0 ? 1 : -1;
  return boss.aimRadians + way * (share - 0.5) * world.content.boss.beamRadians;
}

/** The far end of the beam, or null while there is none. */
export function beamTip(world: World, boss: Boss): Point | null {
  if (boss.phase !== 'attacking' || boss.attack !== 'beam') return null;
  const radians = beamRadians(world, boss, boss.phaseTicks / world.content.boss.beamTicks);
  return pointAlong(boss, radians, BEAM_LENGTH);
}

function announce({ x, y, tier }: Boss, attack: Attack, emit: Emit): void {
  emit({ type: 'bossAttacked', x, y, attack, tier });
}
