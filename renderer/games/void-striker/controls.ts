import type { Controls, Hands } from '#engine/controls';
import { PAD } from '#engine/controls';
import { nearest } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { idleInput, isHeld, toAim } from '#engine/input';
import {
  aimAt,
  readAimStick,
  readMove,
  snapAim,
  twinStickActions,
  twinStickTouch,
} from '#engine/twin-stick';
import type { AssistFilters } from '#games/game';
import { targetsOf } from './rules/space';
import type { Ship, World } from './rules/world';
import { BUTTON } from './rules/world';

const actions = {
  ...twinStickActions,
  fire: {
    label: 'Fire at the pointer, or ahead',
    keys: ['Mouse0', 'Space'],
    pad: [PAD.rightTrigger],
  },
  scene: { label: 'Change scene', keys: ['KeyB'], pad: [PAD.y] },
};

type ActionId = keyof typeof actions;

/** Null while the guns rest. The arrows win over the mouse. */
function readAim(hands: Hands<ActionId>, ship: Ship): number | null {
  const stick = readAimStick(hands);
  if (stick) return stick.aim;
  if (hands.strength('fire') === 0) return null;
  return hands.pointer ? aimAt(ship, hands.pointer) : toAim(ship.aimRadians);
}

function read(hands: Hands<ActionId>, ship: Ship): PlayerInput {
  const aim = readAim(hands, ship);
  const buttons = (aim === null ? 0 : BUTTON.fire) | (hands.wasPressed('scene') ? BUTTON.scene : 0);
  return { ...idleInput(), ...readMove(hands), buttons, aim: aim ?? 0 };
}

export const controls: Controls<World, ActionId> = {
  actions,
  hints: [
    { label: 'Move', actions: ['up', 'left', 'down', 'right'] },
    { label: 'Fire', actions: ['fireUp', 'fireLeft', 'fireDown', 'fireRight'] },
    { label: 'Scene', actions: ['scene'] },
  ],
  touch: { ...twinStickTouch, buttons: [] },
  reader: (player) => ({ read: (hands, world) => read(hands, world.ships[player]) }),
};

export const assists: AssistFilters<World> = {
  /** Shoots at the nearest target whenever the player is not shooting. */
  autoFire(input, world, player) {
    if (isHeld(input, BUTTON.fire)) return;
    const ship = world.ships[player];
    const target = nearest(targetsOf(world), ship);
    if (target === undefined) return;
    input.buttons |= BUTTON.fire;
    input.aim = aimAt(ship, target);
  },
  aimHelp(input, world, player) {
    if (isHeld(input, BUTTON.fire)) snapAim(input, world.ships[player], targetsOf(world));
  },
};
