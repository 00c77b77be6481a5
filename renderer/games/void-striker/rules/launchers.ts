// A launcher fires bullets of its own when something happens. Most new weapons are one of these.
import type { Point } from '#engine/geometry';
import { PI, TAU } from '#engine/trig';
import { addBullet } from './bullets';
import type { Emit } from './events';
import type { DeviceOf } from './schema/mods';
import type { Fitting, Ship, World } from './world';

type Launcher = DeviceOf<'launcher'>;

/** Mods hold their fire past this many, so that no chain reaction runs away. */
export const MAX_BULLETS = 280;
const CAROUSEL_RADIANS_PER_TICK = 0.037;

/** `spares` is the serial of a target that the new bullets start inside, and should not hit. */
export function trigger(
  world: World,
  ship: Ship,
  cue: Launcher['trigger'],
  at: Point,
  emit: Emit,
  spares = 0,
): void {
  for (const fitting of ship.build) {
    const { id, device } = world.content.mods[fitting.mod];
    if (device?.kind !== 'launcher' || device.trigger !== cue) continue;
    if (fitting.charge < device.everyTicks || world.bullets.length >= MAX_BULLETS) continue;
    fitting.charge = 0;
    fireLauncher(world, ship, fitting, device, at, spares);
    emit({ type: 'launched', x: at.x, y: at.y, mod: id });
  }
}

function fireLauncher(
  world: World,
  ship: Ship,
  { mod, level }: Fitting,
  launcher: Launcher,
  at: Point,
  spares: number,
): void {
  const { speed, radius, damage, lifeTicks, drag = 0 } = launcher;
  const plain = { speed, radius, damage, reach: speed * lifeTicks };
  const count = launcher.bullets * level;
  for (let index = 0; index < count; index++) {
    const bullet = addBullet(
      world,
      ship,
      at,
      headingOf(world, ship, launcher, index, count),
      plain,
    );
    bullet.weapon = world.content.mods[mod].id;
    bullet.mod = mod;
    bullet.art = launcher.art;
    bullet.drag = drag;
    bullet.pull = launcher.pull ?? 0;
    bullet.homing += launcher.homing ?? 0;
    bullet.blast += launcher.blast ?? 0;
    bullet.piercesLeft += launcher.pierce ?? 0;
    bullet.lastHit = drag > 0 ? 0 : spares;
  }
}

function headingOf(
  { tick }: World,
  { aimRadians }: Ship,
  { aim, spreadRadians }: Launcher,
  index: number,
  count: number,
): number {
  const fanned = (place: number, of: number): number => (place - (of - 1) / 2) * spreadRadians;
  switch (aim) {
    case 'ahead':
      return aimRadians + fanned(index, count);
    case 'behind':
      return aimRadians + PI + fanned(index, count);
    case 'sides':
      return aimRadians + (index % 2 ? PI : -PI) / 2 + fanned(index >> 1, Math.ceil(count / 2));
    case 'around':
      return tick * CAROUSEL_RADIANS_PER_TICK + (index * TAU) / count;
  }
}
