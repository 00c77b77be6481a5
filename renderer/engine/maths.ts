export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves towards a target by at most `maxStep`, and lands on it exactly. */
export function approach(value: number, target: number, maxStep: number): number {
  return value + clamp(target - value, -maxStep, maxStep);
}

/** `Math.hypot` rounds differently from one JavaScript engine to the next; `sqrt` does not. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** A remainder that is never negative, for things that leave one edge and enter the other. */
export function wrap(value: number, size: number): number {
  return value - Math.floor(value / size) * size;
}
