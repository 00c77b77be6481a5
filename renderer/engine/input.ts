import type { Point } from './geometry';
import { clamp, magnitude, wrap } from './maths';
import { TAU } from './trig';

/** All that the rules learn of one player in one tick: five small whole numbers. */
export interface PlayerInput {
  /** Up to 12 bits, whose meaning is the game's. */
  buttons: number;
  /** From -AXIS_MAX to AXIS_MAX. Right and down are positive. */
  moveX: number;
  moveY: number;
  /** A direction from 0 (right) to AIM_STEPS - 1, clockwise. */
  aim: number;
  /** A pick from a menu, such as a ship or an upgrade, from 1 to 255. It is 0 on most ticks. */
  choice: number;
}

/** One entry for each player in the run's setup. */
export type Input = readonly PlayerInput[];

export const AXIS_MAX = 32;
export const AIM_STEPS = 2048;

/** Each channel's bounds, in the order that a tape stores them. Rules must cope with all values. */
export const CHANNELS: readonly { name: keyof PlayerInput; min: number; max: number }[] = [
  { name: 'buttons', min: 0, max: 0xfff },
  { name: 'moveX', min: -AXIS_MAX, max: AXIS_MAX },
  { name: 'moveY', min: -AXIS_MAX, max: AXIS_MAX },
  { name: 'aim', min: 0, max: AIM_STEPS - 1 },
  { name: 'choice', min: 0, max: 255 },
];

export function idleInput(): PlayerInput {
  return { buttons: 0, moveX: 0, moveY: 0, aim: 0, choice: 0 };
}

export function isHeld(input: PlayerInput, button: number): boolean {
  return (input.buttons & button) !== 0;
}

/** Quantises a tilt from -1 to 1. The `| 0` turns -0, which a tape cannot hold, into 0. */
export function toAxis(tilt: number): number {
  return Math.round(clamp(tilt, -1, 1) * AXIS_MAX) | 0;
}

export function toAim(radians: number): number {
  return wrap(Math.round((radians / TAU) * AIM_STEPS), AIM_STEPS) | 0;
}

export function aimRadians(input: PlayerInput): number {
  return (input.aim / AIM_STEPS) * TAU;
}

/** The wanted movement, never longer than 1, so that diagonals are as fast as straights. */
export function moveVector(input: PlayerInput): Point {
  const divisor = Math.max(AXIS_MAX, magnitude(input.moveX, input.moveY));
  return { x: input.moveX / divisor, y: input.moveY / divisor };
}
