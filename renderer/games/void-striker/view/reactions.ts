// How each event looks, sounds and feels.
import type { Point } from '#engine/geometry';
import { feelBlow, panOf } from '#stage/reactions';
import type { Sound } from '#stage/sound/synth';
import type { Feedback } from '#stage/view';
import { ENEMY_RADIUS } from '../rules/enemies';
import type { GameEvent } from '../rules/events';
import type { EnemyKind } from '../rules/content';
import { FIELD } from '../rules/world';
import { bossPalette } from './art/bosses';
import { ENEMY_LOOKS } from './art/enemies';
import { PICKUP_LOOKS } from './art/pickups';
import { ROCK_RGB } from './art/rocks';
import { LIVERIES } from './art/ships';
import type { Effects } from './effects';
import { SOUNDS } from './sound/sounds';

const WHITE = '235,245,255';

export function showEvent(effects: Effects, event: GameEvent): void {
  switch (event.type) {
    case 'enemyDestroyed':
      wreck(effects, event);
      effects.label(event, WHITE, `${event.points}`);
      break;
    case 'enemyCrashed':
      wreck(effects, event);
      break;
    case 'asteroidShattered':
      effects.explode(event, ROCK_RGB, 0.5 + event.size * 0.5);
      break;
    case 'armourStruck':
    case 'bossStruck':
      effects.sparks(event, '255,220,150', 3);
      break;
    case 'shipHit':
      effects.explode(event, LIVERIES[event.hull].thrust, event.livesLeft === 0 ? 5 : 3);
      effects.ring(event, '255,70,100', 150);
      break;
    case 'shieldBroken':
      effects.explode(event, PICKUP_LOOKS.shield.rgb, 1.6);
      break;
    case 'shipChanged':
    case 'shipRevived':
      effects.ring(event, LIVERIES[event.hull].thrust, 70);
      effects.sparks(event, LIVERIES[event.hull].thrust, 18);
      break;
    case 'pickupTaken': {
      const { rgb, name } = PICKUP_LOOKS[event.kind];
      effects.ring(event, rgb, event.kind === 'pulse' ? 900 : 60);
      effects.label({ x: event.x, y: event.y - 18 }, rgb, name.toUpperCase(), 70);
      break;
    }
    case 'bossAttacked':
      effects.ring(event, bossPalette(event.tier).neon, 110);
      break;
    case 'bossDestroyed':
      effects.explode(event, bossPalette(event.tier).neon, 3);
      break;
  }
}

function wreck(effects: Effects, event: Point & { kind: EnemyKind }): void {
  effects.explode(event, ENEMY_LOOKS[event.kind].neon, (ENEMY_RADIUS[event.kind] / 14) ** 1.5);
}

export function soundEvent({ speaker }: Feedback, event: GameEvent): void {
  const sound = soundOf(event);
  if (sound === null) return;
  speaker.play(sound, { pan: panOf(event, FIELD.width), pitch: pitchOf(event) });
}

function soundOf(event: GameEvent): Sound | null {
  switch (event.type) {
    case 'volleyFired':
      return SOUNDS[event.hull];
    case 'enemyDestroyed':
    case 'enemyCrashed':
      return ENEMY_RADIUS[event.kind] > 20 ? SOUNDS.heavyKill : SOUNDS.kill;
    case 'squadSighted':
      return event.kind === 'dart' ? SOUNDS.dartsSighted : null;
    case 'shipHit':
      return event.livesLeft === 0 ? SOUNDS.shipLost : SOUNDS.shipHit;
    case 'pickupTaken':
      return event.kind === 'pulse' || event.kind === 'life' ? SOUNDS[event.kind] : SOUNDS.pickup;
    case 'bossWarned':
      return SOUNDS[`${event.attack}Warning`];
    case 'bossAttacked':
      return SOUNDS[event.attack];
    default:
      return SOUNDS[event.type];
  }
}

/** Repeated sounds vary a little with their place, and the multiplier climbs a scale. */
function pitchOf(event: GameEvent): number {
  if (event.type === 'multiplierRaised') return 2 ** (Math.min(8, event.multiplier - 2) / 6);
  if (event.type === 'asteroidShattered') return 1.4 - event.size * 0.25;
  return 'x' in event ? 1 + Math.sin(event.x * 12.9 + event.y) * 0.04 : 1;
}

export function feelEvent(feedback: Feedback, event: GameEvent): void {
  if (event.type === 'shipHit' || event.type === 'shieldBroken') {
    const strength = event.type === 'shipHit' ? 1 : 0.5;
    feelBlow(feedback, event.player, strength, strength);
  } else if (event.type === 'bossDestroyed') {
    feedback.shake(1);
    feedback.hitStop();
  } else if (event.type === 'bossAttacked') feedback.shake(0.35);
  else if (event.type === 'enemyDestroyed') feedback.shake(ENEMY_RADIUS[event.kind] / 130);
  else if (event.type === 'pickupTaken') feedback.rumble(event.player, 0.25);
}
