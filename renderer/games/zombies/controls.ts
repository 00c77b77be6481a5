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
import { distance } from '#engine/geometry';
import { aimRadians } from '#engine/input';
import type { AssistFilters } from '#games/game';
import { arenaOf } from './rules/arena';
import { canRoll } from './rules/players';
import { isInBeam, torchOf } from './rules/torch';
import { canSee } from './rules/walls';
import { buttonFor, BUTTONS, isLoaded, SIDEARM } from './rules/weapons';
import type { World } from './rules/world';

/** A lighter push of the stick only turns the torch. */
const FIRING_PUSH = 0.6;

const WEAPON_ACTIONS = ['pistol', 'shotgun', 'rifle', 'flamethrower', 'launcher'] as const;
/** The roll is taught when a zombie comes this near, until it has been used a few times. */
const ROLL_TIP = { range: 130, untilRolls: 2, untilWave: 6 };

const actions = {
  ...twinStickActions,
  fire: { label: 'Fire', keys: ['Mouse0', 'Space'], pad: [PAD.rightTrigger] },
  roll: { label: 'Roll', keys: ['Mouse2', 'KeyF'], pad: [PAD.leftTrigger, PAD.a] },
  previous: { label: 'Previous weapon', keys: ['WheelUp', 'KeyQ'], pad: [PAD.leftBumper] },
  next: { label: 'Next weapon', keys: ['WheelDown', 'KeyE'], pad: [PAD.rightBumper] },
  pistol: { label: 'Pistol', keys: ['Digit1'], pad: [] },
  shotgun: { label: 'Shotgun', keys: ['Digit2'], pad: [] },
  rifle: { label: 'Rifle', keys: ['Digit3'], pad: [] },
  flamethrower: { label: 'Flamethrower', keys: ['Digit4'], pad: [] },
  launcher: { label: 'Launcher', keys: ['Digit5'], pad: [] },
} satisfies Record<string, Action>;

type ActionId = keyof typeof actions;

function pressedButtons(hands: Hands<ActionId>): number {
  let buttons = 0;
  for (const action of ['next', 'previous', 'roll'] as const)
    if (hands.wasPressed(action)) buttons |= BUTTONS[action];
  for (const [weapon, action] of WEAPON_ACTIONS.entries())
    if (hands.wasPressed(action)) buttons |= buttonFor(weapon);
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
      const buttons = pressedButtons(hands) | (isFiring ? BUTTONS.fire : 0);
      return { ...readMove(hands), aim, buttons, choice: 0 };
    },
  };
}

export const controls: Controls<World, ActionId> = {
  actions,
  hints: [
    { label: 'Move', actions: ['up', 'left', 'down', 'right'] },
    { label: 'Aim and fire', actions: ['fire', 'fireUp', 'fireLeft', 'fireDown', 'fireRight'] },
    { label: 'Roll', actions: ['roll'] },
    { label: 'Weapon', actions: ['next'] },
  ],
  touch: { ...twinStickTouch, buttons: ['roll', 'next'] },
  reader,
};

export function tip(
  world: Readonly<World>,
  seat: number,
): { label: string; actions: ActionId[] } | null {
  const player = world.players[seat];
  if (player.lives === 0 || world.wave.number > ROLL_TIP.untilWave) return null;
  const isPressed = world.zombies.some((zombie) => distance(zombie, player) < ROLL_TIP.range);
  if (isPressed && player.rolls < ROLL_TIP.untilRolls && canRoll(world, player))
    return { label: 'Roll through danger', actions: ['roll'] };
  const hasBetter =
    player.weapon === SIDEARM &&
    player.ammo.some((_, weapon) => weapon !== SIDEARM && isLoaded(player, weapon));
  return hasBetter && world.wave.number === 1 && world.zombies.length > 2
    ? { label: 'Change weapon', actions: ['next'] }
    : null;
}

export const assists: AssistFilters<World> = {
  /** Fires only while the beam holds a zombie, so that no ammunition goes on empty ground. */
  autoFire(input, world, seat) {
    // A torch that has been put out must not silence the gun as well.
    const torch = {
      ...torchOf(world, world.players[seat], aimRadians(input)),
      range: world.content.torch.range,
    };
    const arena = arenaOf(world);
    if (world.zombies.some((zombie) => isInBeam(arena, torch, zombie)))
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
