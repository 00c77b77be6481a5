import { distance } from '#engine/geometry';
import type { Input, PlayerInput } from '#engine/input';
import { aimRadians, isHeld, moveVector } from '#engine/input';
import { magnitude } from '#engine/maths';
import { atan2, cos, sin } from '#engine/trig';
import type { Arena } from './arena';
import { answerOffer } from './cards';
import type { Emit } from './events';
import { gripAt, paceAt, windOf } from './ground';
import { makeRoom } from './harm';
import { setDownTurrets } from './helpers';
import { isInBeam, torchOf } from './torch';
import { trigger } from './triggers';
import { canSee, slide } from './walls';
import { BUTTONS, useWeapon } from './weapons';
import type { Player, World } from './world';
import { standing } from './world';

/** The beam dwells on one zombie at a time for a trick, and looks this often. */
const BEAM_TICKS = 6;

export function movePlayers(world: World, arena: Arena, input: Input, emit: Emit): void {
  for (const player of world.players) {
    const hands = input[player.seat];
    player.lastX = player.x;
    player.lastY = player.y;
    answerOffer(world, player, hands.choice, emit);
    if (player.snuffedTicks > 0) player.snuffedTicks--;
    if (player.lives === 0) {
      awaitRescue(world, arena, player, emit);
      continue;
    }
    if (player.graceTicks > 0) player.graceTicks--;
    if (player.frenzy.ticksLeft > 0) player.frenzy.ticksLeft--;
    player.aimRadians = aimRadians(hands);
    // The aim was taken from where the player stood, so the shot leaves before the step.
    useWeapon(world, player, hands, emit);
    if (isHeld(hands, BUTTONS.roll)) beginRoll(world, player, hands, emit);
    if (player.rollTicks > 0) roll(world, arena, player);
    else run(world, arena, player, hands);
    if (player.tricks.length > 0 && world.wave.restTicks === 0)
      passTime(world, arena, player, hands);
  }
  if (world.players.length > 1 && standing(world).length > 1) keepApart(arena, world.players);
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
    world.content.player.speed * player.boosts.speed * paceAt(world, arena, player.x, player.y);
  const grip = gripAt(world, arena, player.x, player.y);
  player.vx += (wanted.x * pace - player.vx) * grip;
  player.vy += (wanted.y * pace - player.vy) * grip;
  slide(arena, player, player.vx + windOf(world), player.vy);
  player.rollRestTicks = Math.max(0, player.rollRestTicks - player.boosts.rollRate);
}

export function canRoll({ content }: Readonly<World>, player: Player): boolean {
  return content.player.roll !== undefined && player.rollRestTicks === 0;
}

/** It goes the way that the player is moving, or else the way that they face. */
function beginRoll(world: World, player: Player, { moveX, moveY }: PlayerInput, emit: Emit): void {
  const { roll } = world.content.player;
  if (!roll || !canRoll(world, player)) return;
  const radians = moveX === 0 && moveY === 0 ? player.aimRadians : atan2(moveY, moveX);
  player.vx = cos(radians) * roll.speed;
  player.vy = sin(radians) * roll.speed;
  player.rollTicks = roll.ticks;
  player.rollRestTicks = roll.restTicks;
  player.rolls++;
  setDownTurrets(world, player);
  trigger(world, player, 'roll', player, radians);
  emit({ type: 'playerRolled', seat: player.seat, radians, x: player.x, y: player.y });
}

function roll(world: World, arena: Arena, player: Player): void {
  slide(arena, player, player.vx, player.vy);
  trigger(world, player, 'rolling', player);
  if (--player.rollTicks > 0) return;
  player.graceTicks = Math.max(player.graceTicks, world.content.player.roll?.graceTicks ?? 0);
  // Or ice would carry on the whole speed of the roll.
  player.vx /= 2;
  player.vy /= 2;
}

/** The triggers that come of time going by. */
function passTime(world: World, arena: Arena, player: Player, hands: PlayerInput): void {
  trigger(world, player, 'tick', player);
  if (hands.moveX === 0 && hands.moveY === 0) trigger(world, player, 'stillTick', player);
  if (world.tick % BEAM_TICKS > 0 || !player.tricks.some(({ when }) => when === 'inBeam')) return;
  const torch = torchOf(world, player);
  const lit = world.zombies.filter((zombie) => isInBeam(arena, torch, zombie));
  if (lit.length > 0) trigger(world, player, 'inBeam', lit[(world.tick / BEAM_TICKS) % lit.length]);
}

function awaitRescue(world: World, arena: Arena, player: Player, emit: Emit): void {
  const { reviveReach, reviveTicks } = world.content.player;
  const isHelped = standing(world).some(
    (partner) => distance(partner, player) < reviveReach && canSee(arena, partner, player),
  );
  player.revivedTicks = Math.max(0, player.revivedTicks + (isHelped ? 1 : -0.5));
  if (player.revivedTicks < reviveTicks) return;
  revive(world, player, emit);
  makeRoom(world, arena, player);
}

export function revive(world: World, player: Player, emit: Emit): void {
  player.lives = 1;
  player.revivedTicks = player.vx = player.vy = 0;
  player.graceTicks = world.content.player.graceTicks;
  emit({ type: 'playerRevived', seat: player.seat, x: player.x, y: player.y });
}
