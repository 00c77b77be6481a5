import { moveBy, place } from '#engine/body';
import { middleOf } from '#engine/boxes';
import type { Input, PlayerInput } from '#engine/input';
import { approach, clamp } from '#engine/maths';
import type { Field } from './content';
import type { Emit } from './events';
import { workGun } from './gun';
import { clearSky } from './hazards';
import { ruleOf } from './lookups';
import { isStanding } from './pieces';
import { breakChain } from './scoring';
import type { Cannon, World } from './world';

const PARTNER_GAP = 60;

function startingX(field: Field, player: number, players: number): number {
  return Math.floor(
    (field.width - field.cannonWidth) / 2 + (player - (players - 1) / 2) * PARTNER_GAP,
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
    width: field.cannonWidth,
    height: field.cannonHeight,
    player,
    lives: content.cannon.lives + content.difficulties[world.difficulty].extraLives,
    endless,
    vx: 0,
    respawnTicks: 0,
    graceTicks: 0,
    reloadTicks: 0,
    isTriggerSpent: false,
    heat: 0,
    isJammed: false,
    weapon: null,
    weaponTicks: 0,
    weaponFullTicks: 0,
    hasBarrier: false,
    set: { shared: null, kills: 0 },
    forgivenShot: 0,
    row: { shared: null, kills: 0 },
    column: { shared: null, kills: 0 },
  });
}

export function driveCannons(world: World, input: Input, emit: Emit): void {
  for (const cannon of world.cannons) {
    if (isStanding(cannon)) drive(world, cannon, input[cannon.player], emit);
    else if (cannon.lives > 0 && --cannon.respawnTicks === 0) respawn(world, cannon);
  }
}

export function cannonSpeed({ content, field }: World): number {
  return content.cannon.speed * field.cannonPace;
}

/** The rules never hear of a key going down. Each tick they ask what is held right now. */
function drive(world: World, cannon: Cannon, input: PlayerInput, emit: Emit): void {
  const { width, margin } = world.field;
  const wanted = Math.sign(input.moveX) * cannonSpeed(world);
  const ice = ruleOf(world, 'ice');
  const speed = ice ? approach(cannon.vx, wanted, ice.grip) : wanted;
  cannon.vx = clamp(cannon.x + speed, margin, width - margin - cannon.width) - cannon.x;
  moveBy(cannon, cannon.vx, 0);
  if (cannon.graceTicks > 0) cannon.graceTicks--;
  workGun(world, cannon, input, emit);
}

/** Stands a cannon at its starting place on the present field. */
export function station({ field, cannons }: World, cannon: Cannon): void {
  Object.assign(cannon, { width: field.cannonWidth, height: field.cannonHeight, vx: 0 });
  place(cannon, startingX(field, cannon.player, cannons.length), field.cannonTop);
}

function respawn(world: World, cannon: Cannon): void {
  station(world, cannon);
  cannon.graceTicks = world.content.cannon.graceTicks;
}

export function strikeCannon(world: World, cannon: Cannon, cause: string, emit: Emit): void {
  if (cannon.graceTicks > 0) return;
  if (cannon.hasBarrier) breakBarrier(world, cannon, emit);
  else destroyCannon(world, cannon, cause, emit);
}

function breakBarrier(world: World, cannon: Cannon, emit: Emit): void {
  cannon.hasBarrier = false;
  cannon.graceTicks = Math.floor(world.content.cannon.graceTicks / 2);
  emit({ type: 'barrierBroke', player: cannon.player, ...middleOf(cannon) });
}

export function destroyCannon(world: World, cannon: Cannon, cause: string, emit: Emit): void {
  const { content } = world;
  const { respawnTicks } = content.cannon;
  if (!cannon.endless) cannon.lives--;
  Object.assign(cannon, { respawnTicks, heat: 0, isJammed: false, weapon: null, weaponTicks: 0 });
  breakChain(world);
  world.feverTicks = 0;
  world.lostTo = cause;
  world.wave.isFlawless = false;
  world.totals.losses++;
  world.journey.merit -= content.route?.meritPerLoss ?? 0;
  emit({ type: 'cannonDestroyed', player: cannon.player, cause, ...middleOf(cannon) });
  if (world.cannons.some(isStanding)) return;
  clearSky(world);
  world.ceasefireTicks = respawnTicks + content.bombs.ceasefireTicks;
}
