// What follows a zone: a grade, and a choice of gates or the victory.
import { middleOf } from '#engine/boxes';
import { boxesTouch, nearest } from '#engine/geometry';
import { wholeBetween } from '#engine/random';
import { station } from './cannons';
import type { Route } from './content';
import type { Emit } from './events';
import { branchOf, recordOf, zoneOf } from './lookups';
import { isStanding, pathOf } from './pieces';
import { addLives, addScore } from './scoring';
import type { Fork, Gate, Shot, World } from './world';

/** The grade is shown alone for this long, so that shots still in the air choose nothing. */
export const GRADING_TICKS = 150;
const GATE_HEIGHT = 84;
const GATE_ALTITUDE = 150;
const GATE_GAP = 8;
const MAX_GATE_WIDTH = 136;
const CHARGE_PER_HIT = 0.42;
const CHARGE_LOST_PER_TICK = 0.002;

/** The place in the route's list of the best grade that this much merit earns. */
function gradeFor({ grades }: Route, merit: number): number {
  return Math.max(
    0,
    grades.findLastIndex((grade) => merit >= grade.merit),
  );
}

export function finishZone(world: World, emit: Emit): void {
  const { content, journey } = world;
  const { route } = content;
  if (route === undefined) return win(world, emit);
  const zone = zoneOf(world);
  const grade = gradeFor(route, journey.merit);
  journey.grades.push(grade);
  addScore(world, Math.round(route.grades[grade].points * (branchOf(world)?.worth ?? 1)), emit);
  emit({ type: 'zoneCleared', zone: zone.id, grade: route.grades[grade].id });
  const next = content.zones.flatMap(({ stage }, place) =>
    stage === zone.stage + 1 ? [place] : [],
  );
  if (next.length === 0) return win(world, emit);
  addLives(world, route.grades[grade].lives, emit);
  Object.assign(world, { shields: [], saucer: null, goldenSaucer: null });
  world.fork = { ticks: 0, gates: hangGates(world, route, next, grade) };
}

function win(world: World, emit: Emit): void {
  const lives = world.cannons.reduce((sum, each) => sum + (each.endless ? 0 : each.lives), 0);
  world.score += lives * (world.content.route?.pointsPerLife ?? 0);
  world.ending = 'won';
  emit({ type: 'won' });
}

/** The seed deals the next stage's zones out to the branches. */
function hangGates({ field, random }: World, route: Route, zones: number[], grade: number): Gate[] {
  const count = Math.min(route.branches.length, zones.length);
  const pitch = Math.floor(Math.min(MAX_GATE_WIDTH + 2 * GATE_GAP, field.width / count));
  const left = Math.floor((field.width - count * pitch + GATE_GAP) / 2);
  return route.branches.slice(0, count).map(({ grade: needed }, branch) => ({
    x: left + branch * pitch,
    y: field.cannonTop - GATE_ALTITUDE,
    width: pitch - GATE_GAP,
    height: GATE_HEIGHT,
    zone: zones.splice(wholeBetween(random, 0, zones.length - 1), 1)[0],
    branch,
    isOpen: branch === 0 || route.grades[grade].merit >= recordOf(route.grades, needed).merit,
    charge: 0,
  }));
}

export function shootGates({ fork }: World, shot: Shot, emit: Emit): void {
  if (fork === null || fork.ticks < GRADING_TICKS) return;
  const gate = fork.gates.find((each) => boxesTouch(pathOf(shot), each));
  if (gate === undefined) return;
  shot.isSpent = true;
  if (gate.isOpen) gate.charge += CHARGE_PER_HIT;
  emit({ type: gate.isOpen ? 'gateHit' : 'shotGlanced', ...middleOf(shot) });
}

/** The open gate that is taken if time runs out: the one nearest to the first standing cannon. */
export function gateOverhead({ cannons }: World, { gates }: Fork): Gate {
  const open = gates.filter(({ isOpen }) => isOpen).map((gate) => ({ ...middleOf(gate), gate }));
  return (nearest(open, middleOf(cannons.find(isStanding) ?? cannons[0])) ?? open[0]).gate;
}

/** Waits a tick at the fork, and goes through a gate once one is chosen. True if it has. */
export function advanceFork(world: World, fork: Fork, emit: Emit): boolean {
  const isLate = ++fork.ticks >= (world.content.route?.choosingTicks ?? 0);
  const gate =
    fork.gates.find(({ charge }) => charge >= 1) ?? (isLate ? gateOverhead(world, fork) : null);
  for (const each of fork.gates) each.charge = Math.max(0, each.charge - CHARGE_LOST_PER_TICK);
  if (gate) enterZone(world, gate, emit);
  return gate !== null;
}

function enterZone(world: World, gate: Gate, emit: Emit): void {
  const { content, journey } = world;
  journey.zones.push(gate.zone);
  Object.assign(journey, { branch: gate.branch, merit: 0, ticksInZone: 0 });
  const zone = zoneOf(world);
  Object.assign(world, { fork: null, shots: [], pickups: [] });
  world.field = { ...recordOf(content.fields, zone.field) };
  for (const cannon of world.cannons) {
    station(world, cannon);
    Object.assign(cannon, { heat: 0, isJammed: false });
  }
  emit({ type: 'zoneEntered', zone: zone.id, branch: branchOf(world)?.id ?? '' });
}
