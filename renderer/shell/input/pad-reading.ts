import type { PadSource } from '#formats/settings';
import type { Binding } from '#engine/controls';
import { clamp } from '#engine/maths';

export interface RawPad {
  mapping: string;
  axes: readonly number[];
  buttons: readonly { value: number }[];
}

export type PadLayout = Partial<Record<Binding, PadSource>>;

const STANDARD_BUTTONS = 17;
/** Triggers seldom rest at exactly 0. */
const BUTTON_DEAD_ZONE = 0.08;

/** How far each standard control is pushed, from 0 to 1. */
export function readPad(pad: RawPad, deadZone: number, layout?: PadLayout): Map<Binding, number> {
  const levels = new Map<Binding, number>();
  const mapped = (binding: Binding): number => levelFrom(pad, layout?.[binding]);
  const axis = (index: number): number => {
    if (layout) return mapped(`Axis${index}+`) - mapped(`Axis${index}-`);
    // Without the standard layout, only the first stick is a safe guess.
    return pad.mapping === 'standard' || index < 2 ? (pad.axes.at(index) ?? 0) : 0;
  };
  for (let index = 0; index < STANDARD_BUTTONS; index++) {
    const level = layout ? mapped(`Pad${index}`) : (pad.buttons.at(index)?.value ?? 0);
    levels.set(`Pad${index}`, level < BUTTON_DEAD_ZONE ? 0 : level);
  }
  for (const first of [0, 2]) {
    pastDeadZone(axis(first), axis(first + 1), deadZone).forEach((tilt, offset) => {
      levels.set(`Axis${first + offset}-`, Math.max(0, -tilt));
      levels.set(`Axis${first + offset}+`, Math.max(0, tilt));
    });
  }
  return levels;
}

/** Round, so that it does not bend directions, and rescaled, so that a gentle push is possible. */
function pastDeadZone(x: number, y: number, deadZone: number): number[] {
  const push = Math.hypot(x, y);
  if (push <= deadZone) return [0, 0];
  const scale = Math.min(1, (push - deadZone) / (1 - deadZone)) / push;
  return [x * scale, y * scale];
}

const HAT_TOLERANCE = 0.3;

/** A hat switch is one axis with a value for each direction, and it rests outside -1 to 1. */
export function isHatAtRest(value: number): boolean {
  return Math.abs(value) > 1.05;
}

export function levelFrom(pad: RawPad, source?: PadSource): number {
  if (!source) return 0;
  const { kind, index, rest, full } = source;
  const value = (kind === 'axis' ? pad.axes.at(index) : pad.buttons.at(index)?.value) ?? rest;
  // The browser reports an axis as exactly 0 until it has first moved, wherever it really rests.
  if (value === 0) return 0;
  if (isHatAtRest(rest)) {
    // Its values go round a circle, on which -1 and 1 are neighbours.
    const apart = Math.abs(value - full);
    return Number(!isHatAtRest(value) && (apart < HAT_TOLERANCE || apart > 1.9));
  }
  return rest === full ? 0 : clamp((value - rest) / (full - rest), 0, 1);
}
