import { moveBy } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Emit } from './events';
import type { Cannon, World } from './world';

/** The one bit of `buttons` that this game reads. */
export const FIRE = 1;

export function workGun(world: World, cannon: Cannon, isPressed: boolean, emit: Emit): void {
  if (cannon.weaponTicks > 0 && --cannon.weaponTicks === 0) cannon.weapon = null;
  if (cannon.reloadTicks > 0) cannon.reloadTicks--;
  if (!isPressed) cannon.isTriggerSpent = false;
  if (isPressed && canFire(world, cannon)) fire(world, cannon, emit);
  else if (cannon.reloadTicks === 0) cool(world, cannon);
}

function canFire({ content, shots }: World, cannon: Cannon): boolean {
  if (cannon.reloadTicks > 0 || cannon.isJammed || cannon.isTriggerSpent) return false;
  return shots.filter(({ player }) => player === cannon.player).length < content.gun.maxShots;
}

function fire(world: World, cannon: Cannon, emit: Emit): void {
  const { gun, pickups } = world.content;
  const { player, weapon, heat } = cannon;
  world.wave.shotsFired++;
  for (const side of weapon === 'spread' ? [0, -1, 1] : [0])
    addShot(world, cannon, side * pickups.spreadDrift);
  cannon.isTriggerSpent = !gun.streams;
  cannon.reloadTicks = weapon === 'coolant' ? Math.ceil(gun.reloadTicks / 2) : gun.reloadTicks;
  emit({ type: 'shotFired', player, weapon, heat, x: middleOf(cannon).x, y: cannon.y });
  if (weapon !== 'coolant') warm(world, cannon, emit);
}

function addShot(world: World, cannon: Cannon, vx: number): void {
  const { shotWidth: width, shotHeight: height } = world.content.gun;
  const [x, y] = [middleOf(cannon).x - width / 2, cannon.y];
  world.shots.push({
    x,
    y,
    lastX: x,
    lastY: y,
    width,
    height,
    player: cannon.player,
    vx,
    number: world.wave.shotsFired,
    pierces: cannon.weapon === 'lance',
    isSpent: false,
  });
}

/** The price of the stream: a jammed gun is silent until it is cold, and the chain is lost. */
function warm(world: World, cannon: Cannon, emit: Emit): void {
  cannon.heat = Math.min(1, cannon.heat + world.content.gun.heatPerShot);
  if (cannon.heat < 1) return;
  cannon.isJammed = true;
  world.chain = 0;
  emit({ type: 'gunJammed', player: cannon.player, ...middleOf(cannon) });
}

function cool(world: World, cannon: Cannon): void {
  const { coolingPerTick, jamCoolingPerTick } = world.content.gun;
  cannon.heat = Math.max(0, cannon.heat - (cannon.isJammed ? jamCoolingPerTick : coolingPerTick));
  if (cannon.heat === 0) cannon.isJammed = false;
}

export function moveShots(world: World): void {
  for (const shot of world.shots) moveBy(shot, shot.vx, -world.content.gun.shotSpeed);
}

export function spendMisses({ shots, field }: World, emit: Emit): void {
  for (const shot of shots) {
    if (shot.x + shot.width < 0 || shot.x > field.width) shot.isSpent = true;
    if (shot.isSpent || shot.y > field.ceiling) continue;
    shot.isSpent = true;
    emit({ type: 'shotMissed', x: middleOf(shot).x, y: field.ceiling });
  }
}
