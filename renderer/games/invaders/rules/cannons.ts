import { moveBy, place } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Input, PlayerInput } from '#engine/input';
import { isHeld } from '#engine/input';
import { clamp } from '#engine/maths';
import type { Emit } from './events';
import type { Field } from './fields';
import { FIRE, workGun } from './gun';
import { isStanding } from './pieces';
import type { Cannon, World } from './world';

const PARTNER_GAP = 60;

function startingX(field: Field, player: number, players: number): number {
  return Math.floor(
    (field.width - field.cannon.width) / 2 + (player - (players - 1) / 2) * PARTNER_GAP,
  );
}

export function addCannon(world: World, player: number, players: number, endless: boolean): void {
  const { field, content } = world;
  const [x, y] = [startingX(field, player, players), field.cannonTop];
  world.cannons.push({
    x,
    y,
    lastX: x,
    lastY: y,
    ...field.cannon,
    player,
    lives: content.cannon.lives + content.difficulties[world.difficulty].extraLives,
    endless,
    respawnTicks: 0,
    graceTicks: 0,
    reloadTicks: 0,
    isTriggerSpent: false,
    heat: 0,
    isJammed: false,
    weapon: null,
    weaponTicks: 0,
    hasBarrier: false,
  });
}

export function driveCannons(world: World, input: Input, emit: Emit): void {
  for (const cannon of world.cannons) {
    if (isStanding(cannon)) drive(world, cannon, input[cannon.player], emit);
    else if (cannon.lives > 0 && --cannon.respawnTicks === 0) respawn(world, cannon);
  }
}

/** The rules never hear of a key going down. Each tick they ask what is held right now. */
function drive(world: World, cannon: Cannon, input: PlayerInput, emit: Emit): void {
  const { field, content } = world;
  const wanted = cannon.x + Math.sign(input.moveX) * content.cannon.speed;
  const allowed = clamp(wanted, field.margin, field.width - field.margin - cannon.width);
  moveBy(cannon, allowed - cannon.x, 0);
  if (cannon.graceTicks > 0) cannon.graceTicks--;
  workGun(world, cannon, isHeld(input, FIRE), emit);
}

function respawn(world: World, cannon: Cannon): void {
  place(cannon, startingX(world.field, cannon.player, world.cannons.length), cannon.y);
  cannon.graceTicks = world.content.cannon.graceTicks;
}

export function strikeCannon(world: World, cannon: Cannon, emit: Emit): void {
  if (cannon.graceTicks > 0) return;
  if (cannon.hasBarrier) breakBarrier(world, cannon, emit);
  else destroyCannon(world, cannon, emit);
}

function breakBarrier(world: World, cannon: Cannon, emit: Emit): void {
  cannon.hasBarrier = false;
  cannon.graceTicks = Math.floor(world.content.cannon.graceTicks / 2);
  emit({ type: 'barrierBroke', player: cannon.player, ...middleOf(cannon) });
}

export function destroyCannon(world: World, cannon: Cannon, emit: Emit): void {
  const { respawnTicks } = world.content.cannon;
  if (!cannon.endless) cannon.lives--;
  Object.assign(cannon, { respawnTicks, heat: 0, isJammed: false, weapon: null, weaponTicks: 0 });
  world.wave.isFlawless = false;
  world.chain = 0;
  emit({ type: 'cannonDestroyed', player: cannon.player, ...middleOf(cannon) });
  if (world.cannons.some(isStanding)) return;
  for (const bomb of world.bombs) bomb.isSpent = true;
  world.ceasefireTicks = respawnTicks + world.content.bombs.ceasefireTicks;
}
