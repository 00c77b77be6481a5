// Sails and flags answer to the wind from moment to moment, so they are drawn afresh and not baked.
import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { pointBetween } from '#engine/vectors';
import { fillWith, polyline, shape, strokeWith, trace } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { BoatLook } from './boats';
import type { Pose } from './model';
import { project, shadowOf } from './model';

export interface Trim {
  /** The booms' angle from the keel, to starboard. */
  boom: number;
  /** From 0 (flogging) to 1 (drawing hard). */
  fill: number;
  /** Where the wind blows to, measured from the bow. */
  windRadians: number;
  ticks: number;
  cloth: readonly string[];
  /** Leaves out the rigging and the finer shading, which cost the most to draw. */
  isPlain?: boolean;
}

type Spot = readonly [ahead: number, abeam: number, up: number];

const MASTS = [30, 10, -10, -30];
const MAST_TOP = 64;
/** From the shaded leading edge to the sunlit trailing one. */
export const RED_CLOTH = ['#8f1f1c', '#c0332a', '#e2553c'];
const SPAR = '#f1d7a2';
/** Under a pixel at 1080p. So thin a line is much quicker to draw. */
const HAIRLINE = 0.66;

/** Four corners, from the foot of the leading edge: tack, clew, peak and throat. */
function sailsOf({ boom, fill, ticks }: Trim): Spot[][] {
  const flog = (seed: number): number => (1 - fill) * 0.22 * Math.sin(ticks * 0.45 + seed);
  const out = (from: number, length: number, angle: number, up: number): Spot => [
    from - Math.cos(angle) * length,
    Math.sin(angle) * length,
    up,
  ];
  const gaffs = MASTS.map((mast): Spot[] => [
    [mast, 0, 14],
    out(mast, 25, boom + flog(mast), 15),
    out(mast, 19, boom * 1.15 - flog(mast), 60),
    [mast, 0, 49],
  ]);
  const jibs = [66, 52].map((tack, index): Spot[] => {
    const head: Spot = [31, 0, 58 - index * 12];
    return [[tack, 0, 10], out(tack, 23, boom * 0.8 + flog(tack), 15), head, head];
  });
  return [...jibs, ...gaffs];
}

export function paintSailShadows(context: Context, pose: Pose, trim: Trim): void {
  context.beginPath();
  for (const sail of sailsOf(trim))
    trace(
      context,
      sail.map((spot) => shadowOf(pose, ...spot)),
    );
  fillWith(context, 'rgba(6,34,66,0.2)');
}

export function paintSails(context: Context, pose: Pose, trim: Trim): void {
  const sails = sailsOf(trim);
  if (Math.sin(pose.heading) > 0) sails.reverse();
  const stay: Spot[] = [
    [67, 0, 9],
    [30, 0, MAST_TOP],
    [-30, 0, MAST_TOP],
    [-51, 0, 8],
  ];
  if (!trim.isPlain)
    polyline(
      context,
      'rgba(255,246,223,0.55)',
      0.5,
      stay.map((spot) => project(pose, ...spot)),
    );
  for (const sail of sails) {
    paintSail(context, pose, trim, sail);
    if (MASTS.includes(sail[0][0])) paintSpars(context, pose, sail, trim.isPlain ? HAIRLINE : 1.1);
  }
}

/** Panels, bellied to leeward, and each a shade apart so that the cloth looks round. */
function paintSail(
  context: Context,
  pose: Pose,
  trim: Trim,
  [tack, clew, peak, throat]: Spot[],
): void {
  const belly = clamp(trim.boom * 5, -1, 1) * (2 + trim.fill * 4);
  const at = (from: Spot, to: Spot, share: number, bulge: number): Point => {
    const swell = belly * bulge * Math.sin(share * Math.PI * 0.9);
    const [ahead, abeam, up] = from.map((value, axis) => value + (to[axis] - value) * share);
    return project(
      pose,
      ahead + swell * Math.sin(trim.boom),
      abeam + swell * Math.cos(trim.boom),
      up,
    );
  };
  const halfway = (a: Spot, b: Spot): Spot => [
    (a[0] + b[0]) / 2,
    (a[1] + b[1]) / 2,
    (a[2] + b[2]) / 2,
  ];
  const [luff, leech] = [halfway(tack, throat), halfway(clew, peak)];
  const seam = (share: number): Point[] => [
    at(tack, clew, share, 0.5),
    at(luff, leech, share, 1.2),
    at(throat, peak, share, 0.3),
  ];
  const panels = trim.isPlain ? [trim.cloth[0], trim.cloth[2]] : trim.cloth;
  panels.forEach((colour, panel) => {
    shape(context, colour, [...seam(panel / 3), ...seam(1).reverse()]);
  });
  if (!trim.isPlain) polyline(context, 'rgba(255,240,220,0.6)', 0.6, seam(1));
}

function paintSpars(
  context: Context,
  pose: Pose,
  [tack, clew, peak, throat]: Spot[],
  width: number,
): void {
  const spars: Spot[][] = [
    [
      [tack[0], 0, 8],
      [tack[0], 0, MAST_TOP],
    ],
    [tack, clew],
    [throat, peak],
  ];
  context.beginPath();
  for (const spar of spars)
    trace(
      context,
      spar.map((spot) => project(pose, ...spot)),
    );
  strokeWith(context, SPAR, width);
}

export function paintAwning(
  context: Context,
  { awning }: BoatLook,
  pose: Pose,
  colour: string,
): void {
  if (!awning) return;
  const corners = awning.outline.map(([ahead, abeam]) => project(pose, ahead, abeam, awning.up));
  shape(context, colour, corners, { colour: 'rgba(16,41,74,0.55)', width: 0.8 });
  const [a, b, c, d] = corners;
  context.beginPath();
  for (const share of [0.27, 0.73])
    trace(context, [pointBetween(a, d, share), pointBetween(b, c, share)]);
  strokeWith(context, 'rgba(255,255,255,0.75)', 2.6);
}

export function paintPennant(
  context: Context,
  look: BoatLook,
  pose: Pose,
  trim: Trim,
  colour: string,
): void {
  const [ahead, foot, top] = look.flagstaff;
  const along = (length: number, up: number): Point => {
    const angle = trim.windRadians + Math.sin(trim.ticks * 0.3 - length * 0.3) * 0.16;
    return project(
      pose,
      ahead + Math.cos(angle) * length,
      Math.sin(angle) * length + (up - top + 4) * 0.5,
      up,
    );
  };
  polyline(context, '#f4f0e4', 1, [project(pose, ahead, 0, foot), project(pose, ahead, 0, top)]);
  shape(context, colour, [
    project(pose, ahead, 0, top),
    along(9, top - 1),
    along(19, top - 4),
    along(9, top - 7),
    project(pose, ahead, 0, top - 8),
  ]);
  strokeWith(context, 'rgba(16,41,74,0.6)', 0.5);
}
