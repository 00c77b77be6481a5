// What the rules do only to be quicker.

/**
 * V8 stores a field as a whole number until it first holds a fraction, and then throws away all
 * the code that it had compiled for that shape of object. Doing it to every such field at the
 * start, and not to one more each minute, spares a run a thousand such setbacks.
 */
export function expectFractions<Field extends string>(
  body: Record<Field, number>,
  fields: readonly Field[],
): void {
  for (const field of fields) {
    const value = body[field];
    body[field] = 0.5;
    body[field] = value;
  }
}

const OF_A_MOVER = ['x', 'y', 'lastX', 'lastY', 'vx', 'vy'] as const;

export const ZOMBIE_FRACTIONS = [
  ...OF_A_MOVER,
  ...(['weight', 'health', 'fullHealth', 'speed', 'veer', 'aimX', 'aimY'] as const),
  ...(['headingX', 'headingY', 'pushX', 'pushY', 'knockX', 'knockY'] as const),
  ...(['shieldLeft', 'shieldRadians'] as const),
];

export const PLAYER_FRACTIONS = [
  ...OF_A_MOVER,
  ...(['aimRadians', 'homingRadians', 'reloadTicks', 'rollRestTicks', 'revivedTicks'] as const),
];
