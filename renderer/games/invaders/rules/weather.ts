// The zones' rules that act by themselves. The others are asked for where they matter.
import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import { wrap } from '#engine/maths';
import { between, pick } from '#engine/random';
import { addBomb, bombStep } from './bombs';
import { hurtAllIn } from './damage';
import type { Emit } from './events';
import { addHazard } from './hazards';
import { ruleOf } from './lookups';
import { isStanding, pathOf } from './pieces';
import type { Shot, World } from './world';

const BOLT_TICKS = 14;
const METEOR_PACE = 0.8;
const METEOR_SLANT = 0.6;
/** A meteor lands within this far of a cannon. */
const METEOR_SCATTER = 70;
const MIRROR_SIZE = { width: 26, height: 6 };
const MIRROR_ALTITUDE = 62;
const SPLIT_DRIFT = 2.6;

export function stirWeather(world: World, emit: Emit): void {
  conveyShields(world);
  reflectInMirrors(world, emit);
  strikeBolts(world, emit);
  const standing = world.cannons.filter(isStanding);
  if (world.ceasefireTicks > 0 || world.invaders.length === 0 || standing.length === 0) return;
  const isDue = (everyTicks: number): boolean => world.wave.ticks % everyTicks === 0;
  const [storm, meteors] = [ruleOf(world, 'storm'), ruleOf(world, 'meteors')];
  if (storm && isDue(storm.everyTicks)) {
    const top = { x: middleOf(pick(world.random, standing)).x, y: world.field.ceiling };
    const { kind: source, width, warningTicks } = storm;
    addHazard(
      world,
      top,
      { kind: 'bolt', source, owner: null, width, warningTicks, ticks: BOLT_TICKS },
      emit,
    );
  }
  if (meteors && isDue(meteors.everyTicks)) hurlMeteor(world, pick(world.random, standing).x, emit);
}

function conveyShields(world: World): void {
  const conveyor = ruleOf(world, 'conveyor');
  if (conveyor === undefined) return;
  for (const shield of world.shields)
    shield.x =
      wrap(shield.x + conveyor.speed + shield.width, world.field.width + shield.width) -
      shield.width;
}

/** Lightning hurts invaders too, so a cannon can lure it under them. */
function strikeBolts(world: World, emit: Emit): void {
  const storm = ruleOf(world, 'storm');
  if (storm === undefined) return;
  for (const bolt of world.hazards) {
    if (bolt.kind === 'bolt' && bolt.warningTicks === 0 && bolt.ticks === BOLT_TICKS)
      hurtAllIn(world, bolt, { by: 'bolt', damage: storm.damage, player: null }, emit);
  }
}

function hurlMeteor(world: World, nearX: number, emit: Emit): void {
  const { random, field } = world;
  const landing = nearX + between(random, -METEOR_SCATTER, METEOR_SCATTER);
  const slant = between(random, 0, METEOR_SLANT) * (landing < field.width / 2 ? -1 : 1);
  const at = { x: landing - slant * (field.ground - field.ceiling), y: field.ceiling };
  const meteor = addBomb(world, at, 'meteor', 'meteors');
  meteor.pace = METEOR_PACE;
  meteor.vx = slant * bombStep(world) * METEOR_PACE;
  emit({ type: 'meteorAppeared', ...at });
}

export function mirrorsOf(world: World): Box[] {
  const rule = ruleOf(world, 'mirrors');
  if (rule === undefined) return [];
  const { width, cannonTop } = world.field;
  const lap = width + MIRROR_SIZE.width;
  return Array.from({ length: rule.count }, (_, index) => ({
    x:
      wrap((index * lap) / rule.count + world.journey.ticksInZone * rule.speed, lap) -
      MIRROR_SIZE.width,
    y: cannonTop - MIRROR_ALTITUDE,
    ...MIRROR_SIZE,
  }));
}

/** A mirror splits a shot in two, and sends a bomb back up as a shot. */
function reflectInMirrors(world: World, emit: Emit): void {
  for (const mirror of mirrorsOf(world)) {
    for (const shot of world.shots) {
      if (shot.isSplit || !boxesTouch(mirror, pathOf(shot))) continue;
      Object.assign(shot, { isSplit: true, vx: shot.vx - SPLIT_DRIFT });
      world.shots.push({ ...shot, vx: shot.vx + 2 * SPLIT_DRIFT });
      emit({ type: 'mirrorStruck', x: shot.x, y: mirror.y });
    }
    for (const bomb of world.bombs) {
      if (bomb.isSpent || !boxesTouch(mirror, pathOf(bomb))) continue;
      bomb.isSpent = true;
      world.shots.push(reboundOf(world, bomb.x, mirror.y, bomb.vx));
      emit({ type: 'mirrorStruck', x: bomb.x, y: mirror.y });
    }
  }
}

function reboundOf({ content, wave }: World, x: number, y: number, vx: number): Shot {
  const { shotWidth: width, shotHeight: height } = content.gun;
  const flags = { isHot: false, isSplit: true, isSpent: false };
  return {
    x,
    y,
    lastX: x,
    lastY: y,
    width,
    height,
    player: 0,
    vx,
    number: wave.shotsFired,
    weapon: null,
    ...flags,
  };
}
