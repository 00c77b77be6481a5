import { moveBy } from '#engine/body';
import { approach, clamp, lerp } from '#engine/maths';
import { PI } from '#engine/trig';
import { angleTo, unitVector } from '#engine/vectors';
import { attackFor, continueAttack } from './boss-attacks';
import type { Emit } from './events';
import { difficultyPace } from './pace';
import { discAt, preyOf } from './space';
import type { Boss, World } from './world';
import { FIELD } from './world';

const BOSS_RADIUS = 46;
const ARRIVAL_TICKS = 110;
const ARRIVAL_HEIGHT = 120;
const REST_TICKS = 50;
const RECOIL_SPEED = 9;
/** Faster than it hunts, so that it cannot push back. */
const EDGING_SPEED = 5;
/** The share of its speed that it keeps each tick while it is not driving. */
const COAST = 0.92;
/** By this many generations after the first, half of `speedToGain` has been gained. */
const HALF_GAIN_TIERS = 4;
const PARTNER_HEALTH = 0.6;

export function summonBoss(world: World, emit: Emit): void {
  const tier = world.bossesBeaten + 1;
  const { health, healthPerTier } = world.content.boss;
  const crew = 1 + PARTNER_HEALTH * (world.ships.length - 1);
  const fullHealth = Math.round((health + healthPerTier * tier) * crew);
  world.boss = {
    ...discAt({ x: FIELD.width / 2, y: -BOSS_RADIUS * 2 }, BOSS_RADIUS),
    tier,
    vx: 0,
    vy: 0,
    health: fullHealth,
    fullHealth,
    phase: 'arriving',
    phaseTicks: 0,
    attack: attackFor(tier, 0),
    attacksMade: 0,
    aimRadians: PI / 2,
  };
  emit({ type: 'bossArrived', tier });
}

/** Always faster than the last, by ever smaller steps, so that the slowest ship can still flee. */
export function bossSpeed(world: World, tier: number): number {
  const { speed, speedToGain } = world.content.boss;
  const gained = (tier - 1) / (tier - 1 + HALF_GAIN_TIERS);
  return (speed + speedToGain * gained) * Math.min(1, difficultyPace(world));
}

export function warningTicksOf(world: World): number {
  return Math.round(world.content.boss.warningTicks / difficultyPace(world));
}

export function isEnraged(boss: Boss): boolean {
  return boss.health < boss.fullHealth / 2;
}

export function moveBoss(world: World, emit: Emit): void {
  const { boss } = world;
  if (boss === null) return;
  boss.phaseTicks++;
  if (boss.phase === 'arriving') {
    descend(boss);
    return;
  }
  if (boss.phase === 'resting') boss.aimRadians = angleTo(boss, preyOf(world, boss));
  if (boss.phase === 'hunting') homeIn(world, boss);
  else [boss.vx, boss.vy] = [boss.vx * COAST, boss.vy * COAST];
  advancePhase(world, boss, emit);
  moveBy(boss, boss.vx, boss.vy);
  boss.x = clamp(boss.x, 0, FIELD.width);
  boss.y = clamp(boss.y, 0, FIELD.height);
  if (boss.phase === 'hunting') edgeIntoView(boss);
}

/** A charge or a recoil may leave it half off the field, which is no place to attack from. */
function edgeIntoView(boss: Boss): void {
  const { x, y, radius } = boss;
  boss.x = approach(x, clamp(x, radius, FIELD.width - radius), EDGING_SPEED);
  boss.y = approach(y, clamp(y, radius, FIELD.height - radius), EDGING_SPEED);
}

function descend(boss: Boss): void {
  moveBy(boss, 0, (ARRIVAL_HEIGHT - boss.y) * 0.035);
  if (boss.phaseTicks >= ARRIVAL_TICKS) enter(boss, 'hunting');
}

/** It is heavy: its velocity only leans towards the ship, so a sharp turn shakes it off. */
function homeIn(world: World, boss: Boss): void {
  const prey = preyOf(world, boss);
  const way = unitVector(boss, prey);
  const speed = bossSpeed(world, boss.tier);
  boss.vx = lerp(boss.vx, way.x * speed, world.content.boss.agility);
  boss.vy = lerp(boss.vy, way.y * speed, world.content.boss.agility);
  boss.aimRadians = angleTo(boss, prey);
}

function advancePhase(world: World, boss: Boss, emit: Emit): void {
  const { phase, phaseTicks } = boss;
  const huntTicks = world.content.boss.huntTicks * (isEnraged(boss) ? 0.6 : 1);
  if (phase === 'hunting' && phaseTicks >= huntTicks) warn(boss, emit);
  else if (phase === 'warning' && phaseTicks >= warningTicksOf(world)) enter(boss, 'attacking');
  else if (phase === 'attacking' && !continueAttack(world, boss, emit)) enter(boss, 'resting');
  else if (phase === 'resting' && phaseTicks >= REST_TICKS) enter(boss, 'hunting');
}

/** It stops dead, so that the attack comes from just where the warning shows it. */
function warn(boss: Boss, emit: Emit): void {
  boss.vx = boss.vy = 0;
  boss.attack = attackFor(boss.tier, boss.attacksMade++);
  enter(boss, 'warning');
  emit({ type: 'bossWarned', x: boss.x, y: boss.y, attack: boss.attack, tier: boss.tier });
}

/** After a hit it backs away, so that one mistake never costs two lives. */
export function recoil(world: World, boss: Boss): void {
  const away = unitVector(preyOf(world, boss), boss);
  boss.vx = away.x * RECOIL_SPEED;
  boss.vy = away.y * RECOIL_SPEED;
  enter(boss, 'resting');
}

function enter(boss: Boss, phase: Boss['phase']): void {
  boss.phase = phase;
  boss.phaseTicks = 0;
}
