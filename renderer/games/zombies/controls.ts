import type { Action, Controls, Hands, Reader } from '#engine/controls';
import { PAD } from '#engine/controls';
import {
  aimAt,
  readAimStick,
  readMove,
  snapAim,
  twinStickActions,
  twinStickTouch,
} from '#engine/twin-stick';
import { aimRadians } from '#engine/input';
import type { AssistFilters } from '#games/game';
import { arenaOf } from './rules/arena';
import { isInBeam } from './rules/crowd';
import { WEAPONS } from './rules/content';
import { canSee } from './rules/walls';
import { buttonFor, BUTTONS } from './rules/weapons';
import type { World } from './rules/world';

/** A lighter push of the stick only turns the torch. */
const FIRING_PUSH = 0.6;

const actions = {
  ...twinStickActions,
  fire: { label: 'Fire', keys: ['Mouse0', 'Space'], pad: [PAD.rightTrigger] },
  previous: { label: 'Previous weapon', keys: ['WheelUp', 'KeyQ'], pad: [PAD.leftBumper] },
  next: { label: 'Next weapon', keys: ['WheelDown', 'KeyE'], pad: [PAD.rightBumper] },
  pistol: { label: 'Pistol', keys: ['Digit1'], pad: [] },
  shotgun: { label: 'Shotgun', keys: ['Digit2'], pad: [] },
  rifle: { label: 'Rifle', keys: ['Digit3'], pad: [] },
  flamethrower: { label: 'Flamethrower', keys: ['Digit4'], pad: [] },
  launcher: { label: 'Launcher', keys: ['Digit5'], pad: [] },
} satisfies Record<string, Action>;

type ActionId = keyof typeof actions;

function weaponButtons(hands: Hands<ActionId>): number {
  let buttons = 0;
  for (const turn of ['next', 'previous'] as const)
    if (hands.wasPressed(turn)) buttons |= BUTTONS[turn];
  for (const weapon of WEAPONS) if (hands.wasPressed(weapon)) buttons |= buttonFor(weapon);
  return buttons;
}

/** The mouse or the stick aims, whichever moved last. */
function reader(seat: number): Reader<World, ActionId> {
  let aim = 0;
  let followsMouse = true;
  return {
    read(hands, world) {
      const stick = readAimStick(hands);
      followsMouse = stick === null && (followsMouse || hands.pointerMoved);
      if (stick) aim = stick.aim;
      else if (followsMouse && hands.pointer) aim = aimAt(world.players[seat], hands.pointer);
      const isFiring = hands.strength('fire') > 0 || (stick?.push ?? 0) >= FIRING_PUSH;
      const buttons = weaponButtons(hands) | (isFiring ? BUTTONS.fire : 0);
      return { ...readMove(hands), aim, buttons, choice: 0 };
    },
  };
}

export const controls: Controls<World, ActionId> = {
  actions,
  hints: [
    { label: 'Move', actions: ['up', 'left', 'down', 'right'] },
    { label: 'Aim and fire', actions: ['fire', 'fireUp', 'fireLeft', 'fireDown', 'fireRight'] },
    { label: 'Weapon', actions: ['next'] },
  ],
  touch: { ...twinStickTouch, buttons: ['next'] },
  reader,
};

export const assists: AssistFilters<World> = {
  /** Fires only while the beam holds a zombie, so that no ammunition goes on empty ground. */
  autoFire(input, world, seat) {
    const aiming = { ...world.players[seat], aimRadians: aimRadians(input) };
    const arena = arenaOf(world);
    if (world.zombies.some((zombie) => isInBeam(arena, aiming, zombie)))
      input.buttons |= BUTTONS.fire;
  },
  aimHelp(input, world, seat) {
    const [player, arena] = [world.players[seat], arenaOf(world)];
    snapAim(
      input,
      player,
      world.zombies.filter((zombie) => canSee(arena, player, zombie)),
    );
  },
};
