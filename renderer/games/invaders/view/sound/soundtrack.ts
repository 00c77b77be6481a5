import { panOf } from '#stage/reactions';
import { hertzOf } from '#stage/sound/song';
import type { Speaker } from '#stage/sound/speaker';
import { panAt } from '#stage/sound/speaker';
import type { Sound } from '#stage/sound/synth';
import { isBoss } from '../../rules/breeds';
import type { Event } from '../../rules/events';
import type { World } from '../../rules/world';
import { MARCH, SONGS } from './songs';
import { SOUNDS } from './sounds';

/** The last few invaders step faster than the ear can count, so the beat stops quickening here. */
const SHORTEST_BEAT_TICKS = 5;
const BOSS_INTENSITY = 0.6;

const SIMPLE_SOUNDS: Partial<Record<Event['type'], Sound>> = {
  armourHit: SOUNDS.clank,
  attackSignalled: SOUNDS.charge,
  barrierBroke: SOUNDS.barrierBreak,
  bombDropped: SOUNDS.bombDrop,
  bombLanded: SOUNDS.thud,
  bombStopped: SOUNDS.bombStop,
  cannonDestroyed: SOUNDS.cannonDown,
  diveSignalled: SOUNDS.dive,
  gunJammed: SOUNDS.jam,
  invadersLanded: SOUNDS.landing,
  lifeGained: SOUNDS.extraLife,
  multiplierRose: SOUNDS.chainUp,
  saucerAppeared: SOUNDS.saucerArrives,
  saucerDestroyed: SOUNDS.saucerDown,
  shieldChipped: SOUNDS.crumble,
  waveCleared: SOUNDS.waveCleared,
};

function soundOf(event: Event, world: World): Sound | undefined {
  switch (event.type) {
    case 'shotFired':
      if (event.weapon === 'lance') return SOUNDS.lanceShot;
      return world.content.gun.streams ? SOUNDS.shot : SOUNDS.singleShot;
    case 'invaderDestroyed':
      return isBoss(event.breed) ? SOUNDS.bossDown : SOUNDS.pop;
    case 'pickupTaken':
      return event.power === 'nova' ? SOUNDS.nova : SOUNDS.pickup;
    case 'waveBegan':
      return event.hasBoss ? SOUNDS.bossArrives : SOUNDS.waveBegins;
    default:
      return SIMPLE_SOUNDS[event.type];
  }
}

function intensityOf({ invaders, wave }: World): number {
  if (invaders.length === 0) return 0;
  const boss = invaders.find(({ breed }) => isBoss(breed));
  if (boss) return 1 - (1 - BOSS_INTENSITY) * (boss.health / boss.fullHealth);
  return 1 - invaders.length / wave.size;
}

export class Soundtrack {
  private beats = 0;
  private ticksSinceBeat = Infinity;

  constructor(private readonly speaker: Speaker) {}

  react(event: Event, world: World): void {
    if (event.type === 'marched') this.beat();
    const sound = soundOf(event, world);
    const pan = panOf(event, world.field.width);
    // The shot's pitch climbs with the heat, so that the ear warns of a jam.
    const pitch = event.type === 'shotFired' ? 1 + event.heat * event.heat * 0.7 : 1;
    if (sound) this.speaker.play(sound, { pan, pitch });
  }

  renew(world: World): void {
    const { saucer, wave, field } = world;
    this.ticksSinceBeat++;
    if (world.ending !== null) return;
    const song = wave.plan.motion === 'ripple' ? SONGS.earthrise : SONGS.nightWatch;
    this.speaker.music(song, intensityOf(world));
    if (saucer) this.speaker.sustain(SOUNDS.saucerHum, { pan: panAt(saucer.x, field.width) });
  }

  private beat(): void {
    if (this.ticksSinceBeat < SHORTEST_BEAT_TICKS) return;
    this.ticksSinceBeat = 0;
    const note = MARCH[this.beats++ % MARCH.length];
    this.speaker.play(SOUNDS.footfall, { pitch: hertzOf(note) / hertzOf(MARCH[0]) });
  }
}
