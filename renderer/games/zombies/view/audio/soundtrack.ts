import { distance, nearest } from '#engine/geometry';
import { approach, clamp, lerp } from '#engine/maths';
import { between, pick, seedRandom } from '#engine/random';
import { feelBlow, panOf } from '#stage/reactions';
import type { Song } from '#stage/sound/song';
import type { Feedback } from '#stage/view';
import { panAt } from '#stage/sound/speaker';
import { FIELD } from '../../rules/arena';
import { recordOf } from '../../rules/content';
import type { GameEvent } from '../../rules/events';
import type { World } from '../../rules/world';
import { isBoss, kindOf, mapOf, standing } from '../../rules/world';
import { hourOf } from '../hours';
import type { SoundId } from './cues';
import { ALL_SOUNDS, cryOf, soundOf } from './cues';
import { SONGS } from './songs';

const KICKS = { pistol: 0, shotgun: 0.3, rifle: 0.12, flamethrower: 0, launcher: 0.25 };
const CRY_GAP_TICKS = 240;
const DANGER_RANGE = 280;
const VARIED: readonly SoundId[] = [
  'pistol',
  'shotgun',
  'rifle',
  'hit',
  'crumble',
  'ricochet',
  'explosion',
  'ping',
  'arc',
  'bark',
  'pop',
];

/** All that the player hears, and the jolts that go with it. */
export class Soundtrack {
  private readonly random = seedRandom(3);
  /** The tick at which each cry was last heard. */
  private readonly cries = new Map<SoundId, number>();
  private danger = 0;
  private beat = 0;
  private groanTicks = 0;
  private stepTicks = 0;
  private flame = { ticksLeft: 0, pan: 0 };

  constructor(private readonly feedback: Feedback) {}

  clear(): void {
    this.danger = this.beat = this.flame.ticksLeft = 0;
    this.cries.clear();
  }

  react(event: GameEvent, world: Readonly<World>): void {
    const pan = panOf(event, FIELD.width);
    const id =
      event.type === 'zombieArrived' ? this.cry(event.kind, world) : soundOf(event, world.content);
    if (id === 'flamethrower') this.flame = { ticksLeft: 5, pan };
    else if (id)
      this.feedback.speaker.play(ALL_SOUNDS[id], {
        pan,
        pitch: VARIED.includes(id) ? between(this.random, 0.92, 1.08) : 1,
      });
    this.jolt(event, world);
  }

  step(world: Readonly<World>): void {
    const { speaker } = this.feedback;
    const isFighting = world.wave.restTicks === 0 && standing(world).length > 0;
    this.danger = approach(this.danger, dangerOf(world), 0.01);
    if (this.flame.ticksLeft-- > 0)
      speaker.sustain(ALL_SOUNDS.flamethrower, { pan: this.flame.pan });
    // The band fills out as the night goes on, and as the crowd closes in.
    speaker.music(
      songOf(world),
      isFighting ? Math.min(1, 0.25 + hourOf(world) * 0.55 + this.danger * 0.35) : 0,
    );
    if (!isFighting || world.zombies.length === 0) return;
    this.pulse();
    this.groan(world);
    this.footstep(world);
  }

  private cry(kind: string, { content, tick }: Readonly<World>): SoundId | null {
    const id = cryOf(recordOf(content.zombies, kind));
    if (id === null || tick - (this.cries.get(id) ?? -Infinity) < CRY_GAP_TICKS) return null;
    this.cries.set(id, tick);
    return id;
  }

  private jolt(event: GameEvent, { content }: Readonly<World>): void {
    const { feedback } = this;
    if (event.type === 'exploded' && event.radius > 80)
      feedback.shake(Math.min(0.6, event.radius / 240));
    if (event.type === 'hazardStruck' && event.hazard === 'train') feedback.shake(0.4);
    if (event.type === 'scenerySmashed' || event.type === 'zombieDazed') feedback.shake(0.5);
    if (event.type === 'zombieKilled' && event.isBoss) feelBlow(feedback, event.seat ?? 0, 1, 0.8);
    if (event.type === 'playerHurt' || event.type === 'guardBroke')
      feelBlow(feedback, event.seat, 0.8, 1);
    if (event.type !== 'shotFired') return;
    const kick = KICKS[recordOf(content.weapons, event.weapon).look];
    if (kick === 0) return;
    feedback.shake(kick);
    feedback.rumble(event.seat, kick);
  }

  /** A heartbeat that quickens and grows as the crowd closes in. */
  private pulse(): void {
    this.beat += 1 / lerp(70, 24, this.danger);
    if (this.beat < 1) return;
    this.beat = 0;
    if (this.danger > 0.3)
      this.feedback.speaker.play(ALL_SOUNDS.heartbeat, { volume: this.danger });
  }

  private groan(world: Readonly<World>): void {
    if (--this.groanTicks > 0) return;
    const zombie = pick(this.random, world.zombies);
    const range = distance(zombie, nearest(world.players, zombie) ?? zombie);
    this.groanTicks = between(this.random, 40, 90) + 120 / world.zombies.length;
    this.feedback.speaker.play(ALL_SOUNDS.groan, {
      pan: panAt(zombie.x, FIELD.width),
      volume: clamp(1.1 - range / 800, 0.3, 1),
      pitch: between(this.random, 0.8, 1.3),
    });
  }

  /** The steps of the nearest zombie behind a player's back, from the side that it is on. */
  private footstep(world: Readonly<World>): void {
    if (--this.stepTicks > 0) return;
    const player = pick(this.random, standing(world));
    const [aheadX, aheadY] = [Math.cos(player.aimRadians), Math.sin(player.aimRadians)];
    const stalker = nearest(
      world.zombies.filter(({ x, y }) => (x - player.x) * aheadX + (y - player.y) * aheadY < 0),
      player,
    );
    const closeness = stalker ? 1 - distance(stalker, player) / (DANGER_RANGE * 1.3) : 0;
    this.stepTicks = clamp(44 / (stalker?.speed ?? 2), 10, 40);
    if (!stalker || closeness <= 0) return;
    this.feedback.speaker.play(ALL_SOUNDS.step, {
      pan: clamp((stalker.x - player.x) / 150, -0.8, 0.8),
      volume: closeness,
      pitch: 14 / stalker.radius,
    });
  }
}

function songOf(world: Readonly<World>): Song {
  if (world.wonAt !== null) return SONGS.morning;
  return world.zombies.some((zombie) => isBoss(kindOf(world, zombie)))
    ? SONGS.boss
    : SONGS[mapOf(world).theme];
}

/** From 0 to 1, for whichever player is in the worst spot. */
function dangerOf(world: Readonly<World>): number {
  const dangers = standing(world).map((player) => {
    let closeness = player.lives === 1 && !player.endless ? 1 : 0;
    for (const zombie of world.zombies)
      closeness += Math.max(0, 1 - distance(player, zombie) / DANGER_RANGE);
    return closeness / (closeness + 2);
  });
  return Math.max(0, ...dangers);
}
