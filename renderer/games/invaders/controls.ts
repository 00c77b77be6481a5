import type { Controls } from '#engine/controls';
import { PAD, tilt } from '#engine/controls';
import { AXIS_MAX, idleInput } from '#engine/input';
import { FIRE, VENT } from './rules/gun';
import type { World } from './rules/world';

/** The cannon has one speed, so a stick must lean this far before it counts. */
const LEVER_THRESHOLD = 0.2;

export const controls: Controls<World, 'left' | 'right' | 'fire' | 'vent'> = {
  actions: {
    left: {
      label: 'Move left',
      keys: ['ArrowLeft', 'KeyA'],
      pad: [PAD.leftStickLeft, PAD.left],
      sharedKeys: [['KeyA'], ['ArrowLeft']],
    },
    right: {
      label: 'Move right',
      keys: ['ArrowRight', 'KeyD'],
      pad: [PAD.leftStickRight, PAD.right],
      sharedKeys: [['KeyD'], ['ArrowRight']],
    },
    fire: {
      label: 'Fire',
      keys: ['Space', 'KeyS'],
      pad: [PAD.a, PAD.rightTrigger],
      sharedKeys: [['KeyS', 'Space'], ['ArrowUp']],
    },
    vent: {
      label: 'Vent',
      keys: ['ArrowUp', 'KeyW'],
      pad: [PAD.b, PAD.leftTrigger],
      sharedKeys: [['KeyW'], ['ArrowDown']],
    },
  },
  hints: [
    { label: 'Move', actions: ['left', 'right'] },
    { label: 'Fire', actions: ['fire'] },
    { label: 'Vent', actions: ['vent'] },
  ],
  touch: {
    leftStick: { label: 'Move', left: 'left', right: 'right' },
    buttons: ['fire', 'vent'],
  },
  hasAction: (action, { content }) => action !== 'vent' || content.overdrive !== undefined,
  hasTipsAtTop: true,
  reader: () => ({
    read(hands) {
      const lean = tilt(hands, 'left', 'right');
      return {
        ...idleInput(),
        moveX: Math.abs(lean) < LEVER_THRESHOLD ? 0 : Math.sign(lean) * AXIS_MAX,
        buttons: (hands.strength('fire') > 0 ? FIRE : 0) | (hands.strength('vent') > 0 ? VENT : 0),
      };
    },
  }),
};
