import { moveBy } from '#engine/body';
import { approach, clamp, lerp } from '#engine/maths';
import { PI } from '#engine/trig';
import { angleTo, unitVector } from '#engine/vectors';
import type { Emit } from './events';
import { attackFor, continueAttack } from './hunter-attacks';
import { bossToughness, difficultyPace } from './pace';
import { discAt, keepOnField, nearestShip, preyOf } from './space';
import type { Hunter, World } from './world';
import { FIELD } from './world';

const ARRIVAL_TICKS = 110;
const ARRIVAL_HEIGHT = 120;
const RECOIL_SPEED = 9;
/** Faster than it hunts, so that it cannot push back. */
const EDGING_SPEED = 5;
/** The share of its speed that it keeps each tick while it is not driving. */
const COAST = 0.92;
/** By this many generations after the first, half of `speedToGain` has been gained. */
const HALF_GAIN_TIERS = 4;
const ENRAGED_HUNT_SHARE = 0.6;

export function summonHunter(world: World, emit: Emit): void {
  const tier = world.huntersBeaten + 1;
  const { health, healthPerTier, radius } = world.content.hunters;
  const fullHealth = Math.round((health + healthPerTier * tier) * bossToughness(world));
  world.hunter = {
    ...discAt({ x: FIELD.width / 2, y: -radius * 2 }, radius),
    sort: 'hunter',
    serial: ++world.serials,
    tier,
    vx: 0,
    vy: 0,
    health: fullHealth,
    fullHealth,
    phase: 'arriving',
    phaseTicks: 0,
    attack: attackFor(world.content, tier, 0),
    attacksMade: 0,
    aimRadians: PI / 2,
    chilledUntil: 0,
    gone: false,
  };
  emit({ type: 'hunterArrived', tier });
}

/** Always faster than the last, by ever smaller steps, so that the slowest ship can still flee. */
export function hunterSpeed(world: World, tier: number): number {
  const { speed, speedToGain } = world.content.hunters;
  const gained = (tier - 1) / (tier - 1 + HALF_GAIN_TIERS);
  return (speed + speedToGain * gained) * Math.min(1, difficultyPace(world));
}

export function warningTicksOf(world: World): number {
  return Math.round(world.content.hunters.warningTicks / difficultyPace(world));
}

export function isEnraged(hunter: Hunter): boolean {
  return hunter.health < hunter.fullHealth / 2;
}

export function moveHunter(world: World, emit: Emit): void {
  const { hunter } = world;
  if (hunter === null) return;
  hunter.phaseTicks++;
  if (hunter.phase === 'arriving') {
    descend(hunter);
    return;
  }
  if (hunter.phase === 'resting') hunter.aimRadians = angleTo(hunter, preyOf(world, hunter));
  if (hunter.phase === 'hunting') homeIn(world, hunter);
  else [hunter.vx, hunter.vy] = [hunter.vx * COAST, hunter.vy * COAST];
  advancePhase(world, hunter, emit);
  moveBy(hunter, hunter.vx, hunter.vy);
  keepOnField(hunter, 0);
  if (hunter.phase === 'hunting') edgeIntoView(hunter);
}

/** A charge or a recoil may leave it half off the field, which is no place to attack from. */
function edgeIntoView(hunter: Hunter): void {
  const { x, y, radius } = hunter;
  hunter.x = approach(x, clamp(x, radius, FIELD.width - radius), EDGING_SPEED);
  hunter.y = approach(y, clamp(y, radius, FIELD.height - radius), EDGING_SPEED);
}

function descend(hunter: Hunter): void {
  moveBy(hunter, 0, (ARRIVAL_HEIGHT - hunter.y) * 0.035);
  if (hunter.phaseTicks >= ARRIVAL_TICKS) enter(hunter, 'hunting');
}

/** It is heavy: its velocity only leans towards the ship, so a sharp turn shakes it off. */
function homeIn(world: World, hunter: Hunter): void {
  const { agility } = world.content.hunters;
  const prey = preyOf(world, hunter);
  const way = unitVector(hunter, prey);
  const speed = hunterSpeed(world, hunter.tier);
  hunter.vx = lerp(hunter.vx, way.x * speed, agility);
  hunter.vy = lerp(hunter.vy, way.y * speed, agility);
  hunter.aimRadians = angleTo(hunter, prey);
}

function advancePhase(world: World, hunter: Hunter, emit: Emit): void {
  const { phase, phaseTicks } = hunter;
  const { huntTicks, restTicks } = world.content.hunters;
  const patience = huntTicks * (isEnraged(hunter) ? ENRAGED_HUNT_SHARE : 1);
  if (phase === 'hunting' && phaseTicks >= patience) warn(world, hunter, emit);
  else if (phase === 'warning' && phaseTicks >= warningTicksOf(world)) enter(hunter, 'attacking');
  else if (phase === 'attacking' && !continueAttack(world, hunter, emit)) enter(hunter, 'resting');
  else if (phase === 'resting' && phaseTicks >= restTicks) enter(hunter, 'hunting');
}

/** It stops dead, so that the attack comes from just where the warning shows it. */
function warn(world: World, hunter: Hunter, emit: Emit): void {
  hunter.vx = hunter.vy = 0;
  hunter.attack = attackFor(world.content, hunter.tier, hunter.attacksMade++);
  enter(hunter, 'warning');
  const { x, y, attack, tier } = hunter;
  emit({ type: 'hunterWarned', x, y, attack, tier });
}

/** After a hit it backs away, so that one mistake never costs two lives. */
export function recoil(world: World, hunter: Hunter): void {
  const away = unitVector(nearestShip(world, hunter), hunter);
  hunter.vx = away.x * RECOIL_SPEED;
  hunter.vy = away.y * RECOIL_SPEED;
  enter(hunter, 'resting');
}

function enter(hunter: Hunter, phase: Hunter['phase']): void {
  hunter.phase = phase;
  hunter.phaseTicks = 0;
}
