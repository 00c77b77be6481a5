import { moveBy } from '#engine/body';
import type { Point } from '#engine/geometry';
import { PI } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import type { Emit } from './events';
import { difficultyPace } from './pace';
import type { Attack, HunterForm } from './schema/bosses';
import type { Content } from './schema/index';
import { fireRing } from './shots';
import { FIELD_SPAN, launch, touchesField } from './space';
import type { Hunter, World } from './world';

export const BEAM_HALF_WIDTH = 9;
/** Each generation adds a shot to its rings, up to this many. */
const MOST_EXTRA_SHOTS = 12;

/** What gives a generation its shape, its name and its first attack. */
export function formOf({ hunters: { forms } }: Content, tier: number): HunterForm {
  return forms[(tier - 1) % forms.length];
}

function markOf({ hunters }: Content, tier: number): number {
  return Math.ceil(tier / hunters.forms.length);
}

export function hunterName(content: Content, tier: number): string {
  const mark = markOf(content, tier);
  return formOf(content, tier).name + (mark > 1 ? ` Mk ${mark}` : '');
}

/** The first of each form knows one attack, the second knows two, and so on. */
export function attackFor(content: Content, tier: number, attacksMade: number): Attack {
  const known = Math.min(content.hunters.forms.length, markOf(content, tier));
  return formOf(content, tier + (attacksMade % known)).attack;
}

/** One tick of the attack. False once it is over. */
export function continueAttack(world: World, hunter: Hunter, emit: Emit): boolean {
  if (hunter.attack === 'rings') return throwRings(world, hunter, emit);
  if (hunter.phaseTicks === 1) announce(hunter, hunter.attack, emit);
  if (hunter.attack === 'charge') return charge(world, hunter, emit);
  return hunter.phaseTicks < world.content.hunters.beamTicks;
}

/** It stops at the edge of the field. Sliding along it would take it out of the lane it showed. */
function charge(world: World, hunter: Hunter, emit: Emit): boolean {
  const { chargeSpeed, chargeLength } = world.content.hunters;
  const speed = chargeSpeed * difficultyPace(world);
  const next = launch(hunter, 0, hunter.aimRadians, speed);
  moveBy(next, next.vx, next.vy);
  const isCharging = hunter.phaseTicks * speed <= chargeLength && touchesField(next);
  hunter.vx = isCharging ? next.vx : 0;
  hunter.vy = isCharging ? next.vy : 0;
  // Later generations end a charge with a burst.
  if (!isCharging && hunter.tier > 1) throwRing(world, hunter, 0, emit);
  return isCharging;
}

function throwRings(world: World, hunter: Hunter, emit: Emit): boolean {
  const { rings, ringTicks } = world.content.hunters;
  const thrown = (hunter.phaseTicks - 1) / ringTicks;
  if (Number.isInteger(thrown)) throwRing(world, hunter, thrown, emit);
  return thrown < rings - 1;
}

/** Each ring is turned half a gap from the last, so standing in one gap is not enough. */
function throwRing(world: World, hunter: Hunter, thrown: number, emit: Emit): void {
  const shots = ringShotsOf(world, hunter);
  const muzzle = { x: hunter.x, y: hunter.y, cause: formOf(world.content, hunter.tier).id };
  fireRing(world, muzzle, shots, hunter.aimRadians + (thrown * PI) / shots);
  announce(hunter, 'rings', emit);
}

export function ringShotsOf(world: World, hunter: Hunter): number {
  return world.content.hunters.ringShots + Math.min(hunter.tier, MOST_EXTRA_SHOTS);
}

/** Where the beam points when `share` of its sweep is done. It swings each way in turn. */
export function beamRadians(world: World, hunter: Hunter, share: number): number {
  const way = hunter.attacksMade % 2 === 0 ? 1 : -1;
  return hunter.aimRadians + way * (share - 0.5) * world.content.hunters.beamRadians;
}

/** The far end of the beam, or null while there is none. */
export function beamTip(world: World, hunter: Hunter): Point | null {
  if (hunter.phase !== 'attacking' || hunter.attack !== 'beam') return null;
  const radians = beamRadians(world, hunter, hunter.phaseTicks / world.content.hunters.beamTicks);
  return pointAlong(hunter, radians, FIELD_SPAN);
}

function announce({ x, y, tier }: Hunter, attack: Attack, emit: Emit): void {
  emit({ type: 'hunterAttacked', x, y, attack, tier });
}
