import { place } from '#engine/body';
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { cos, sin } from '#engine/trig';
import type { WavePlan } from './content';
import { flyEntrance } from './entrances';
import type { Emit } from './events';
import { planOf } from './lookups';
import { isStanding } from './pieces';
import type { Invader, World } from './world';

const WEAVE_RADIANS_PER_PIXEL = 0.035;
const ORBIT_RADIANS_PER_PIXEL = 0.012;
const WHEEL_SHARE = 0.4;
/** A breath moves an invader this far from the middle by the whole of `swayPixels`. */
const BREATH_RADIUS = 60;

export function moveFormation(world: World, emit: Emit): void {
  const { march } = world;
  const plan = planOf(world);
  for (const invader of world.invaders) {
    invader.lastX = invader.x;
    invader.lastY = invader.y;
  }
  if (march.haltTicks > 0) march.haltTicks--;
  else if (plan.motion !== 'ripple') glide(world, plan);
  else if (world.cannons.some(isStanding)) ripple(world, emit);
  for (const invader of world.invaders) {
    if (invader.flight === 'entering') flyEntrance(world, invader, stationOf(world, invader, plan));
  }
}

/** Only one invader steps each tick. The fewer there are, the sooner its turn comes again. */
function ripple(world: World, emit: Emit): void {
  const { march, invaders } = world;
  if (invaders.length === 0) return;
  let invader = invaders.find(({ id }) => id > march.lastId);
  if (invader === undefined) {
    invader = invaders[0];
    march.isDropping = invaders.some((each) => isAtEdge(world, each));
    if (march.isDropping) march.direction = march.direction === 1 ? -1 : 1;
    emit({ type: 'marched' });
  }
  takeStep(world, invader);
  march.lastId = invader.id;
}

function isAtEdge({ march, field }: World, { home, width }: Invader): boolean {
  return march.direction === 1
    ? home.x + width / 2 >= field.width - field.margin
    : home.x - width / 2 <= field.margin;
}

function takeStep(world: World, invader: Invader): void {
  const { stepPixels, lastStepRight, dropPixels } = world.content.march;
  const { direction, isDropping } = world.march;
  const isSprinting = world.invaders.length === 1 && direction === 1;
  invader.home.x += isSprinting ? lastStepRight : stepPixels * direction;
  if (isDropping) invader.home.y += dropPixels;
  invader.steps++;
  if (invader.flight !== 'ranked') return;
  const { x, y } = stationOf(world, invader);
  place(invader, x, y);
}

/** The whole formation slides out and back together, sinking as it goes. */
function glide(world: World, plan: WavePlan): void {
  const { march } = world;
  march.offset = clamp(march.offset + glideSpeed(world, plan) * march.direction, 0, march.reach);
  if (march.offset === march.reach) march.direction = -1;
  else if (march.offset === 0) march.direction = 1;
  lowerFormation(world, sinkSpeed(world, plan));
  for (const invader of world.invaders) {
    if (invader.flight !== 'ranked' && invader.flight !== 'rearing') continue;
    const { x, y } = stationOf(world, invader, plan);
    invader.x += x - invader.x;
    invader.y += y - invader.y;
  }
}

function glideSpeed({ wave, march, invaders }: World, { speed, hurry }: WavePlan): number {
  return speed * wave.lateness * (1 + hurry * (1 - invaders.length / wave.size)) * march.haste;
}

/** Even the first wave comes down in the end, so that nobody can farm saucers for ever. */
function sinkSpeed({ wave, content }: World, { sink }: WavePlan): number {
  const { patienceTicks, impatientSink } = content.march;
  return (sink + (wave.ticks > patienceTicks ? impatientSink : 0)) * wave.pace;
}

export function lowerFormation(world: World, pixels: number): void {
  world.march.centre.y += pixels;
  for (const { home } of world.invaders) home.y += pixels;
}

/** Where an invader's corner belongs just now, if it is keeping its place. */
export function stationOf(world: World, invader: Invader, plan = planOf(world)): Point {
  const { field } = world;
  const { x, y } = swayedHome(world, invader, plan);
  return {
    x: clamp(x + invader.hop - invader.width / 2, 0, field.width - invader.width),
    y: Math.max(field.ceiling, y - invader.height / 2),
  };
}

function swayedHome(
  { march, wave, content }: World,
  { home, row }: Invader,
  plan: WavePlan,
): Point {
  const { offset, reach, centre } = march;
  const { swayPixels, swayRadiansPerTick } = content.march;
  const phase = wave.ticks * swayRadiansPerTick;
  const dx = home.x - centre.x;
  const dy = home.y - centre.y;
  switch (plan.motion) {
    case 'weave':
      return {
        x: home.x + offset,
        y: home.y + swayPixels * sin(phase + dx * WEAVE_RADIANS_PER_PIXEL),
      };
    case 'shear':
      return { x: home.x + (row % 2 === 0 ? offset : reach - offset), y: home.y };
    case 'breathe': {
      const swell = (swayPixels / BREATH_RADIUS) * sin(phase);
      return { x: home.x + offset + dx * swell, y: home.y + dy * swell };
    }
    case 'wheel': {
      const [along, across] = [cos(phase * WHEEL_SHARE), sin(phase * WHEEL_SHARE)];
      return {
        x: centre.x + offset + dx * along - dy * across,
        y: centre.y + dx * across + dy * along,
      };
    }
    case 'orbit': {
      const turn = phase + dx * ORBIT_RADIANS_PER_PIXEL;
      return { x: home.x + offset + swayPixels * cos(turn), y: home.y + swayPixels * sin(turn) };
    }
    case 'hover':
      return { x: home.x + offset, y: home.y + (swayPixels / 3) * sin(phase) };
    case 'patrol':
    case 'ripple':
      return { x: home.x + offset, y: home.y };
  }
}
