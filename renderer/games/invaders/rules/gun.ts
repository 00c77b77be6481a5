import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { isHeld } from '#engine/input';
import { approach, clamp, lerp } from '#engine/maths';
import { stopBomb } from './bombs';
import { hurtAllIn } from './damage';
import type { Emit } from './events';
import { extraOf, ruleOf, weaponOf } from './lookups';
import { breakChain } from './scoring';
import { addShot } from './shots';
import type { Cannon, World } from './world';

/** The two bits of `buttons` that this game reads. */
export const FIRE = 1;
export const VENT = 2;
/** A vent at the first moment that it can be made is this share of one at the brink. */
const EARLY_VENT_SHARE = 1 / 3;
/** The kills of a vent this strong are worth as much as a hot shot's. */
const HOT_VENT_SHARE = 0.7;

export function workGun(world: World, cannon: Cannon, input: PlayerInput, emit: Emit): void {
  const isPressed = isHeld(input, FIRE);
  if (cannon.weaponTicks > 0 && --cannon.weaponTicks === 0) cannon.weapon = null;
  if (cannon.reloadTicks > 0) cannon.reloadTicks--;
  if (!isPressed) cannon.isTriggerSpent = false;
  if (isHeld(input, VENT) && ventPower(world, cannon) > 0) vent(world, cannon, emit);
  else if (isPressed && canFire(world, cannon)) fire(world, cannon, emit);
  else if (cannon.reloadTicks === 0) cool(world, cannon);
}

export function canFire({ content, shots }: World, cannon: Cannon): boolean {
  if (cannon.reloadTicks > 0 || cannon.isJammed || cannon.isTriggerSpent) return false;
  return shots.filter(({ player }) => player === cannon.player).length < content.gun.maxShots;
}

/** The id of the power that a cannon fires just now, if any. */
export function armamentOf({ feverTicks, content }: World, cannon: Cannon): string | null {
  return feverTicks > 0 && content.sets ? content.sets.feverPower : cannon.weapon;
}

function isRunningHot(world: World, { heat }: Cannon): boolean {
  return heat >= (extraOf(world, 'overdrive')?.hotFrom ?? Infinity);
}

/** The extra fire that a cannon's glow draws, as a share of the usual: none if it is cool or jammed. */
export function lureOf(world: World, { heat, isJammed }: Cannon): number {
  const { hotFrom = 1, lure = 0 } = extraOf(world, 'overdrive') ?? {};
  return heat > hotFrom && !isJammed ? (lure * (heat - hotFrom)) / (1 - hotFrom) : 0;
}

/** The invaders all go for the same one. */
export function hottestOf(world: World): Cannon {
  return world.cannons.reduce((hottest, each) =>
    lureOf(world, each) > lureOf(world, hottest) ? each : hottest,
  );
}

function fire(world: World, cannon: Cannon, emit: Emit): void {
  const { gun } = world.content;
  const { player, heat } = cannon;
  const [weapon, isHot] = [armamentOf(world, cannon), isRunningHot(world, cannon)];
  const { ways, drift, reloadShare, isCool } = weaponOf(world, weapon);
  world.wave.shotsFired++;
  // The middle one first, then left and right in turn.
  for (let way = 0; way < ways; way++) {
    const side = Math.ceil(way / 2) * (way % 2 === 1 ? -1 : 1) + (ways % 2 === 0 ? 0.5 : 0);
    addShot(world, cannon, { vx: side * drift, weapon, isHot });
  }
  // At a fork each press is one shot, so that a held trigger chooses nothing.
  cannon.isTriggerSpent = !gun.streams || world.fork !== null;
  cannon.reloadTicks = Math.ceil(gun.reloadTicks * reloadShare);
  emit({ type: 'shotFired', player, weapon, heat, isHot, x: middleOf(cannon).x, y: cannon.y });
  if (!isCool && !world.bonusRound && !world.fork) warm(world, cannon, emit);
}

/** The price of the stream: a jammed gun is silent until it is cold, and costs the multiplier. */
function warm(world: World, cannon: Cannon, emit: Emit): void {
  const couldVent = ventPower(world, cannon) > 0;
  const about = { player: cannon.player, ...middleOf(cannon) };
  cannon.heat = Math.min(1, cannon.heat + world.content.gun.heatPerShot);
  if (cannon.heat < 1) {
    if (!couldVent && ventPower(world, cannon) > 0) emit({ type: 'gunReachedBrink', ...about });
    return;
  }
  cannon.isJammed = true;
  breakChain(world);
  emit({ type: 'gunJammed', ...about });
}

function cool(world: World, cannon: Cannon): void {
  const { gun } = world.content;
  if (cannon.isJammed) {
    cannon.heat = Math.max(0, cannon.heat - gun.jamCoolingPerTick);
    cannon.isJammed = cannon.heat > 0;
    return;
  }
  const { coolingPerTick } = extraOf(world, 'overdrive') ?? gun;
  cannon.heat = approach(cannon.heat, ruleOf(world, 'sun')?.heat ?? 0, coolingPerTick);
}

/** 0 when the gun cannot vent, and rising to 1 when one more shot would jam it. */
export function ventPower(world: World, { heat, isJammed }: Cannon): number {
  const overdrive = extraOf(world, 'overdrive');
  if (overdrive === undefined || isJammed || heat < overdrive.ventFrom) return 0;
  const room = Math.max(0.01, 1 - world.content.gun.heatPerShot - overdrive.ventFrom);
  return lerp(EARLY_VENT_SHARE, 1, clamp((heat - overdrive.ventFrom) / room, 0, 1));
}

/** All that a vent would burn if it were made now. */
export function pillarOf(world: World, cannon: Cannon): Box {
  const width = ventPower(world, cannon) * (world.content.overdrive?.ventWidth ?? 0);
  const y = world.field.ceiling;
  return { x: middleOf(cannon).x - width / 2, y, width, height: cannon.y + cannon.height - y };
}

function vent(world: World, cannon: Cannon, emit: Emit): void {
  const { overdrive } = world.content;
  if (overdrive === undefined) return;
  const [{ player }, pillar, killsBefore] = [cannon, pillarOf(world, cannon), world.kills];
  const power = ventPower(world, cannon);
  const [damage, isHot] = [power * overdrive.ventDamage, power >= HOT_VENT_SHARE];
  for (const bomb of world.bombs) if (boxesTouch(pillar, bomb)) stopBomb(bomb, emit);
  hurtAllIn(world, pillar, { by: 'vent', damage, player, isHot }, emit);
  cannon.heat = 0;
  cannon.reloadTicks = overdrive.ventRestTicks;
  world.totals.vents++;
  const kills = world.kills - killsBefore;
  emit({
    type: 'gunVented',
    player,
    width: pillar.width,
    kills,
    x: middleOf(cannon).x,
    y: cannon.y,
  });
}
