// The editor shows a wave on its side. Time runs to the right, one unit a tick, and the field's
// left is at the top. Above and below lie the rails, for squads that come in from a side.
import type { Box, Circle, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { ARCADE } from '../content/modes';
import { formUp } from '../rules/formations';
import { byId } from '../rules/schema/index';
import { FIELD } from '../rules/world';
import type { Squad, Thing } from './level';
import { WAVE_TICKS } from './level';

export const RAIL = 96;
const [LEAD_IN, END_ZONE] = [120, 300];
export const BOUNDS: Box = {
  x: -LEAD_IN,
  y: -RAIL,
  width: LEAD_IN + WAVE_TICKS + END_ZONE,
  height: FIELD.width + 2 * RAIL,
};
/** Where the boss waits, after the last wave. */
export const LAIR: Circle = { x: WAVE_TICKS + END_ZONE / 2, y: FIELD.width / 2, radius: 140 };

const PICKUP_RADIUS = 16;
const RAIL_RADIUS = 34;

export function edgeAt({ y }: Point): Squad['edge'] {
  return y < 0 ? 'left' : y > FIELD.width ? 'right' : 'top';
}

export function placeAt({ x, y }: Point): Pick<Thing, 'ticks' | 'across'> {
  return {
    ticks: Math.round(clamp(x, 0, WAVE_TICKS)),
    across: Math.round(clamp(y, 0, FIELD.width)),
  };
}

export function anchorOf(thing: Thing): Point {
  const edge = thing.kind === 'squad' ? thing.edge : 'top';
  const rails = { top: thing.across, left: -RAIL / 2, right: FIELD.width + RAIL / 2 };
  return { x: thing.ticks, y: rails[edge] };
}

/** What is drawn of a thing, and can be taken hold of. A squad stands as the rules will form it. */
export function bodiesOf(thing: Thing): Circle[] {
  const anchor = anchorOf(thing);
  if (thing.kind === 'pickup') return [{ ...anchor, radius: PICKUP_RADIUS }];
  if (thing.kind === 'hunter') return [{ ...anchor, radius: ARCADE.hunters.radius }];
  if (thing.kind === 'rock')
    return [{ ...anchor, radius: ARCADE.asteroids.sizes[thing.size - 1].radius }];
  if (thing.edge !== 'top') return [{ ...anchor, radius: RAIL_RADIUS }];
  const enemy = byId(ARCADE.enemies, thing.enemy);
  const { places } = formUp(enemy, { ...thing, lane: thing.across / FIELD.width }, 'top');
  return places.map(({ along, behind }) => ({
    x: thing.ticks + behind,
    y: along,
    radius: enemy.radius,
  }));
}

export function isNear(bodies: readonly Circle[], point: Point, reach: number): boolean {
  return bodies.some((body) => distance(body, point) < body.radius + reach);
}

/** The place in the list of the topmost thing at a point, or -1. */
export function thingAt(things: readonly Thing[], point: Point, reach: number): number {
  return things.findLastIndex((thing) => isNear(bodiesOf(thing), point, reach));
}
