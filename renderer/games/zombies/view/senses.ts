import { distance, nearest } from '#engine/geometry';
import { approach, clamp, lerp } from '#engine/maths';
import { between, pick, seedRandom } from '#engine/random';
import { feelBlow, panOf } from '#stage/reactions';
import { panAt } from '#stage/sound/speaker';
import type { Feedback } from '#stage/view';
import { FIELD } from '../rules/arena';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { standing } from '../rules/world';
import { LONG_NIGHT } from './music';
import { SOUNDS } from './sounds';

type SoundId = keyof typeof SOUNDS;

const KICKS = { pistol: 0, shotgun: 0.3, rifle: 0.12, flamethrower: 0, launcher: 0.25 };
const CRIES = { walker: null, runner: 'shriek', spitter: null, brute: 'roar' } as const;
const CRY_GAP_TICKS = 150;
const DANGER_RANGE = 280;

/** For the events that always sound the same. */
const PLAIN_SOUNDS: Partial<Record<GameEvent['type'], SoundId>> = {
  waveBegan: 'toll',
  waveSurvived: 'survived',
  weaponChanged: 'change',
  weaponEmptied: 'empty',
  upgradeTaken: 'upgrade',
  wallStruck: 'ricochet',
  zombieStruck: 'hit',
  zombieKilled: 'crumble',
  spitterSwelled: 'gurgle',
  spitterSpat: 'spit',
  spitLanded: 'sizzle',
  exploded: 'explosion',
  crateDropped: 'drop',
  playerRevived: 'revived',
};
const VARIED: readonly SoundId[] = [
  'pistol',
  'shotgun',
  'rifle',
  'hit',
  'crumble',
  'ricochet',
  'explosion',
];

/** All that the player hears and feels. */
export class Senses {
  private readonly random = seedRandom(3);
  private danger = 0;
  private beat = 0;
  private groanTicks = 0;
  private cryTicks = 0;
  private flame = { ticksLeft: 0, pan: 0 };

  constructor(private readonly feedback: Feedback) {}

  clear(): void {
    this.danger = this.beat = this.flame.ticksLeft = 0;
  }

  react(event: GameEvent): void {
    const pan = panOf(event, FIELD.width);
    const id = this.soundOf(event);
    if (id === 'flamethrower') this.flame = { ticksLeft: 5, pan };
    else if (id) {
      const pitch = VARIED.includes(id) ? between(this.random, 0.92, 1.08) : 1;
      this.feedback.speaker.play(SOUNDS[id], { pan, pitch });
    }
    this.jolt(event);
  }

  step(world: Readonly<World>): void {
    const { speaker } = this.feedback;
    const isFighting = world.wave.restTicks === 0 && standing(world).length > 0;
    this.danger = approach(this.danger, dangerOf(world), 0.01);
    this.cryTicks--;
    if (this.flame.ticksLeft-- > 0) speaker.sustain(SOUNDS.flamethrower, { pan: this.flame.pan });
    const pressure = Math.min(0.35, world.wave.number * 0.02 + world.zombies.length * 0.006);
    speaker.music(LONG_NIGHT, isFighting ? Math.min(1, 0.25 + pressure + this.danger * 0.5) : 0);
    if (!isFighting) return;
    this.pulse();
    this.groan(world);
  }

  private soundOf(event: GameEvent): SoundId | null {
    switch (event.type) {
      case 'shotFired':
        return event.weapon;
      case 'crateTaken':
        return event.holds === 'life' ? 'life' : 'ammo';
      case 'playerHurt':
        return event.isDown ? 'down' : 'hurt';
      case 'hazardWarned':
        return event.hazard === 'train' ? 'whistle' : 'hum';
      case 'hazardStruck':
        return event.hazard === 'train' ? 'train' : 'zap';
      case 'zombieArrived':
        if (this.cryTicks > 0 || CRIES[event.kind] === null) return null;
        this.cryTicks = CRY_GAP_TICKS;
        return CRIES[event.kind];
      default:
        return PLAIN_SOUNDS[event.type] ?? null;
    }
  }

  private jolt(event: GameEvent): void {
    const { feedback } = this;
    if (event.type === 'exploded') feedback.shake(Math.min(0.6, event.radius / 240));
    if (event.type === 'hazardStruck' && event.hazard === 'train') feedback.shake(0.4);
    if (event.type === 'shotFired' && KICKS[event.weapon] > 0) {
      feedback.shake(KICKS[event.weapon]);
      feedback.rumble(event.seat, KICKS[event.weapon]);
    }
    if (event.type === 'playerHurt') feelBlow(feedback, event.seat, 0.8, 1);
  }

  /** A heartbeat that quickens and grows as the crowd closes in. */
  private pulse(): void {
    this.beat += 1 / lerp(70, 24, this.danger);
    if (this.beat < 1) return;
    this.beat = 0;
    if (this.danger > 0.3) this.feedback.speaker.play(SOUNDS.heartbeat, { volume: this.danger });
  }

  private groan(world: Readonly<World>): void {
    if (--this.groanTicks > 0 || world.zombies.length === 0) return;
    const zombie = pick(this.random, world.zombies);
    const range = distance(zombie, nearest(world.players, zombie) ?? zombie);
    this.groanTicks = between(this.random, 40, 90) + 120 / world.zombies.length;
    this.feedback.speaker.play(SOUNDS.groan, {
      pan: panAt(zombie.x, FIELD.width),
      volume: clamp(1.1 - range / 800, 0.3, 1),
      pitch: between(this.random, 0.8, 1.3),
    });
  }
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
