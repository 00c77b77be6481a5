import type { Controls, Hands } from '#engine/controls';
import { PAD } from '#engine/controls';
import type { Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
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
import { isSpecialReady } from './rules/specials';
import type { Ship, World } from './rules/world';
import { BUTTON } from './rules/world';

const actions = {
  ...twinStickActions,
  fire: {
    label: 'Fire at the pointer, or ahead',
    keys: ['Mouse0', 'Space'],
    pad: [PAD.rightTrigger],
  },
  special: { label: 'Special', keys: ['KeyE', 'Mouse2'], pad: [PAD.leftTrigger, PAD.rightBumper] },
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
  const buttons =
    (aim === null ? 0 : BUTTON.fire) |
    (hands.wasPressed('scene') ? BUTTON.scene : 0) |
    (hands.strength('special') > 0 ? BUTTON.special : 0);
  return { ...idleInput(), ...readMove(hands), buttons, aim: aim ?? 0 };
}

export const controls: Controls<World, ActionId> = {
  actions,
  hints: [
    { label: 'Move', actions: ['up', 'left', 'down', 'right'] },
    { label: 'Fire', actions: ['fireUp', 'fireLeft', 'fireDown', 'fireRight'] },
    { label: 'Special', actions: ['special'] },
    { label: 'Scene', actions: ['scene'] },
  ],
  touch: { ...twinStickTouch, buttons: ['special'] },
  reader: (player) => ({ read: (hands, world) => read(hands, world.ships[player]) }),
};

const TIP_RANGE = 300;

/** Shown once something dangerous is near, until the player has tried it or left the first sector. */
export function tip(world: World, player: number): { label: string; actions: ActionId[] } | null {
  const ship = world.ships[player];
  const { special } = world.content.ships[ship.hull];
  if (!special || ship.specialsUsed > 0 || !isSpecialReady(world, ship)) return null;
  if (world.route.sectors.length > 1) return null;
  const isPressed = (foe: Point): boolean => distance(foe, ship) < TIP_RANGE;
  const isUseful =
    world.hunter !== null || (world.wave.number > 1 && world.enemies.some(isPressed));
  return isUseful ? { label: special.name, actions: ['special'] } : null;
}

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
