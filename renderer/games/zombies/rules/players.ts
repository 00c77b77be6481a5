import { distance } from '#engine/geometry';
import type { Input, PlayerInput } from '#engine/input';
import { aimRadians, moveVector } from '#engine/input';
import { magnitude } from '#engine/maths';
import type { Arena } from './arena';
import type { Emit } from './events';
import { gripAt, paceAt } from './ground';
import { makeRoom } from './harm';
import { boost, takeUpgrade } from './upgrades';
import { canSee, slide } from './walls';
import { useWeapon } from './weapons';
import type { Player, World } from './world';
import { standing } from './world';

export const REVIVE_REACH = 60;

export function movePlayers(world: World, arena: Arena, input: Input, emit: Emit): void {
  for (const player of world.players) {
    const hands = input[player.seat];
    player.lastX = player.x;
    player.lastY = player.y;
    takeUpgrade(world, player, hands.choice, emit);
    if (player.lives === 0) {
      awaitRescue(world, arena, player, emit);
      continue;
    }
    if (player.graceTicks > 0) player.graceTicks--;
    player.aimRadians = aimRadians(hands);
    // The aim was taken from where the player stood, so the shot leaves before the step.
    useWeapon(world, player, hands, emit);
    run(world, arena, player, hands);
  }
  if (standing(world).length > 1) keepApart(arena, world.players);
}

/** Partners nudge each other aside, so that neither is ever hidden. */
function keepApart(arena: Arena, [first, second]: Player[]): void {
  const [dx, dy] = [second.x - first.x || 0.01, second.y - first.y];
  const gap = magnitude(dx, dy);
  const share = Math.max(0, first.radius + second.radius - gap) / gap / 4;
  slide(arena, first, -dx * share, -dy * share);
  slide(arena, second, dx * share, dy * share);
}

function run(world: World, arena: Arena, player: Player, hands: PlayerInput): void {
  const wanted = moveVector(hands);
  const pace =
    world.content.player.speed *
    boost(world, player, 'boots') *
    paceAt(world, arena, player.x, player.y);
  const grip = gripAt(world, arena, player.x, player.y);
  player.vx += (wanted.x * pace - player.vx) * grip;
  player.vy += (wanted.y * pace - player.vy) * grip;
  slide(arena, player, player.vx, player.vy);
}

function awaitRescue(world: World, arena: Arena, player: Player, emit: Emit): void {
  const isHelped = standing(world).some(
    (partner) => distance(partner, player) < REVIVE_REACH && canSee(arena, partner, player),
  );
  player.revivedTicks = Math.max(0, player.revivedTicks + (isHelped ? 1 : -0.5));
  if (player.revivedTicks < world.content.player.reviveTicks) return;
  revive(world, player, emit);
  makeRoom(world, arena, player);
}

export function revive(world: World, player: Player, emit: Emit): void {
  player.lives = 1;
  player.revivedTicks = player.vx = player.vy = 0;
  player.graceTicks = world.content.player.graceTicks;
  emit({ type: 'playerRevived', seat: player.seat, x: player.x, y: player.y });
}
