// How each event sounds and feels.
import { feelBlow, panOf } from '#stage/reactions';
import type { Sound } from '#stage/sound/synth';
import type { Feedback } from '#stage/view';
import type { GameEvent } from '../../rules/events';
import { multiplierOf } from '../../rules/score';
import type { Content } from '../../rules/schema/index';
import { byId } from '../../rules/schema/index';
import type { World } from '../../rules/world';
import { FIELD } from '../../rules/world';
import { SOUNDS } from './sounds';

const HEAVY_RADIUS = 20;
const SWARM_SIZE = 30;
const FAST_SPEED = 3.5;
/** Semitones of a five-note scale, which shards climb with the multiplier. */
const SCALE = [0, 2, 4, 7, 9];

/** A sound is played once a tick, however many events ask for it. */
export function playEvents(feedback: Feedback, world: World, events: readonly GameEvent[]): void {
  const played = new Set<Sound | null>([null]);
  for (const event of events) {
    feel(feedback, world.content, event);
    const sound = soundOf(world.content, event);
    if (sound === null || played.has(sound)) continue;
    played.add(sound);
    feedback.speaker.play(sound, { pan: panOf(event, FIELD.width), pitch: pitchOf(world, event) });
  }
}

function soundOf(content: Content, event: GameEvent): Sound | null {
  switch (event.type) {
    case 'volleyFired':
      return SOUNDS[byId(content.ships, event.ship).look.art];
    case 'enemyDestroyed':
    case 'enemyCrashed': {
      const { radius, heft } = byId(content.enemies, event.enemy);
      return radius > HEAVY_RADIUS ? SOUNDS.heavyKill : heft < 1 ? SOUNDS.pop : SOUNDS.kill;
    }
    case 'squadSighted':
      if (event.size >= SWARM_SIZE) return SOUNDS.swarmSighted;
      return byId(content.enemies, event.enemy).speed >= FAST_SPEED ? SOUNDS.dartsSighted : null;
    case 'enemyFired':
      return SOUNDS[`${event.pattern}Fired`];
    case 'strikeLanded':
      return SOUNDS[`${event.look}Landed`];
    case 'hazardWarned':
      return SOUNDS[event.hazard];
    case 'shipHit':
      return event.livesLeft === 0 ? SOUNDS.shipLost : SOUNDS.shipHit;
    case 'specialUsed':
      return event.move === 'bomb' ? null : SOUNDS[event.move];
    case 'pickupTaken': {
      const { kind } = byId(content.pickups.kinds, event.pickup).effect;
      return kind === 'pulse' || kind === 'life' ? SOUNDS[kind] : SOUNDS.pickup;
    }
    case 'modTaken':
      return event.isEvolution ? SOUNDS.evolution : SOUNDS.modTaken;
    case 'launched': {
      const { device } = byId(content.mods, event.mod);
      const art = device?.kind === 'launcher' ? device.art : 'bolt';
      return art === 'missile' || art === 'mine' || art === 'vortex' || art === 'star'
        ? SOUNDS[art]
        : null;
    }
    case 'hunterWarned':
      return SOUNDS[`${event.attack}Warning`];
    case 'hunterAttacked':
      return SOUNDS[event.attack];
    case 'multiplierRaised':
      return content.multiplier.kind === 'kills' ? SOUNDS.multiplierRaised : null;
    case 'shotStopped':
      return SOUNDS.bulletBlocked;
    case 'shieldGrown':
      return SOUNDS.pickup;
    case 'specialBurst':
      return SOUNDS.pulse;
    default:
      return SOUNDS[event.type];
  }
}

/** Repeated sounds vary a little with their place. Each kind of enemy dies on a note of its own. */
function pitchOf(world: World, event: GameEvent): number {
  if (event.type === 'multiplierRaised') return 2 ** (Math.min(8, event.multiplier - 2) / 6);
  if (event.type === 'asteroidShattered') return 1.4 - event.size * 0.25;
  if (event.type === 'shardTaken') {
    const step = Math.min(11, Math.floor(multiplierOf(world) / 5));
    return 2 ** (Math.floor(step / SCALE.length) + SCALE[step % SCALE.length] / 12);
  }
  const stray = 'x' in event ? 1 + Math.sin(event.x * 12.9 + event.y) * 0.04 : 1;
  if (event.type !== 'enemyDestroyed') return stray;
  const { radius, speed } = byId(world.content.enemies, event.enemy);
  return stray * Math.min(1.4, Math.max(0.7, 1.1 + speed * 0.1 - radius / 70));
}

function feel(feedback: Feedback, content: Content, event: GameEvent): void {
  switch (event.type) {
    case 'shipHit':
    case 'shieldBroken': {
      const strength = event.type === 'shipHit' ? 1 : 0.5;
      feelBlow(feedback, event.player, strength, strength);
      break;
    }
    case 'hunterDestroyed':
    case 'bossDestroyed':
      feedback.shake(1);
      feedback.hitStop();
      break;
    case 'hunterAttacked':
    case 'partBroken':
    case 'bossEnraged':
    case 'specialBurst':
      feedback.shake(0.4);
      break;
    case 'enemyDestroyed': {
      const { radius, heft } = byId(content.enemies, event.enemy);
      if (heft >= 1) feedback.shake(radius / 150);
      break;
    }
    case 'pickupTaken':
    case 'specialUsed':
      feedback.rumble(event.player, 0.25);
      break;
  }
}
