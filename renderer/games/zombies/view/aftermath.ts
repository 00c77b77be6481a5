// What each event throws up, or leaves on the ground.
import { middleOf } from '#engine/boxes';
import type { Circle } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import { recordOf } from '../rules/content';
import type { GameEvent } from '../rules/events';
import type { Harm, World } from '../rules/world';
import { crumbsOf, EMBER, fallOf, FIREBALL, GLITTER, SMOKE, SPARK, splashOf } from './effect-art';
import type { Effects } from './effects';
import { GEAR_RGB, MUZZLE } from './gear-art';
import { rgbOf } from './inking';
import { CASING, dustOf, scorchOf } from './marks';
import { GOAL_COLOUR, GONG_COLOUR } from './sites';
import { STRIKE_RGB } from './threats';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const HARM_NOTES: Record<Harm['by'], string> = {
  bite: 'Bitten!',
  spit: 'Acid!',
  acid: 'Acid!',
  shock: 'Shocked!',
  train: 'Train!',
  quake: 'Flattened!',
  lightning: 'Lightning!',
  shell: 'Shelled!',
  gas: 'Gas!',
  rubble: 'Rubble!',
};
const STONE = '#9aa0a8';
const FROST = '150,220,255';
const THRONG = 200;
const WIDEST_RIPPLE = 420;

export function showEvent(effects: Effects, event: GameEvent, world: Readonly<World>): void {
  const { sparks, debris } = effects;
  const { zombies, weapons } = world.content;
  switch (event.type) {
    case 'shotFired':
      showShot(effects, event, world);
      break;
    case 'wallStruck':
    case 'shieldStruck':
      sparks.burst(SPARK, {
        ...event,
        radians: event.radians + Math.PI,
        spread: 2.4,
        count: 3,
        speed: [1.5, 5],
        ticks: [6, 14],
      });
      if (event.type === 'shieldStruck' && event.isBroken)
        debris.burst(crumbsOf('#b9c9e6'), { ...event, count: 12, speed: [2, 7], ticks: [14, 28] });
      break;
    case 'zombieArrived':
      if (event.isCalled)
        debris.burst(crumbsOf('#8a6a48'), { ...event, count: 5, speed: [1, 4], ticks: [14, 28] });
      break;
    case 'zombieStruck':
      debris.burst(crumbsOf(recordOf(zombies, event.kind).skin), {
        ...event,
        spread: 1.2,
        count: world.zombies.length > THRONG ? 1 : 3,
        speed: [2, 6],
        ticks: [8, 18],
      });
      break;
    case 'zombieKilled':
      showKill(effects, event, world);
      break;
    case 'zombieDazed':
      effects.ripple(event, 70, STRIKE_RGB.quake);
      break;
    case 'moveMade':
      showMove(effects, event, world);
      break;
    case 'exploded':
      showBlast(effects, event);
      break;
    case 'strikeLanded':
      showStrike(effects, event);
      break;
    case 'scenerySmashed':
      debris.burst(crumbsOf(STONE), {
        ...middleOf(event.block),
        count: 18,
        speed: [2, 9],
        ticks: [16, 34],
      });
      debris.burst(SMOKE, { ...middleOf(event.block), count: 8, speed: [1, 4], ticks: [30, 60] });
      break;
    case 'spitLanded':
      sparks.burst(splashOf(STRIKE_RGB.acid), {
        ...event,
        count: 6,
        speed: [1, 3.5],
        ticks: [12, 26],
      });
      break;
    case 'arcJumped':
      effects.bolt(event.from, event);
      break;
    case 'trickPlayed':
      if (event.does === 'chill' && event.radius > 60) effects.ripple(event, event.radius, FROST);
      if (event.does === 'frenzy' && !event.isRenewal)
        effects.note(world.players[event.seat], 'Frenzy!', '#ffb08c');
      if (event.does === 'guard') effects.note(world.players[event.seat], 'Guard up', '#cfe6ff');
      break;
    case 'crateDropped':
      effects.ripple(event, 46, '255,245,200');
      break;
    case 'crateTaken': {
      const { name, look } = recordOf(weapons, event.weapon);
      sparks.burst(GLITTER, { ...event, count: 12, speed: [1, 4], ticks: [16, 34] });
      effects.note(event, `${event.isNew ? '' : '+ '}${name}`, `rgb(${GEAR_RGB[look]})`);
      break;
    }
    case 'gongStruck':
      effects.ripple(event, WIDEST_RIPPLE, rgbOf(GONG_COLOUR));
      effects.note(event, 'Here they come!', GONG_COLOUR);
      break;
    case 'siteReached':
      sparks.burst(GLITTER, { ...event, count: 20, speed: [2, 6], ticks: [16, 34] });
      effects.note(event, 'Done!', GOAL_COLOUR);
      break;
    default:
      showPlayerEvent(effects, event, world);
  }
}

function showPlayerEvent(
  effects: Effects,
  event: GameEvent,
  { content, players }: Readonly<World>,
): void {
  const { shoveRadius } = content.player;
  switch (event.type) {
    case 'lifeGained':
      effects.note(event, '+1 life', `rgb(${GEAR_RGB.life})`);
      break;
    case 'cardTaken':
      effects.note(players[event.seat], recordOf(content.cards, event.card).name, '#c8ff7a');
      break;
    case 'weaponEmptied':
      effects.note(players[event.seat], 'Empty', '#d5dbe4');
      break;
    case 'playerRolled':
      effects.debris.burst(SMOKE, {
        ...event,
        radians: event.radians + Math.PI,
        spread: 1.4,
        count: 4,
        speed: [0.5, 2],
        ticks: [14, 24],
      });
      break;
    case 'guardBroke':
      effects.ripple(event, shoveRadius, '205,230,255');
      effects.note(event, 'Blocked!', '#cfe6ff');
      break;
    case 'playerHurt':
      effects.ripple(event, shoveRadius, '255,90,110');
      effects.note(event, HARM_NOTES[event.by], '#ff8095');
      break;
    case 'playerRevived':
      effects.ripple(event, shoveRadius, '140,255,190');
      effects.note(event, 'Back up!', '#8cffbe');
  }
}

function showMove(
  effects: Effects,
  event: Extract<GameEvent, { move: string }>,
  world: Readonly<World>,
): void {
  const { moves = [] } = recordOf(world.content.zombies, event.kind);
  const move = moves.find(({ does }) => does.kind === event.move);
  if (move?.does.kind === 'rally')
    effects.ripple(event, Math.min(WIDEST_RIPPLE, move.does.radius), '255,120,90');
  if (move?.does.kind !== 'snuff') return;
  effects.ripple(event, Math.min(WIDEST_RIPPLE, move.range), '215,140,255');
  for (const player of world.players)
    if (player.snuffedTicks === move.does.ticks) effects.note(player, 'Torch out!', '#e0b0ff');
}

function showShot(
  effects: Effects,
  { seat, weapon, x, y, radians }: EventOf<'shotFired'>,
  { content }: Readonly<World>,
): void {
  const { look } = recordOf(content.weapons, weapon);
  effects.sinceShot[seat] = 0;
  if (look === 'flamethrower') return;
  const muzzle = { ...pointAlong({ x, y }, radians, MUZZLE[look]), radians };
  const toss = radians + 1.6 + Math.sin(x * y + radians * 99) * 0.6;
  effects.ground.mark(CASING, pointAlong({ x, y }, toss, 26), toss * 7);
  if (look !== 'shotgun') return;
  effects.sparks.burst(SPARK, { ...muzzle, spread: 0.8, count: 8, speed: [5, 13], ticks: [6, 14] });
  effects.debris.burst(SMOKE, { ...muzzle, spread: 0.7, count: 4, speed: [1, 4], ticks: [16, 30] });
}

function showKill(
  effects: Effects,
  event: EventOf<'zombieKilled'>,
  { content }: Readonly<World>,
): void {
  const kind = recordOf(content.zombies, event.kind);
  const { x, y } = event;
  if (event.isBoss) effects.debris.clear();
  effects.debris.burst(fallOf(kind), {
    ...event,
    spread: 0.4,
    count: 1,
    speed: [3, 6],
    ticks: event.isBoss ? [70, 70] : [16, 22],
  });
  effects.debris.burst(crumbsOf(kind.skin), {
    ...event,
    spread: 3,
    count: Math.floor(kind.radius / 3),
    speed: [1, 5],
    ticks: [12, 26],
  });
  if (event.isBurning)
    effects.sparks.burst(EMBER, { x, y, count: 2, speed: [0.5, 2], ticks: [16, 34] });
  if (event.isBoss) showBlast(effects, { x, y, radius: 200 });
  effects.ground.mark(dustOf(kind.radius), event, event.radians);
}

function showBlast(effects: Effects, { x, y, radius }: Circle): void {
  const size = Math.min(radius, 160);
  effects.sparks.burst(FIREBALL, {
    x,
    y,
    count: (size * size) / 1000,
    speed: [0.5, radius / 10],
    ticks: [14, 30],
  });
  effects.sparks.burst(SPARK, { x, y, count: size / 9, speed: [6, radius / 6], ticks: [12, 26] });
  effects.debris.burst(SMOKE, { x, y, count: size / 20, speed: [1, radius / 18], ticks: [36, 70] });
  effects.ground.mark(scorchOf(Math.round(size / 20) * 10), { x, y });
  effects.ripple({ x, y }, radius, '255,215,150', true);
}

function showStrike(effects: Effects, strike: EventOf<'strikeLanded'>): void {
  const { x, y, radius, look } = strike;
  if (look === 'shell') showBlast(effects, strike);
  else if (radius > 30) effects.ripple(strike, radius, STRIKE_RGB[look], look === 'lightning');
  if (look === 'lightning') effects.bolt({ x: x + 60, y: y - 420 }, strike);
  const spray = { x, y, count: radius / 6, speed: [1, radius / 10], ticks: [14, 30] } as const;
  if (look === 'quake' || look === 'rubble') effects.debris.burst(crumbsOf(STONE), spray);
  else effects.sparks.burst(splashOf(STRIKE_RGB[look]), spray);
}
