// How each event looks.
import type { GameEvent } from '../rules/events';
import { byId } from '../rules/schema/index';
import type { World } from '../rules/world';
import { DANGER, FROST, GOLD, rgbOf, WHITE } from './art/colours';
import { hunterPalette } from './art/hunters';
import { ROCK_RGB } from './art/rocks';
import type { Effects } from './effects';

const SHIELD_RGB = '90,200,255';

export function showEvent(effects: Effects, world: World, event: GameEvent): void {
  if ('ship' in event)
    showShipEvent(effects, rgbOf(byId(world.content.ships, event.ship).look.thrust), event);
  else if ('enemy' in event) showEnemyEvent(effects, world, event);
  else showOtherEvent(effects, world, event);
}

function showShipEvent(
  effects: Effects,
  rgb: string,
  event: Extract<GameEvent, { ship: string }>,
): void {
  switch (event.type) {
    case 'shipHit':
      effects.explode(event, rgb, event.livesLeft === 0 ? 5 : 3);
      effects.ring(event, DANGER, 150);
      break;
    case 'shieldBroken':
      effects.explode(event, SHIELD_RGB, 1.6);
      break;
    case 'shieldGrown':
    case 'specialReady':
      effects.ring(event, event.type === 'shieldGrown' ? SHIELD_RGB : WHITE, 48);
      break;
    case 'shipChanged':
    case 'shipRevived':
    case 'specialUsed':
      effects.ring(event, rgb, 70);
      effects.sparks(event, rgb, 18);
      break;
    case 'specialBurst':
      effects.explode(event, rgb, 5);
      effects.blast(event, rgb, event.radius);
      effects.ring(event, WHITE, event.radius);
      break;
  }
}

function showEnemyEvent(
  effects: Effects,
  { content }: World,
  event: Extract<GameEvent, { enemy: string }>,
): void {
  const { look, radius, heft } = byId(content.enemies, event.enemy);
  const rgb = rgbOf(look.colour);
  if (event.type === 'enemyBlinked' || event.type === 'enemyLunged') effects.sparks(event, rgb, 8);
  else if (event.type !== 'squadSighted') effects.explode(event, rgb, (radius / 14) ** 1.5);
  if (event.type === 'enemyDestroyed' && event.points > 0 && heft >= 1) {
    effects.label(event, WHITE, event.points.toLocaleString('en-US'));
  }
}

function showOtherEvent(effects: Effects, { content }: World, event: GameEvent): void {
  switch (event.type) {
    case 'asteroidShattered':
      effects.explode(event, ROCK_RGB, 0.5 + event.size * 0.5);
      break;
    case 'armourStruck':
    case 'bossStruck':
      effects.sparks(event, '255,220,150', 2);
      break;
    case 'bulletBlocked':
    case 'shotStopped':
      effects.sparks(event, WHITE, 2);
      break;
    case 'shardTaken':
    case 'shardStolen':
      effects.sparks(event, GOLD, 1);
      break;
    case 'blasted':
      effects.blast(event, '255,170,90', event.radius);
      break;
    case 'pulsed': {
      const { look, device } = byId(content.mods, event.mod);
      effects.ring(event, rgbOf(look.colour), event.radius);
      if (device?.kind === 'pulse' && device.chillTicks > 0)
        effects.blizzard(event, FROST, event.radius);
      break;
    }
    case 'strikeLanded':
      if (event.look === 'shell') effects.explode(event, DANGER, event.radius / 24);
      break;
    case 'pickupTaken': {
      const { name, look, effect } = byId(content.pickups.kinds, event.pickup);
      effects.ring(event, rgbOf(look.colour), effect.kind === 'pulse' ? 900 : 60);
      effects.label({ x: event.x, y: event.y - 18 }, rgbOf(look.colour), name.toUpperCase(), 70);
      break;
    }
    case 'modTaken': {
      const rgb = rgbOf(byId(content.mods, event.mod).look.colour);
      effects.ring(event, rgb, event.isEvolution ? 520 : 90);
      effects.sparks(event, rgb, event.isEvolution ? 60 : 20);
      effects.label({ x: event.x, y: event.y - 26 }, rgb, event.name.toUpperCase(), 90);
      break;
    }
    case 'hunterAttacked':
      effects.ring(event, hunterPalette(event.tier).neon, 110);
      break;
    case 'hunterDestroyed':
      effects.explode(event, hunterPalette(event.tier).neon, 3);
      break;
    case 'partBroken':
    case 'bossEnraged':
    case 'bossDestroyed': {
      const rgb = rgbOf(byId(content.bosses, event.boss).look.colour);
      effects.explode(event, rgb, 4);
      if (event.type === 'partBroken')
        effects.label(event, GOLD, event.points.toLocaleString('en-US'), 60);
      else effects.ring(event, rgb, 600);
      break;
    }
  }
}
