import type { Point } from './geometry';
import type { PlayerInput } from './input';

/**
 * A physical control: a `KeyboardEvent.code`, `Mouse0` to `Mouse4`, `WheelUp`, `WheelDown`, or a
 * member of `PAD`.
 */
export type Binding = string;

/** The standard gamepad layout, with each direction of a stick as a control of its own. */
export const PAD = {
  a: 'Pad0',
  b: 'Pad1',
  x: 'Pad2',
  y: 'Pad3',
  leftBumper: 'Pad4',
  rightBumper: 'Pad5',
  leftTrigger: 'Pad6',
  rightTrigger: 'Pad7',
  select: 'Pad8',
  start: 'Pad9',
  up: 'Pad12',
  down: 'Pad13',
  left: 'Pad14',
  right: 'Pad15',
  leftStickLeft: 'Axis0-',
  leftStickRight: 'Axis0+',
  leftStickUp: 'Axis1-',
  leftStickDown: 'Axis1+',
  rightStickLeft: 'Axis2-',
  rightStickRight: 'Axis2+',
  rightStickUp: 'Axis3-',
  rightStickDown: 'Axis3+',
} as const;

/** Something a player can do, with its default bindings: at most two for each device. */
export interface Action {
  label: string;
  keys: readonly Binding[];
  pad: readonly Binding[];
  /** Each player's keys when two share the keyboard. A game gives them for all actions or none. */
  sharedKeys?: readonly [readonly Binding[], readonly Binding[]];
}

export type DeviceKind = 'keys' | 'pad' | 'touch';

/** What one player's hands are doing in this tick, whatever the device and the bindings. */
export interface Hands<ActionId extends string = string> {
  /** From 0 to 1. A tap that began and ended since the last tick still counts. */
  strength(action: ActionId): number;
  /** True for one tick after each press. */
  wasPressed(action: ActionId): boolean;
  /** The mouse in field units, or null unless this player has a mouse and has used it. */
  pointer: Point | null;
  /** Whether the mouse has moved or clicked since the last tick. */
  pointerMoved: boolean;
  device: DeviceKind;
}

/** From -1 to 1, out of two opposed actions. */
export function tilt<Id extends string>(hands: Hands<Id>, negative: Id, positive: Id): number {
  return hands.strength(positive) - hands.strength(negative);
}

export interface TouchStick<ActionId extends string = string> {
  label: string;
  left?: ActionId;
  right?: ActionId;
  up?: ActionId;
  down?: ActionId;
}

export interface Controls<State, ActionId extends string = string> {
  actions: Record<ActionId, Action>;
  /** Shown in a run's first seconds, each with the bindings of its actions. */
  hints: readonly { label: string; actions: readonly ActionId[] }[];
  touch: {
    leftStick: TouchStick<ActionId>;
    rightStick?: TouchStick<ActionId>;
    buttons: readonly ActionId[];
  };
  /** Leaves out the hint and the touch button of an action that this run's content has no use for. */
  hasAction?(action: ActionId, state: Readonly<State>): boolean;
  /** For a game whose players stand at the bottom of the screen, where tips would cover them. */
  hasTipsAtTop?: boolean;
  /** Two players each have a half of the screen, so their hints, tips and sticks keep to it. */
  splitsScreen?: boolean;
  /** Makes one player's reader for one run. It may remember things, such as the last aim. */
  reader(player: number): Reader<State, ActionId>;
}

export interface Reader<State, ActionId extends string = string> {
  read(hands: Hands<ActionId>, state: Readonly<State>): PlayerInput;
}
