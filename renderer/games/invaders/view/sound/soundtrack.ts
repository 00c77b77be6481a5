import { panOf } from '#stage/reactions';
import type { Song } from '#stage/sound/song';
import { hertzOf } from '#stage/sound/song';
import type { Speaker } from '#stage/sound/speaker';
import { panAt } from '#stage/sound/speaker';
import type { Sound } from '#stage/sound/synth';
import type { Move } from '../../rules/content';
import type { Event } from '../../rules/events';
import { breedOf, planOf, recordOf, weaponOf, zoneOf } from '../../rules/lookups';
import type { World } from '../../rules/world';
import { MARCH, SONGS } from './songs';
import { SOUNDS } from './sounds';

/** The last few invaders step faster than the ear can count, so the beat stops quickening here. */
const SHORTEST_BEAT_TICKS = 5;
const BOSS_INTENSITY = 0.6;
/** Semitones above D that sound well in every song. Kills climb them, and shots walk the first four. */
const SCALE = [0, 3, 5, 7, 10, 12, 15, 17];
/** What is heard at once is quieter when a note on the beat follows it. */
const UNDER_NOTE_VOLUME = 0.7;

const SIMPLE_SOUNDS: Partial<Record<Event['type'], Sound>> = {
  barrierBroke: SOUNDS.barrierBreak,
  bombBounced: SOUNDS.bounce,
  bombDropped: SOUNDS.bombDrop,
  bombLanded: SOUNDS.thud,
  bombStopped: SOUNDS.bombStop,
  bonusEarned: SOUNDS.bonus,
  bonusRoundBegan: SOUNDS.saucerDown,
  cannonDestroyed: SOUNDS.cannonDown,
  diveSignalled: SOUNDS.dive,
  exploded: SOUNDS.explosion,
  feverBegan: SOUNDS.fever,
  gateHit: SOUNDS.chainUp,
  goldenSaucerAppeared: SOUNDS.goldenSaucer,
  goldenSaucerEscaped: SOUNDS.escape,
  gunJammed: SOUNDS.jam,
  gunReachedBrink: SOUNDS.brink,
  gunVented: SOUNDS.vent,
  invaderDodged: SOUNDS.dodge,
  invadersLanded: SOUNDS.landing,
  lifeGained: SOUNDS.extraLife,
  meteorAppeared: SOUNDS.meteor,
  mirrorStruck: SOUNDS.mirror,
  multiplierRose: SOUNDS.chainUp,
  phaseBegan: SOUNDS.roar,
  saucerAppeared: SOUNDS.saucerArrives,
  saucerDestroyed: SOUNDS.saucerDown,
  setBroken: SOUNDS.setBroken,
  setCompleted: SOUNDS.set,
  shellBurst: SOUNDS.shellBurst,
  shieldChipped: SOUNDS.crumble,
  shotGlanced: SOUNDS.glance,
  shotReflected: SOUNDS.reflect,
  waveCleared: SOUNDS.waveCleared,
  zoneCleared: SOUNDS.zoneCleared,
  zoneEntered: SOUNDS.gate,
};
const WARNINGS: Partial<Record<Move['kind'], Sound>> = {
  shell: SOUNDS.whistle,
  ember: SOUNDS.kindling,
  seeker: SOUNDS.sonar,
  hatch: SOUNDS.chitter,
};
const HAZARDS = {
  hazardSignalled: { beam: SOUNDS.beamCharge, bolt: SOUNDS.crackle, fire: undefined },
  hazardStruck: { beam: SOUNDS.beam, bolt: SOUNDS.thunder, fire: SOUNDS.explosion },
};

function soundOf(event: Event, world: World): Sound | undefined {
  const { gun, breeds, powers } = world.content;
  switch (event.type) {
    case 'shotFired':
      if (weaponOf(world, event.weapon).pierces) return SOUNDS.lanceShot;
      if (event.isHot) return SOUNDS.hotShot;
      return gun.streams ? SOUNDS.shot : SOUNDS.singleShot;
    case 'armourHit':
      return event.isGuarded ? SOUNDS.guarded : SOUNDS.clank;
    case 'attackSignalled':
      return WARNINGS[event.move] ?? SOUNDS.charge;
    case 'hazardSignalled':
    case 'hazardStruck':
      return HAZARDS[event.type][event.hazard];
    case 'invaderDestroyed':
      return recordOf(breeds, event.breed).boss ? SOUNDS.bossDown : SOUNDS.pop;
    case 'pickupTaken':
      return recordOf(powers, event.power).effect.kind === 'nova' ? SOUNDS.nova : SOUNDS.pickup;
    case 'waveBegan':
      return event.hasBoss ? SOUNDS.bossArrives : SOUNDS.waveBegins;
    default:
      return SIMPLE_SOUNDS[event.type];
  }
}

function musicOf(world: World): [song: Song, intensity: number] {
  const { invaders, wave, bonusRound } = world;
  if (world.ending === 'won') return [SONGS.homecoming, 1];
  if (bonusRound) return [SONGS.jackpot, 1];
  const song = planOf(world).motion === 'ripple' ? SONGS.earthrise : SONGS[zoneOf(world).song];
  const boss = invaders.find((invader) => breedOf(world, invader).boss);
  if (boss) {
    const intensity = 1 - (1 - BOSS_INTENSITY) * (boss.health / boss.fullHealth);
    return [breedOf(world, boss).giant ? SONGS.colossus : song, intensity];
  }
  if (invaders.length === 0) return [song, 0];
  return [song, world.feverTicks > 0 ? 1 : 1 - invaders.length / wave.size];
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
    const hasNote = this.playAlong(event, world, pan);
    if (sound) this.speaker.play(sound, { pan, pitch, volume: hasNote ? UNDER_NOTE_VOLUME : 1 });
  }

  renew(world: World): void {
    const { saucer, goldenSaucer, field, ending } = world;
    this.ticksSinceBeat++;
    if (ending !== null && ending !== 'won') return;
    this.speaker.music(...musicOf(world));
    const heard = ending === null ? (goldenSaucer ?? saucer) : null;
    if (heard)
      this.speaker.sustain(SOUNDS.saucerHum, {
        pan: panAt(heard.x, field.width),
        pitch: goldenSaucer ? 1.5 : 1,
      });
  }

  /** Where the march is the music's bass line, shots and kills add notes on its next step. */
  private playAlong(event: Event, world: World, pan: number): boolean {
    const isShot = event.type === 'shotFired';
    if ((!isShot && event.type !== 'invaderDestroyed') || planOf(world).motion === 'ripple')
      return false;
    const place = isShot ? world.wave.shotsFired % 4 : world.chain % SCALE.length;
    const voicing = { pan, pitch: 2 ** (SCALE[place] / 12), onBeat: true };
    this.speaker.play(isShot ? SOUNDS.shotNote : SOUNDS.killNote, voicing);
    return true;
  }

  private beat(): void {
    if (this.ticksSinceBeat < SHORTEST_BEAT_TICKS) return;
    this.ticksSinceBeat = 0;
    const note = MARCH[this.beats++ % MARCH.length];
    this.speaker.play(SOUNDS.footfall, { pitch: hertzOf(note) / hertzOf(MARCH[0]) });
  }
}
