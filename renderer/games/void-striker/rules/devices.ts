// The weapons that mods bring, other than launchers.
import type { Circle, Point } from '#engine/geometry';
import { circlesTouch, distance, distanceToSegment, nearest } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { arcFrom, chillWithin, hurtWithin } from './areas';
import { powerOf, rateOf } from './build';
import { addBullet } from './bullets';
import { hurt } from './damage';
import type { Emit } from './events';
import { MAX_BULLETS, trigger } from './launchers';
import type { DeviceOf } from './schema/mods';
import { stopShotsWithin } from './shots';
import { FIELD_SPAN, isMoving, targetsOf } from './space';
import type { Blow, Fitting, Ship, World } from './world';

const DRONE_ORBIT = 44;
const DRONE_GUN = { speed: 9, radius: 3.5, reach: 380 };
const DRONE_RADIANS_PER_TICK = -0.025;
/** Every blade covers this many pixels a tick, whatever its orbit. */
const BLADE_SPEED = 5.5;
const BLADE_CUT_TICKS = 4;
const BEAM_GAP_RADIANS = 0.22;

export function workDevices(world: World, ship: Ship, isFiring: boolean, emit: Emit): void {
  for (const fitting of ship.build) {
    const { id, device } = world.content.mods[fitting.mod];
    if (!device) continue;
    const damage = device.damage * powerOf(ship);
    const blow = { player: ship.player, weapon: id, damage: damage * fitting.level };
    if (device.kind === 'blades') {
      cut(world, bladesOf(ship, fitting, device, world.tick), { ...blow, damage }, emit);
      continue;
    }
    if (device.kind === 'lance' && !isFiring) continue;
    fitting.charge = Math.min(device.everyTicks, fitting.charge + rateOf(ship));
    if (fitting.charge < device.everyTicks || device.kind === 'launcher') continue;
    fitting.charge = 0;
    if (device.kind === 'drones') fireDrones(world, ship, fitting, device);
    else if (device.kind === 'lance') fireLance(world, ship, device, blow, emit);
    else if (device.kind === 'pulse') pulse(world, ship, device, blow, emit);
    else arcFrom(world, ship, { ...device, jumps: device.jumps + 1 }, blow, emit);
  }
  if (isFiring) trigger(world, ship, 'fire', ship, emit);
  if (isMoving(ship)) trigger(world, ship, 'move', ship, emit);
}

function around(centre: Point, count: number, orbit: number, radians: number): Point[] {
  return Array.from({ length: count }, (_, index) =>
    pointAlong(centre, radians + (index * TAU) / count, orbit),
  );
}

/** Drones and blades need no state: where they are follows from the ship and the time. */
export function dronesOf(
  ship: Point,
  { level }: Fitting,
  { count }: DeviceOf<'drones'>,
  tick: number,
): Point[] {
  return around(ship, count * level, DRONE_ORBIT, tick * DRONE_RADIANS_PER_TICK);
}

export function bladesOf(
  ship: Point,
  { level }: Fitting,
  { count, orbit, radius }: DeviceOf<'blades'>,
  tick: number,
): Circle[] {
  const places = around(ship, count * level, orbit, (tick * BLADE_SPEED) / orbit);
  return places.map(({ x, y }) => ({ x, y, radius }));
}

function fireDrones(world: World, ship: Ship, fitting: Fitting, drones: DeviceOf<'drones'>): void {
  const targets = targetsOf(world);
  for (const drone of dronesOf(ship, fitting, drones, world.tick)) {
    const target = nearest(targets, drone);
    if (!target || distance(drone, target) > DRONE_GUN.reach) continue;
    if (world.bullets.length >= MAX_BULLETS) return;
    const plain = { ...DRONE_GUN, damage: drones.damage };
    const bullet = addBullet(world, ship, drone, angleTo(drone, target), plain);
    bullet.weapon = world.content.mods[fitting.mod].id;
    bullet.mod = fitting.mod;
    bullet.art = 'sliver';
  }
}

function cut(world: World, blades: readonly Circle[], blow: Blow, emit: Emit): void {
  if (world.tick % BLADE_CUT_TICKS !== 0) return;
  for (const target of targetsOf(world)) {
    if (blades.some((blade) => circlesTouch(blade, target))) hurt(world, target, blow, emit);
  }
  for (const blade of blades) stopShotsWithin(world, blade, emit);
}

function fireLance(
  world: World,
  ship: Ship,
  { beams, halfWidth }: DeviceOf<'lance'>,
  blow: Blow,
  emit: Emit,
): void {
  for (let beam = 0; beam < beams; beam++) {
    const radians = ship.aimRadians + (beam - (beams - 1) / 2) * BEAM_GAP_RADIANS;
    const tip = pointAlong(ship, radians, FIELD_SPAN);
    const isInBeam = (disc: Circle): boolean =>
      distanceToSegment(ship, tip, disc) < halfWidth + disc.radius;
    emit({ type: 'lanceFired', x: ship.x, y: ship.y, mod: blow.weapon, radians, halfWidth });
    for (const target of targetsOf(world).filter(isInBeam)) hurt(world, target, blow, emit);
    for (const shot of world.shots.filter(isInBeam)) shot.gone = true;
  }
}

function pulse(
  world: World,
  { x, y }: Ship,
  { radius, chillTicks }: DeviceOf<'pulse'>,
  blow: Blow,
  emit: Emit,
): void {
  const area = { x, y, radius };
  emit({ type: 'pulsed', ...area, mod: blow.weapon });
  chillWithin(world, area, chillTicks);
  hurtWithin(world, area, blow, emit);
  stopShotsWithin(world, area, emit);
}
