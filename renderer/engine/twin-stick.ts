// What every game that moves with one hand and aims with the other has in common.
import type { Action, Hands, TouchStick } from './controls';
import { PAD, tilt } from './controls';
import type { Point } from './geometry';
import { distance } from './geometry';
import type { PlayerInput } from './input';
import { aimRadians, toAim, toAxis } from './input';
import { magnitude } from './maths';
import { atan2, wrapAngle } from './trig';
import { angleTo } from './vectors';

export const twinStickActions = {
  up: { label: 'Move up', keys: ['KeyW'], pad: [PAD.leftStickUp, PAD.up] },
  left: { label: 'Move left', keys: ['KeyA'], pad: [PAD.leftStickLeft, PAD.left] },
  down: { label: 'Move down', keys: ['KeyS'], pad: [PAD.leftStickDown, PAD.down] },
  right: { label: 'Move right', keys: ['KeyD'], pad: [PAD.leftStickRight, PAD.right] },
  fireUp: { label: 'Fire up', keys: ['ArrowUp'], pad: [PAD.rightStickUp] },
  fireLeft: { label: 'Fire left', keys: ['ArrowLeft'], pad: [PAD.rightStickLeft] },
  fireDown: { label: 'Fire down', keys: ['ArrowDown'], pad: [PAD.rightStickDown] },
  fireRight: { label: 'Fire right', keys: ['ArrowRight'], pad: [PAD.rightStickRight] },
} satisfies Record<string, Action>;

type TwinStickAction = keyof typeof twinStickActions;

export const twinStickTouch: Record<'leftStick' | 'rightStick', TouchStick<TwinStickAction>> = {
  leftStick: { label: 'Move', left: 'left', right: 'right', up: 'up', down: 'down' },
  rightStick: {
    label: 'Fire',
    left: 'fireLeft',
    right: 'fireRight',
    up: 'fireUp',
    down: 'fireDown',
  },
};

export function readMove(hands: Hands<TwinStickAction>): Pick<PlayerInput, 'moveX' | 'moveY'> {
  return { moveX: toAxis(tilt(hands, 'left', 'right')), moveY: toAxis(tilt(hands, 'up', 'down')) };
}

/** Where the arrows or the right stick point and how hard, or null when they are at rest. */
export function readAimStick(hands: Hands<TwinStickAction>): { aim: number; push: number } | null {
  const x = tilt(hands, 'fireLeft', 'fireRight');
  const y = tilt(hands, 'fireUp', 'fireDown');
  return x === 0 && y === 0 ? null : { aim: toAim(atan2(y, x)), push: magnitude(x, y) };
}

export function aimAt(from: Point, target: Point): number {
  return toAim(angleTo(from, target));
}

const AIM_HELP_RADIANS = 0.6;

/** Aim help: turns the aim onto the nearest target that it already roughly points at. */
export function snapAim(input: PlayerInput, from: Point, targets: readonly Point[]): void {
  const heading = aimRadians(input);
  let shortest = Infinity;
  for (const target of targets) {
    const range = distance(from, target);
    const offBy = Math.abs(wrapAngle(angleTo(from, target) - heading));
    if (offBy > AIM_HELP_RADIANS || range >= shortest) continue;
    shortest = range;
    input.aim = aimAt(from, target);
  }
}
