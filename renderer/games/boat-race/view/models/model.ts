// Boats and buildings are stacks of slabs, so one model gives every heading, and the menus' pictures.
import type { Point } from '#engine/geometry';
import { lerp } from '#engine/maths';
import { TAU } from '#engine/trig';
import { fillWith, shape, strokeWith, trace } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { lit, SHADOW } from '../palette';

/** Forwards, and to starboard. Outlines run clockwise. */
export type Outline = readonly (readonly [number, number])[];

export interface Slab {
  outline: Outline;
  heights: readonly [bottom: number, top: number];
  side: string;
  top?: string;
  /** Shrinks the top along and across: `[1, 0]` makes a pitched roof. */
  taper?: readonly [number, number];
  /** Shrinks the bottom, as a hull does. */
  flare?: number;
  windows?: string;
  planks?: boolean;
}

export type Model = readonly Slab[];

export interface Pose {
  heading: number;
  /** How much of the ground's depth is seen, and how much of a thing's height. */
  squash: number;
  lift: number;
  /** Radians to starboard. */
  heel?: number;
}

/** The race is seen from above and a little to the south. */
export function fromAbove(heading: number, heel = 0): Pose {
  return { heading, heel, squash: 1, lift: 0.72 };
}

export function project(
  { heading, squash, lift, heel = 0 }: Pose,
  ahead: number,
  abeam: number,
  up: number,
): Point {
  const across = abeam * Math.cos(heel) + up * Math.sin(heel);
  const height = up * Math.cos(heel) - abeam * Math.sin(heel);
  const [east, south] = [Math.cos(heading), Math.sin(heading)];
  return {
    x: ahead * east - across * south,
    y: (ahead * south + across * east) * squash - height * lift,
  };
}

/** Where the sun, in the north-west, throws a point's shadow. */
export function shadowOf(pose: Pose, ahead: number, abeam: number, up: number): Point {
  const { x, y } = project({ ...pose, lift: 0 }, ahead, abeam, up);
  return { x: x + up * 0.5, y: y + up * 0.36 * pose.squash };
}

export function block(
  ahead: number,
  abeam: number,
  length: number,
  breadth: number,
  bevel = 0,
): Outline {
  const [back, front, port, starboard] = [
    ahead - length / 2,
    ahead + length / 2,
    abeam - breadth / 2,
    abeam + breadth / 2,
  ];
  if (bevel === 0)
    return [
      [back, port],
      [front, port],
      [front, starboard],
      [back, starboard],
    ];
  return [
    [back, port],
    [front - bevel, port],
    [front, port + bevel],
    [front, starboard - bevel],
    [front - bevel, starboard],
    [back, starboard],
  ];
}

export function round(ahead: number, abeam: number, radius: number): Outline {
  return Array.from({ length: 10 }, (_, corner) => [
    ahead + Math.cos((corner * TAU) / 10) * radius,
    abeam + Math.sin((corner * TAU) / 10) * radius,
  ]);
}

/** Half-breadths from the stern to the bow. */
const HULL_CURVE = [
  [-1, 0.72],
  [-0.7, 0.92],
  [-0.2, 1],
  [0.25, 0.96],
  [0.55, 0.76],
  [0.8, 0.43],
];

export function hullShape(halfLength: number, halfBreadth: number, abeam = 0): Outline {
  const side = (sign: number): [number, number][] =>
    HULL_CURVE.map(([along, out]) => [along * halfLength, abeam + sign * out * halfBreadth]);
  return [...side(-1), [halfLength, abeam], ...side(1).reverse()];
}

function middleOf(outline: Outline): [number, number] {
  const mean = (axis: number): number =>
    outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

function shrunk(outline: Outline, along: number, across: number): Outline {
  const [x, y] = middleOf(outline);
  return outline.map(([ahead, abeam]) => [lerp(x, ahead, along), lerp(y, abeam, across)]);
}

export function paintShadow(context: Context, model: Model, pose: Pose): void {
  context.beginPath();
  for (const { outline, heights, taper = [1, 1] } of model) {
    if (heights[1] - heights[0] < 1.5) continue;
    for (const up of heights) {
      const level = up === heights[0] ? outline : shrunk(outline, taper[0], taper[1]);
      trace(
        context,
        level.map(([ahead, abeam]) => shadowOf(pose, ahead, abeam, up)),
      );
    }
  }
  fillWith(context, SHADOW);
}

/** Low slabs first, and of those that stand level, far ones first. */
export function paintModel(context: Context, model: Model, pose: Pose): void {
  const nearness = ({ outline }: Slab): number => project(pose, ...middleOf(outline), 0).y;
  const inOrder = model.toSorted(
    (a, b) => a.heights[0] - b.heights[0] || nearness(a) - nearness(b),
  );
  context.lineJoin = 'round';
  for (const slab of inOrder) paintSlab(context, slab, pose);
}

function paintSlab(context: Context, slab: Slab, pose: Pose): void {
  const { outline, heights, flare = 1, taper = [1, 1] } = slab;
  const feet = shrunk(outline, flare, flare).map((corner) => project(pose, ...corner, heights[0]));
  const heads = shrunk(outline, taper[0], taper[1]).map((corner) =>
    project(pose, ...corner, heights[1]),
  );
  feet.forEach((foot, index) => {
    const next = (index + 1) % feet.length;
    paintWall(context, slab, [foot, feet[next], heads[next], heads[index]]);
  });
  shape(context, slab.top ?? lit(slab.side, 0.15), heads);
  if (slab.planks) paintPlanks(context, slab, pose);
}

function paintWall(context: Context, { side, windows }: Slab, corners: readonly Point[]): void {
  const [a, b, c, d] = corners;
  const facesUs = (c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x) > 0;
  if (!facesUs) return;
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const sunlight = ((a.y - b.y) * 0.8 + (b.x - a.x) * 0.6) / length;
  const colour = lit(side, sunlight * 0.24);
  shape(context, colour, corners);
  // The same colour round the edge hides the hairline between neighbouring walls.
  strokeWith(context, colour, 0.3);
  if (!windows) return;
  const at = (along: number, up: number): Point => ({
    x: lerp(lerp(a.x, b.x, along), lerp(d.x, c.x, along), up),
    y: lerp(lerp(a.y, b.y, along), lerp(d.y, c.y, along), up),
  });
  const panes = Math.max(1, Math.round(length / 5.5));
  context.beginPath();
  for (let pane = 0; pane < panes; pane++) {
    const [left, right] = [(pane + 0.18) / panes, (pane + 0.82) / panes];
    trace(context, [at(left, 0.32), at(right, 0.32), at(right, 0.8), at(left, 0.8)]);
  }
  fillWith(context, windows);
}

function paintPlanks(context: Context, { outline, heights }: Slab, pose: Pose): void {
  context.beginPath();
  for (const share of [0.15, 0.45, 0.75]) {
    trace(
      context,
      shrunk(outline, 1, share).map((corner) => project(pose, ...corner, heights[1])),
    );
  }
  strokeWith(context, 'rgba(70,40,15,0.28)', 0.45);
}
