import { removeWhere } from '#engine/body';
import type { Circle, Point } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import { fadeOut, Fleeting } from '#stage/fleeting';
import type { Painter } from '#stage/painter';
import { Particles } from '#stage/particles';
import { ring } from '#stage/shapes';
import type { GameEvent } from '../rules/events';
import { UPGRADE_CARDS, WEAPON_NAMES } from '../rules/names';
import type { World } from '../rules/world';
import { FONTS } from '#stage/fonts';
import { ACID, crumbsOf, EMBER, fallOf, FIREBALL, GLITTER, SMOKE, SPARK } from './effect-art';
import { GEAR_RGB, MUZZLE } from './gear-art';
import { CASING, dustOf, Ground, scorchOf } from './ground';
import { OUTLINE } from './inking';

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const RIPPLE_TICKS = 16;
const NOTE_TICKS = 80;
const MOST_RIPPLES = 6;
const HARM_NOTES = { bite: 'Bitten!', spit: 'Acid!', shock: 'Shocked!', train: 'Train!' };

/** All that events leave behind them: particles, marks, shock rings and floating words. */
export class Effects {
  readonly ground = new Ground();
  readonly debris = new Particles(150);
  readonly sparks = new Particles(120);
  /** A ripple that `isBlast` also lights up the ground. */
  readonly ripples = new Fleeting<Circle & { rgb: string; isBlast: boolean }>();
  /** For each seat, the ticks since its last shot. */
  readonly sinceShot = [Infinity, Infinity];
  private readonly notes = new Fleeting<Point & { text: string; colour: string }>();

  clear(): void {
    this.ground.clear();
    this.debris.clear();
    this.sparks.clear();
    this.ripples.clear();
    this.notes.clear();
    this.sinceShot.fill(Infinity);
  }

  react(event: GameEvent, world: Readonly<World>): void {
    switch (event.type) {
      case 'shotFired':
        this.fired(event);
        break;
      case 'wallStruck':
        this.sparks.burst(SPARK, {
          ...event,
          radians: event.radians + Math.PI,
          spread: 2.4,
          count: 3,
          speed: [1.5, 5],
          ticks: [6, 14],
        });
        break;
      case 'zombieStruck':
        this.debris.burst(crumbsOf(event.kind), {
          ...event,
          spread: 1.2,
          count: world.zombies.length > 200 ? 1 : 3,
          speed: [2, 6],
          ticks: [8, 18],
        });
        break;
      case 'zombieKilled':
        this.killed(event);
        break;
      case 'exploded':
        this.exploded(event);
        break;
      case 'spitLanded':
        this.sparks.burst(ACID, { ...event, count: 8, speed: [1, 3.5], ticks: [12, 26] });
        break;
      case 'crateDropped':
        this.ripple(event, 46, '255,245,200');
        break;
      case 'crateTaken':
        this.sparks.burst(GLITTER, { ...event, count: 12, speed: [1, 4], ticks: [16, 34] });
        this.note(
          event,
          event.holds === 'life'
            ? '+1 life'
            : `${event.isNew ? '' : '+ '}${WEAPON_NAMES[event.holds]}`,
          `rgb(${GEAR_RGB[event.holds]})`,
        );
        break;
      case 'upgradeTaken':
        this.note(world.players[event.seat], UPGRADE_CARDS[event.upgrade].name, '#c8ff7a');
        break;
      case 'weaponEmptied':
        this.note(world.players[event.seat], 'Empty', '#d5dbe4');
        break;
      case 'playerHurt':
        this.ripple(event, world.content.player.shoveRadius, '255,90,110');
        this.note(event, HARM_NOTES[event.by], '#ff8095');
        break;
      case 'playerRevived':
        this.ripple(event, world.content.player.shoveRadius, '140,255,190');
        this.note(event, 'Back up!', '#8cffbe');
        break;
    }
  }

  step(world: Readonly<World>): void {
    for (const shot of world.shots) {
      const isRocket = shot.weapon === 'launcher' && shot.rangeLeft > 0;
      if (isRocket)
        this.debris.burst(SMOKE, { ...shot, count: 1, speed: [0, 0.6], ticks: [16, 30] });
    }
    for (const fire of world.fires) {
      if (fire.ticksLeft % 40 === 39)
        this.sparks.burst(EMBER, { ...fire, count: 1, speed: [0.3, 1], ticks: [20, 40] });
      if (fire.ticksLeft === 1) this.ground.mark(scorchOf(fire.radius), fire);
    }
    this.debris.step();
    this.sparks.step();
    this.sinceShot.forEach((ticks, seat) => (this.sinceShot[seat] = ticks + 1));
    this.ripples.step();
    this.notes.step();
  }

  drawAbove(painter: Painter, blend: number): void {
    painter.glowing(() => this.sparks.draw(painter, blend));
    painter.vector((context) => {
      for (const { x, y, radius, age, rgb } of this.ripples.live) {
        const left = 1 - age / RIPPLE_TICKS;
        ring(context, `rgba(${rgb},${left * 0.8})`, 1 + left * 6, [x, y, radius * (1 - left ** 3)]);
      }
    });
  }

  drawNotes(painter: Painter, scale: number): void {
    for (const { x, y, age, text, ticks, colour } of this.notes.live) {
      const style = {
        font: FONTS.uiBold,
        size: 19 * scale,
        colour,
        align: 'center',
        outline: OUTLINE,
      } as const;
      painter.faded(fadeOut({ age, ticks }, 20), () =>
        painter.text(text, x, y - 32 - Math.sqrt(age) * 3, style),
      );
    }
  }

  private fired({ seat, weapon, x, y, radians }: EventOf<'shotFired'>): void {
    this.sinceShot[seat] = 0;
    if (weapon === 'flamethrower') return;
    const muzzle = { ...pointAlong({ x, y }, radians, MUZZLE[weapon]), radians };
    const toss = radians + 1.6 + Math.sin(x * y + radians * 99) * 0.6;
    this.ground.mark(CASING, pointAlong({ x, y }, toss, 26), toss * 7);
    if (weapon !== 'shotgun') return;
    this.sparks.burst(SPARK, { ...muzzle, spread: 0.8, count: 8, speed: [5, 13], ticks: [6, 14] });
    this.debris.burst(SMOKE, { ...muzzle, spread: 0.7, count: 4, speed: [1, 4], ticks: [16, 30] });
  }

  private killed(event: EventOf<'zombieKilled'>): void {
    const { kind, radius, radians, burnt } = event;
    this.debris.burst(fallOf(kind)(radius), {
      ...event,
      spread: 0.4,
      count: 1,
      speed: [3, 6],
      ticks: [16, 22],
    });
    this.debris.burst(crumbsOf(kind), {
      ...event,
      spread: 3,
      count: Math.floor(radius / 3),
      speed: [1, 5],
      ticks: [12, 26],
    });
    if (burnt)
      this.sparks.burst(EMBER, {
        x: event.x,
        y: event.y,
        count: 2,
        speed: [0.5, 2],
        ticks: [16, 34],
      });
    this.ground.mark(dustOf(radius), event, radians);
  }

  private exploded(event: EventOf<'exploded'>): void {
    const { radius } = event;
    this.sparks.burst(FIREBALL, {
      ...event,
      count: radius / 6,
      speed: [0.5, radius / 10],
      ticks: [14, 30],
    });
    this.sparks.burst(SPARK, {
      ...event,
      count: radius / 7,
      speed: [6, radius / 6],
      ticks: [12, 26],
    });
    this.debris.burst(SMOKE, {
      ...event,
      count: radius / 12,
      speed: [1, radius / 18],
      ticks: [36, 70],
    });
    this.ground.mark(scorchOf(Math.round(radius / 20) * 10), event);
    this.ripple(event, radius, '255,215,150', true);
  }

  private ripple({ x, y }: Point, radius: number, rgb: string, isBlast = false): void {
    if (this.ripples.live.length < MOST_RIPPLES)
      this.ripples.add({ x, y, radius, rgb, isBlast }, RIPPLE_TICKS);
  }

  private note({ x, y }: Point, text: string, colour: string): void {
    // A new word takes the place of any that it would overprint.
    removeWhere(this.notes.live, (note) => Math.abs(note.x - x) < 130 && Math.abs(note.y - y) < 30);
    this.notes.add({ x, y, text, colour }, NOTE_TICKS);
  }
}
