import type { Controls } from '#engine/controls';
import { PAD, tilt } from '#engine/controls';
import type { PlayerInput } from '#engine/input';
import { AXIS_MAX, idleInput, toAxis } from '#engine/input';
import { lerp } from '#engine/maths';
import { BUTTONS } from './rules/helm';
import { advisedRudder, isInTrouble } from './rules/piloting/guidance';
import type { World } from './rules/world';
import { raceClock } from './rules/world';

type ActionId = 'left' | 'right' | 'faster' | 'slower' | 'drift' | 'horn';

export const controls: Controls<World, ActionId> = {
  actions: {
    left: {
      label: 'Steer left',
      keys: ['ArrowLeft', 'KeyA'],
      pad: [PAD.leftStickLeft, PAD.left],
      sharedKeys: [['KeyA'], ['ArrowLeft']],
    },
    right: {
      label: 'Steer right',
      keys: ['ArrowRight', 'KeyD'],
      pad: [PAD.leftStickRight, PAD.right],
      sharedKeys: [['KeyD'], ['ArrowRight']],
    },
    faster: {
      label: 'Throttle up',
      keys: ['ArrowUp', 'KeyW'],
      pad: [PAD.rightTrigger, PAD.a],
      sharedKeys: [['KeyW'], ['ArrowUp']],
    },
    slower: {
      label: 'Throttle down',
      keys: ['ArrowDown', 'KeyS'],
      pad: [PAD.leftTrigger, PAD.b],
      sharedKeys: [['KeyS'], ['ArrowDown']],
    },
    drift: {
      label: 'Drift',
      keys: ['KeyZ', 'KeyJ'],
      pad: [PAD.rightBumper, PAD.leftBumper],
      sharedKeys: [['Space'], ['Quote', 'Numpad0']],
    },
    horn: { label: 'Horn', keys: ['Space'], pad: [PAD.x], sharedKeys: [['KeyQ'], ['Slash']] },
  },
  hints: [
    { label: 'Throttle', actions: ['faster', 'slower'] },
    { label: 'Steer', actions: ['left', 'right'] },
    { label: 'Drift', actions: ['drift'] },
    { label: 'Horn', actions: ['horn'] },
  ],
  touch: {
    leftStick: { label: 'Steer', left: 'left', right: 'right' },
    rightStick: { label: 'Throttle', up: 'faster', down: 'slower' },
    buttons: ['drift', 'horn'],
  },
  splitsScreen: true,
  reader: () => ({
    read: (hands) => ({
      ...idleInput(),
      buttons:
        (hands.device === 'pad' ? BUTTONS.setThrottle : 0) |
        (hands.strength('drift') > 0 ? BUTTONS.drift : 0) |
        (hands.wasPressed('horn') ? BUTTONS.horn : 0),
      moveX: toAxis(tilt(hands, 'left', 'right')),
      moveY: toAxis(tilt(hands, 'faster', 'slower')),
    }),
  }),
};

/** A hand on the wheel beside the player's: light in open water, and firm near trouble. */
export function steeringHelp(input: PlayerInput, world: World, player: number): void {
  if (raceClock(world) < 0) return;
  const boat = world.boats[player];
  const share = isInTrouble(boat) ? 0.7 : input.moveX === 0 ? 0.6 : 0.25;
  input.moveX = toAxis(lerp(input.moveX / AXIS_MAX, advisedRudder(world, boat), share));
}
