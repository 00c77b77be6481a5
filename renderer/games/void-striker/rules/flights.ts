// The ways that an enemy can fly. `time` is how much of a tick passes for it.
import { moveBy, place } from '#engine/body';
import type { Point } from '#engine/geometry';
import { circlesTouch, distance, nearest } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { between } from '#engine/random';
import { atan2, cos, PI, sin, TAU, turnTowards } from '#engine/trig';
import { angleTo, pointAlong, unitVector } from '#engine/vectors';
import type { Emit } from './events';
import { difficultyPace } from './pace';
import type { Flight } from './schema/enemies';
import { isInFullView, keepOnField, nearestShip, preyOf } from './space';
import type { Enemy, World } from './world';
import { FIELD } from './world';

type FlightOf<Kind> = Extract<Flight, { kind: Kind }>;

/** A squad bursts into view and brakes, so that it is seen whole before it is shot. */
export const SWOOP_TICKS = 36;
const SWOOP_SPEED = 5.5;
const POUR_SPEED = 3;
const POUR_TICKS = 22;
const SWAY_PIXELS_PER_RADIAN = 55;
/** How long a lunge or a jump is shown before it is made. */
const TELL_TICKS = 50;
export const LUNGE_TICKS = 46;
const BLINK_RANGE = 210;
/** A jump is called off if a ship has come this near to the mark. */
const BLINK_ROOM = 80;
const DODGE_REACH = 70;
const MOST_STOLEN = 12;

export function fly(world: World, enemy: Enemy, time: number, emit: Emit): void {
  const { flight } = world.content.enemies[enemy.kind];
  if (enemy.flightTicks > 0 || isInFullView(enemy)) enemy.flightTicks += time;
  if (flight.kind === 'chase') chase(world, enemy, flight, time);
  else if (flight.kind === 'flock') flock(world, enemy, flight, time);
  else if (flight.kind === 'drift') drift(enemy, flight.sway, time);
  else if (enemy.flightTicks === 0) drift(enemy, 0, time);
  else if (flight.kind === 'perch') perch(enemy, flight, time);
  else {
    if (flight.kind === 'bounce') bounce(enemy, time);
    else if (flight.kind === 'circle') circle(world, enemy, flight, time);
    else if (flight.kind === 'lunge') lunge(world, enemy, flight, time, emit);
    else if (flight.kind === 'blink') blink(world, enemy, flight, time, emit);
    else if (flight.kind === 'dodge') dodge(world, enemy, flight, time);
    else scavenge(world, enemy, time, emit);
    keepOnField(enemy, enemy.radius + 1);
  }
}

function advance(enemy: Enemy, stride: number, radians = enemy.headingRadians): void {
  moveBy(enemy, cos(radians) * stride, sin(radians) * stride);
}

function drift(enemy: Enemy, sway: number, time: number): void {
  const swoop = enemy.swoopTicks < SWOOP_TICKS ? enemy.swoopTicks / SWOOP_TICKS : 0;
  enemy.swoopTicks = Math.max(0, enemy.swoopTicks - time);
  advance(enemy, (enemy.speed + swoop * SWOOP_SPEED) * time);
  if (sway > 0) enemy.x += swayAt(enemy.y, sway) - swayAt(enemy.lastY, sway);
}

/** The sway depends on height alone, so a column follows its leader like a snake. */
export function swayAt(y: number, sway: number): number {
  return sin(y / SWAY_PIXELS_PER_RADIAN) * sway;
}

/** Points straight at the ship, and gets a little faster all the time. */
function chase(world: World, chaser: Enemy, flight: FlightOf<'chase'>, time: number): void {
  const { gainPerTick, topSpeedRatio } = flight;
  const way = unitVector(chaser, preyOf(world, chaser));
  chaser.speed = Math.min(chaser.speed + gainPerTick, chaser.baseSpeed * topSpeedRatio);
  chaser.headingRadians = atan2(way.y, way.x);
  moveBy(chaser, way.x * chaser.speed * time, way.y * chaser.speed * time);
}

/** Each strays to a beat of its own, which keeps a pack from shrinking to a dot. */
function wander({ tick }: World, { serial }: Enemy): number {
  return sin(serial * 2.4 + tick / 50) * 0.7;
}

function flock(world: World, enemy: Enemy, flight: FlightOf<'flock'>, time: number): void {
  const wanted = angleTo(enemy, preyOf(world, enemy)) + wander(world, enemy);
  enemy.headingRadians = turnTowards(enemy.headingRadians, wanted, flight.turnRadians * time);
  if (enemy.swoopTicks > SWOOP_TICKS) enemy.swoopTicks--;
  const pace = enemy.speed * (0.8 + (enemy.serial % 5) / 10);
  advance(enemy, (pace + (isPouring(enemy) ? POUR_SPEED : 0)) * time);
}

/** A swarm that swoops pours in until each member is on the field, and so arrives all at once. */
function isPouring(enemy: Enemy): boolean {
  return enemy.swoopTicks === SWOOP_TICKS && enemy.flightTicks < POUR_TICKS;
}

function perch(enemy: Enemy, { depth, stayTicks }: FlightOf<'perch'>, time: number): void {
  const sat = enemy.flightTicks - depth / enemy.speed;
  advance(enemy, sat > 0 && sat < stayTicks ? 0 : enemy.speed * time);
}

/** Always on a diagonal, so that it crosses the whole field. */
function bounce(enemy: Enemy, time: number): void {
  const { x, y, radius, headingRadians, serial } = enemy;
  const way = (at: number, size: number, going: number): number =>
    at <= radius + 1 ? 1 : at >= size - radius - 1 ? -1 : going < 0 ? -1 : 1;
  const lean = serial % 2 === 0 ? 0.1 : -0.1;
  const across = way(x, FIELD.width, cos(headingRadians) + lean);
  enemy.headingRadians = atan2(way(y, FIELD.height, sin(headingRadians) + lean), across);
  advance(enemy, enemy.speed * time);
}

function circle(world: World, enemy: Enemy, { range }: FlightOf<'circle'>, time: number): void {
  const prey = preyOf(world, enemy);
  const closing = clamp((distance(enemy, prey) - range + (enemy.serial % 4) * 14) / 60, -1, 1);
  const turn = ((enemy.serial % 2 === 0 ? PI : -PI) / 2) * (1 - closing);
  enemy.headingRadians = angleTo(enemy, prey);
  advance(enemy, enemy.speed * time, enemy.headingRadians + turn);
}

/** Whether it has stopped, with its heading fixed, and is about to lunge. */
export function isPoised({ flightTicks }: Enemy, { restTicks }: FlightOf<'lunge'>): boolean {
  return flightTicks >= restTicks && flightTicks < restTicks + TELL_TICKS;
}

export function lungeSpeed(world: World, { speed }: FlightOf<'lunge'>): number {
  return speed * difficultyPace(world);
}

function lunge(
  world: World,
  enemy: Enemy,
  flight: FlightOf<'lunge'>,
  time: number,
  emit: Emit,
): void {
  const lunged = enemy.flightTicks - flight.restTicks - TELL_TICKS;
  if (enemy.flightTicks < flight.restTicks) goFor(enemy, preyOf(world, enemy), 0.1, time);
  else advance(enemy, lunged < 0 ? 0 : lungeSpeed(world, flight) * time);
  if (lunged >= 0 && lunged < time) announce('enemyLunged', world, enemy, emit);
  if (lunged > LUNGE_TICKS) enemy.flightTicks = 1;
}

function blink(
  world: World,
  enemy: Enemy,
  { restTicks }: FlightOf<'blink'>,
  time: number,
  emit: Emit,
): void {
  const prey = preyOf(world, enemy);
  goFor(enemy, prey, 0.1, time);
  if (enemy.flightTicks < restTicks) return;
  enemy.mark ??= pointAlong(prey, between(world.random, 0, TAU), BLINK_RANGE);
  const { mark } = enemy;
  keepOnField(mark, enemy.radius * 2);
  if (enemy.flightTicks < restTicks + TELL_TICKS) return;
  enemy.mark = null;
  enemy.flightTicks = 1;
  if (distance(mark, nearestShip(world, mark)) < BLINK_ROOM + enemy.radius) return;
  announce('enemyBlinked', world, enemy, emit);
  place(enemy, mark.x, mark.y);
}

function dodge(world: World, enemy: Enemy, { sidestep }: FlightOf<'dodge'>, time: number): void {
  enemy.headingRadians = angleTo(enemy, preyOf(world, enemy)) + wander(world, enemy);
  advance(enemy, enemy.speed * time);
  const bullet = nearest(world.bullets, enemy);
  if (!bullet || distance(bullet, enemy) > DODGE_REACH) return;
  const side = bullet.vx * (enemy.y - bullet.y) - bullet.vy * (enemy.x - bullet.x) < 0 ? -1 : 1;
  const stride = (side * sidestep * time) / bullet.speed;
  enemy.x -= bullet.vy * stride;
  enemy.y += bullet.vx * stride;
}

/** Goes for shards while there are any. */
function scavenge(world: World, enemy: Enemy, time: number, emit: Emit): void {
  const shard = enemy.stolenShards < MOST_STOLEN ? nearest(world.shards, enemy) : undefined;
  goFor(enemy, shard ?? preyOf(world, enemy), shard ? 0.2 : 0.03, shard ? time * 2 : time);
  if (!shard || shard.gone || !circlesTouch(enemy, shard)) return;
  shard.gone = true;
  enemy.stolenShards++;
  emit({ type: 'shardStolen', x: enemy.x, y: enemy.y });
}

function goFor(enemy: Enemy, goal: Point, turnRadians: number, time: number): void {
  enemy.headingRadians = turnTowards(
    enemy.headingRadians,
    angleTo(enemy, goal),
    turnRadians * time,
  );
  advance(enemy, enemy.speed * time);
}

function announce(
  type: 'enemyLunged' | 'enemyBlinked',
  { content }: World,
  { x, y, kind }: Enemy,
  emit: Emit,
): void {
  emit({ type, x, y, enemy: content.enemies[kind].id });
}
