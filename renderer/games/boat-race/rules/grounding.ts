import type { Point } from '#engine/geometry';
import { distanceToSegment } from '#engine/geometry';
import { clamp, magnitude } from '#engine/maths';
import { wrapAngle } from '#engine/trig';
import { CHART } from './chart';
import type { Emit } from './events';
import type { Contact, Hulled, Segment } from './hull';
import { contactBetween, deeper, keelOf, reachOf } from './hull';
import { shove, travelOf, velocityOf } from './motion';
import { edgesNear, edgesOf } from './shore';
import type { Boat, World } from './world';
import { whose } from './world';

/** Under half of the thinnest hull's radius, so a keel can never hop over a shore. */
const LONGEST_STRIDE = 6;
const PUSHES = 4;
/** Pushing a hair too far keeps rounding from leaving the hull just touching. */
const HAIR = 0.01;
const GLANCE_RADIANS = 0.016;
const MOST_SPIN = 0.08;
const LOUD_KNOCK = 0.7;

/** The chart's border stops a boat as a shore does. */
const BORDER = edgesOf([
  { x: 0, y: 0 },
  { x: CHART.width, y: 0 },
  { x: CHART.width, y: CHART.height },
  { x: 0, y: CHART.height },
]);

/** Moves a boat in short strides, and keeps it afloat after each. */
export function moveAfloat(world: World, boat: Boat, emit: Emit): void {
  const travel = travelOf(world, boat);
  const sweep = magnitude(travel.x, travel.y) + Math.abs(boat.spin) * boat.hull.halfKeel;
  const strides = Math.max(1, Math.ceil(sweep / LONGEST_STRIDE));
  let contact: Contact | null = null;
  for (let taken = 0; taken < strides; taken++) {
    contact = stride(boat, travel, 1 / strides) ?? contact;
  }
  boat.isScraping = contact !== null;
  if (contact) scrape(world, boat, contact, emit);
}

function stride(boat: Boat, travel: Point, share: number): Contact | null {
  const { x, y, heading } = boat;
  boat.x += travel.x * share;
  boat.y += travel.y * share;
  boat.heading = wrapAngle(heading + boat.spin * share);
  const first = shoreContact(boat);
  let contact = first;
  for (let push = 0; contact && push < PUSHES; push++) {
    boat.x += contact.away.x * (contact.depth + HAIR);
    boat.y += contact.away.y * (contact.depth + HAIR);
    contact = shoreContact(boat);
  }
  // Wedged between two shores. The place that it came from was afloat, so it stays there.
  if (contact) Object.assign(boat, { x, y, heading, speed: boat.speed / 2, spin: 0 });
  return first;
}

function edgesUnderTest(boat: Hulled): Segment[] {
  const reach = reachOf(boat);
  const edges = edgesNear(boat, reach);
  const toBorder = Math.min(boat.x, boat.y, CHART.width - boat.x, CHART.height - boat.y);
  if (toBorder <= reach) edges.push(...BORDER);
  return edges.filter(({ from, to }) => distanceToSegment(from, to, boat) < reach);
}

/** The deepest touch between a hull and the shore, if there is one. */
export function shoreContact(boat: Hulled): Contact | null {
  let deepest: Contact | null = null;
  for (const edge of edgesUnderTest(boat)) {
    deepest = deeper(deepest, contactBetween(keelOf(boat), edge, boat.hull.radius));
  }
  return deepest;
}

/** Only the speed into the shore is lost. The rest carries the boat along it, bow swinging clear. */
function scrape(world: World, boat: Boat, { x, y, away }: Contact, emit: Emit): void {
  const { bounce, scrape: drag } = world.content.water;
  const { halfKeel, radius } = boat.hull;
  boat.burst = 0;
  const velocity = velocityOf(boat);
  const force = Math.max(0, -(velocity.x * away.x + velocity.y * away.y));
  shove(boat, away.x * force * (1 + bounce), away.y * force * (1 + bounce));
  boat.speed *= 1 - drag * boat.perks.knocks;
  const leverage = ((x - boat.x) * away.y - (y - boat.y) * away.x) / halfKeel;
  boat.spin = clamp(boat.spin + leverage * force * GLANCE_RADIANS, -MOST_SPIN, MOST_SPIN);
  if (force < LOUD_KNOCK) return;
  emit({
    type: 'ranAground',
    ...whose(world, boat),
    force,
    x: x - away.x * radius,
    y: y - away.y * radius,
  });
}
