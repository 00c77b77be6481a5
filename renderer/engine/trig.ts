// Math.sin and its kin give different last bits in different versions of V8, and one bit is enough
// to send a replay off course. These use only arithmetic that IEEE 754 fixes exactly.

export const PI = Math.PI;
export const TAU = 2 * PI;
const QUARTER_TURN = PI / 2;
const TAN_EIGHTH_PI = Math.SQRT2 - 1;

/** The same direction, between -π and π. `wrapAngle(to - from)` is the short way round. */
export function wrapAngle(radians: number): number {
  return radians - TAU * Math.round(radians / TAU);
}

/** Within 1e-9 of the true sine: its Taylor series, after folding the angle into ±π/2. */
export function sin(radians: number): number {
  let x = wrapAngle(radians);
  if (x > QUARTER_TURN) x = PI - x;
  else if (x < -QUARTER_TURN) x = -PI - x;
  const xx = x * x;
  const tail = 1 / 362880 + xx * (-1 / 39916800 + xx * (1 / 6227020800));
  return x * (1 + xx * (-1 / 6 + xx * (1 / 120 + xx * (-1 / 5040 + xx * tail))));
}

export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}

/** The direction of (x, y), within 1e-8. With y pointing down the screen, angles run clockwise. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const acute =
    down > across ? QUARTER_TURN - atanOfRatio(across / down) : atanOfRatio(down / across);
  const unsigned = x < 0 ? PI - acute : acute;
  return y < 0 ? -unsigned : unsigned;
}

/** For ratios from 0 to 1. The series is quick only near 0, so larger ones are measured from 45°. */
function atanOfRatio(ratio: number): number {
  return ratio > TAN_EIGHTH_PI ? PI / 4 + atanSeries((ratio - 1) / (ratio + 1)) : atanSeries(ratio);
}

function atanSeries(x: number): number {
  const xx = x * x;
  const tail = 1 / 9 + xx * (-1 / 11 + xx * (1 / 13 + xx * (-1 / 15 + xx * (1 / 17))));
  return x * (1 + xx * (-1 / 3 + xx * (1 / 5 + xx * (-1 / 7 + xx * tail))));
}

export function turnTowards(heading: number, target: number, maxRadians: number): number {
  const gap = wrapAngle(target - heading);
  return wrapAngle(heading + Math.max(-maxRadians, Math.min(maxRadians, gap)));
}
