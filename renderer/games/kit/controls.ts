import type { Controls } from '#engine/controls';
import { PAD, tilt } from '#engine/controls';
import type { PlayerInput } from '#engine/input';
import { idleInput, toAxis } from '#engine/input';
import type { Presses } from './small-game';

export const FIRE = 1;

export function inputOf({ moveX = 0, moveY = 0, fire = false }: Partial<Presses>): PlayerInput {
  return { ...idleInput(), buttons: fire ? FIRE : 0, moveX: toAxis(moveX), moveY: toAxis(moveY) };
}

export const controls: Controls<unknown> = {
  actions: {
    up: { label: 'Move up', keys: ['ArrowUp', 'KeyW'], pad: [PAD.leftStickUp, PAD.up] },
    left: { label: 'Move left', keys: ['ArrowLeft', 'KeyA'], pad: [PAD.leftStickLeft, PAD.left] },
    down: { label: 'Move down', keys: ['ArrowDown', 'KeyS'], pad: [PAD.leftStickDown, PAD.down] },
    right: {
      label: 'Move right',
      keys: ['ArrowRight', 'KeyD'],
      pad: [PAD.leftStickRight, PAD.right],
    },
    fire: { label: 'Fire', keys: ['Space'], pad: [PAD.a] },
  },
  hints: [{ label: 'Move', actions: ['up', 'left', 'down', 'right'] }],
  touch: {
    leftStick: { label: 'Move', left: 'left', right: 'right', up: 'up', down: 'down' },
    buttons: ['fire'],
  },
  reader: () => ({
    read: (hands) =>
      inputOf({
        moveX: tilt(hands, 'left', 'right'),
        moveY: tilt(hands, 'up', 'down'),
        fire: hands.strength('fire') > 0,
      }),
  }),
};
