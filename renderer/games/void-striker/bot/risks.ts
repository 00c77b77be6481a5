// How dangerous a move or a place looks, going only by what the screen shows.
import type { Circle, Point } from '#engine/geometry';
import { distance, distanceToSegment } from '#engine/geometry';
import { clamp, magnitude } from '#engine/maths';
import { wrapAngle } from '#engine/trig';
import { angleTo, pointAlong, pointBetween } from '#engine/vectors';
import { isPoised, LUNGE_TICKS, lungeSpeed } from '../rules/flights';
import { wellOf } from '../rules/hazards';
import { tipOf } from '../rules/strikes';
import type { Disc, Hunter, Ship, Strike, World } from '../rules/world';
import { FIELD } from '../rules/world';

export const LOOKAHEAD_TICKS = 30;
/** A miss by less than this still worries it. */
const COMFORT_GAP = 36;

/** The risk of flying to `end`. */
type Warning = (end: Point, ship: Ship) => number;

export function edgeRisk({ x, y }: Point): number {
  const room = Math.min(x, y, FIELD.width - x, FIELD.height - y);
  return Math.max(0, 1 - room / 80) * 1.5;
}

/** By how near, and how soon, the two would pass if both held their course. */
export function collisionRisk(ship: Ship, velocity: Point, threat: Disc): number {
  const dx = threat.x - ship.x;
  const dy = threat.y - ship.y;
  const vx = threat.x - threat.lastX - velocity.x;
  const vy = threat.y - threat.lastY - velocity.y;
  const when = clamp(-(dx * vx + dy * vy) / (vx * vx + vy * vy + 1e-6), 2, LOOKAHEAD_TICKS);
  const gap = magnitude(dx + vx * when, dy + vy * when) - threat.radius - ship.radius;
  const worry = Math.max(0, 1 - gap / COMFORT_GAP);
  return (worry * worry + (gap < 2 ? 2 : 0)) * (4 - (3 * when) / LOOKAHEAD_TICKS);
}

/** All that is marked on the field, or too big to overlook. */
export function warningsOf(world: World): Warning[] {
  const { hunter, boss, content } = world;
  const warnings = world.strikes.map(strikeRisk);
  const well = wellOf(world);
  if (well) warnings.push(crowding(well, 130));
  if (boss)
    warnings.push(
      ...[boss, ...boss.parts].filter(({ gone }) => !gone).map((body) => crowding(body, 110)),
    );
  if (hunter) warnings.push(crowding(hunter, 214), (end) => attackRisk(world, hunter, end));
  for (const hulk of world.hulks) warnings.push(crowding(hulk, 50));
  for (const enemy of world.enemies) {
    const { flight } = content.enemies[enemy.kind];
    if (flight.kind !== 'lunge' || !isPoised(enemy, flight)) continue;
    const tip = pointAlong(enemy, enemy.headingRadians, lungeSpeed(world, flight) * LUNGE_TICKS);
    warnings.push(
      (end) => Math.max(0, enemy.radius + 35 - distanceToSegment(enemy, tip, end)) / 15,
    );
  }
  return warnings;
}

function crowding(body: Circle, room: number): Warning {
  return (end) => Math.max(0, 1 - (distance(body, end) - body.radius) / room) * 3;
}

/** Once it is about to burn, crossing it is as bad as stopping in it. */
function strikeRisk(strike: Strike): Warning {
  const tips = (strike.sweepRadians === 0 ? [0] : [0, 0.25, 0.5, 0.75, 1]).map((share) =>
    tipOf(strike, share),
  );
  const depthAt = (at: Point): number =>
    Math.max(
      0,
      strike.halfWidth + 45 - Math.min(...tips.map((tip) => distanceToSegment(strike, tip, at))),
    );
  const isNear = strike.warnTicks - strike.age < LOOKAHEAD_TICKS;
  return (end, ship) => (depthAt(end) + (isNear ? depthAt(pointBetween(ship, end, 0.5)) : 0)) / 9;
}

function attackRisk({ content: { hunters } }: World, hunter: Hunter, at: Point): number {
  if (hunter.phase !== 'warning' && hunter.phase !== 'attacking') return 0;
  if (hunter.attack === 'rings') return 0;
  if (hunter.attack === 'beam') {
    const offAim = Math.abs(wrapAngle(angleTo(hunter, at) - hunter.aimRadians));
    return Math.max(0, (hunters.beamRadians / 2 - offAim) * distance(hunter, at) + 40) / 12;
  }
  const end = pointAlong(hunter, hunter.aimRadians, hunters.chargeLength);
  return Math.max(0, hunter.radius + 45 - distanceToSegment(hunter, end, at)) / 10;
}
