// What a sector itself does to whoever flies through it.
import { moveBy } from '#engine/body';
import type { Circle, Point } from '#engine/geometry';
import { circlesTouch } from '#engine/geometry';
import { clamp, magnitude } from '#engine/maths';
import { between, chance, pick, wholeBetween } from '#engine/random';
import { PI, sin } from '#engine/trig';
import { pointAlong, unitVector } from '#engine/vectors';
import { addAsteroid, DROP_HEIGHT } from './asteroids';
import { hurt } from './damage';
import type { Emit } from './events';
import { meets } from './hits';
import { toughness, worldSpeed } from './pace';
import { sectorOf } from './route';
import { placeOf } from './schema/index';
import type { Force } from './schema/sectors';
import { EDGE_MARGIN } from './ships';
import { FIELD_SPAN, isFlying, keepOnField, launch, targetsOf, touchesField } from './space';
import { isBurning, markStrike, strikeTouches } from './strikes';
import { hasMoreToSend } from './timeline';
import type { Mover, World } from './world';
import { FIELD } from './world';

/** How long after it begins a hazard first acts. */
const FIRST_TICKS = 80;
const SKY_STRIKE = { length: FIELD_SPAN * 2, warnTicks: 100 };
const SKY_STRIKE_DAMAGE = 1.5;
const SHOWER_GAP_PLACES = 3;
const HULK_SPEED = 0.8;
const GALE_WARNING_TICKS = 70;
const WELL_ARRIVAL_TICKS = 300;
/** A well's pull fades to nothing at this distance. */
export const WELL_REACH = 300;
const WELL_BEND = 0.05;

export function forceOf(world: World): Force | undefined {
  return world.route.hazardTicks > 0 ? sectorOf(world).hazard?.force : undefined;
}

export function workHazard(world: World, emit: Emit): void {
  const { wave, route } = world;
  const { hazard } = sectorOf(world);
  moveHulks(world, emit);
  scorchFoes(world, emit);
  if (!hazard || wave.step + 1 < hazard.fromWave || route.state !== 'flying') {
    route.hazardTicks = 0;
    return;
  }
  const { force } = hazard;
  route.hazardTicks++;
  if (force.kind === 'well') bendRound(world, force.pull);
  else if (force.kind === 'gales') blow(world, force.push * galeOf(world).strength);
  const beat = force.kind === 'well' ? route.hazardTicks : route.hazardTicks % force.everyTicks;
  // Only while squads are still to come, so that there is nothing to gain by dawdling.
  const isDue = hasMoreToSend(world) || force.kind === 'gales' || force.kind === 'well';
  if (beat !== FIRST_TICKS || !isDue) return;
  unleash(world, force);
  emit({ type: 'hazardWarned', hazard: force.kind });
}

function unleash(world: World, force: Force): void {
  const { random } = world;
  const ship = pick(random, world.ships.filter(isFlying).concat(world.ships[0]));
  const cause = force.kind;
  const through = (radians: number): Point & { radians: number } => ({
    ...pointAlong(ship, radians, -FIELD_SPAN),
    radians,
  });
  if (force.kind === 'comets') {
    const lane = through(PI / 2 + between(random, -0.9, 0.9));
    markStrike(world, {
      ...SKY_STRIKE,
      ...lane,
      look: 'comet',
      halfWidth: 18,
      burnTicks: 18,
      cause,
    });
  } else if (force.kind === 'flares') {
    const lane = through(chance(random, 0.5) ? PI : PI / 2);
    const { halfWidth } = force;
    markStrike(world, { ...SKY_STRIKE, ...lane, look: 'flare', halfWidth, burnTicks: 60, cause });
  } else if (force.kind === 'spores') {
    const at = {
      x: between(random, 80, FIELD.width - 80),
      y: between(random, 70, FIELD.height - 70),
    };
    const leaves = placeOf(world.content.enemies, force.enemy);
    const halfWidth = world.content.enemies[leaves].radius + 26;
    markStrike(world, {
      ...at,
      look: 'spore',
      halfWidth,
      warnTicks: 110,
      burnTicks: 8,
      leaves,
      cause,
    });
  } else if (force.kind === 'showers') dropShower(world, force.rocks);
  else if (force.kind === 'hulks') {
    const at = { x: between(random, 120, FIELD.width - 120), y: -force.radius - DROP_HEIGHT };
    world.hulks.push(launch(at, force.radius, PI / 2 + between(random, -0.2, 0.2), HULK_SPEED));
  }
}

/** A slanting wall of rocks with one gap in it. */
function dropShower(world: World, rocks: number): void {
  const places = rocks + SHOWER_GAP_PLACES;
  const gap = wholeBetween(world.random, 0, rocks);
  for (let rock = 0; rock < rocks; rock++) {
    const place = rock < gap ? rock : rock + SHOWER_GAP_PLACES;
    const y = -DROP_HEIGHT * 2 - Math.abs(place - gap) * 14;
    addAsteroid(world, 1, { x: ((place + 0.5) * FIELD.width) / places, y }, { x: 0, y: 0 });
  }
}

/** Comets and flares take no side. */
function scorchFoes(world: World, emit: Emit): void {
  for (const strike of world.strikes) {
    if (!isBurning(strike) || (strike.look !== 'comet' && strike.look !== 'flare')) continue;
    const blow = { player: -1, weapon: strike.cause, damage: SKY_STRIKE_DAMAGE * toughness(world) };
    for (const target of targetsOf(world)) {
      if (strike.age % 3 === 0 && strikeTouches(strike, target)) hurt(world, target, blow, emit);
    }
  }
}

/** A hulk cannot be destroyed, and is cover from enemy fire as much as from the player's. */
function moveHulks(world: World, emit: Emit): void {
  for (const hulk of world.hulks) {
    moveBy(hulk, hulk.vx * worldSpeed(world), hulk.vy * worldSpeed(world));
    if (hulk.y > 0 && !touchesField(hulk)) hulk.gone = true;
    for (const list of [world.bullets, world.shots]) {
      for (const missile of list) {
        if (missile.gone || !meets(missile, hulk)) continue;
        missile.gone = true;
        emit({ type: 'bulletBlocked', x: missile.x, y: missile.y });
      }
    }
  }
}

/** Gales blow from each side in turn. `way` is -1 or 1, and `strength` swells from 0 towards it. */
export function galeOf(world: World): { way: number; strength: number; isComing: boolean } {
  const force = forceOf(world);
  if (force?.kind !== 'gales') return { way: 1, strength: 0, isComing: false };
  const ticks = world.route.hazardTicks - FIRST_TICKS;
  const way = Math.floor(ticks / force.everyTicks) % 2 === 0 ? 1 : -1;
  const blown = (ticks % force.everyTicks) - GALE_WARNING_TICKS;
  const share = clamp(blown / (force.everyTicks * 0.55), 0, 1);
  const strength = share > 0 && share < 1 ? way * Math.min(1, sin(share * PI) * 2) : 0;
  return { way, strength, isComing: ticks >= 0 && blown < 0 };
}

function blow(world: World, push: number): void {
  if (push === 0) return;
  for (const list of [world.bullets, world.shots, world.shards, world.ships.filter(isFlying)]) {
    for (const thing of list) thing.x += push;
  }
  for (const ship of world.ships) keepOnField(ship, EDGE_MARGIN);
}

/** The black hole, which sinks into view and then wanders. */
export function wellOf(world: World): Circle | null {
  const force = forceOf(world);
  if (force?.kind !== 'well') return null;
  const ticks = world.route.hazardTicks;
  const toCome = Math.max(0, 1 - ticks / WELL_ARRIVAL_TICKS);
  const y = FIELD.height / 2 + sin(ticks / 430) * 90 - toCome * toCome * FIELD.height;
  return { x: FIELD.width / 2 + sin(ticks / 670) * 290, y, radius: force.radius };
}

function bendRound(world: World, pull: number): void {
  const well = wellOf(world);
  if (!well) return;
  const gripOn = ({ x, y }: Point): number =>
    pull * Math.max(0, 1 - magnitude(well.x - x, well.y - y) / WELL_REACH);
  for (const list of [world.bullets, world.shots]) {
    for (const missile of list) bend(missile, well, gripOn(missile) * WELL_BEND);
  }
  for (const list of [world.shards, world.ships.filter(isFlying)]) {
    for (const thing of list) {
      const [way, grip] = [unitVector(thing, well), gripOn(thing)];
      thing.x += way.x * grip;
      thing.y += way.y * grip;
    }
  }
}

/** Turns it towards the well, and keeps its speed. */
function bend(missile: Mover, well: Circle, turn: number): void {
  const speed = magnitude(missile.vx, missile.vy);
  if (turn === 0 || speed < 0.1) return;
  const way = unitVector(missile, well);
  const vx = missile.vx / speed + way.x * turn;
  const vy = missile.vy / speed + way.y * turn;
  const scale = speed / magnitude(vx, vy);
  missile.vx = vx * scale;
  missile.vy = vy * scale;
  if (circlesTouch(missile, well)) missile.gone = true;
}
