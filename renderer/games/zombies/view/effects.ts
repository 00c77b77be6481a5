import { removeWhere } from '#engine/body';

import type { Circle, Point } from '#engine/geometry';
import { Fleeting, fadeOut } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { Particles } from '#stage/particles';
import { line, ring } from '#stage/shapes';
import type { World } from '../rules/world';
import { EMBER, SMOKE } from './effect-art';
import { Ground } from './ground';
import { OUTLINE } from './inking';
import { scorchOf } from './marks';

const RIPPLE_TICKS = 16;
const NOTE_TICKS = 80;
const BOLT_TICKS = 9;
const BOLT_JOINTS = 6;
const MOST_RIPPLES = 6;

/** What events leave behind them: particles, marks, shock rings, lightning and floating words. */
export class Effects {
  readonly ground = new Ground();
  readonly debris = new Particles(130);
  readonly sparks = new Particles(100);
  /** A ripple that `isBlast` also lights up the ground. */
  readonly ripples = new Fleeting<Circle & { rgb: string; isBlast: boolean }>();
  /** For each seat, the ticks since its last shot. */
  sinceShot: number[] = [];
  private readonly notes = new Fleeting<Point & { text: string; colour: string }>();
  private readonly bolts = new Fleeting<{ points: number[] }>(16);

  reset({ players }: Readonly<World>): void {
    for (const part of [
      this.ground,
      this.debris,
      this.sparks,
      this.ripples,
      this.notes,
      this.bolts,
    ])
      part.clear();
    this.sinceShot = players.map(() => Infinity);
  }

  ripple({ x, y }: Point, radius: number, rgb: string, isBlast = false): void {
    if (this.ripples.live.length < MOST_RIPPLES)
      this.ripples.add({ x, y, radius, rgb, isBlast }, RIPPLE_TICKS);
  }

  note({ x, y }: Point, text: string, colour: string): void {
    // A new word takes the place of any that it would overprint.
    removeWhere(this.notes.live, (note) => Math.abs(note.x - x) < 130 && Math.abs(note.y - y) < 30);
    this.notes.add({ x, y, text, colour }, NOTE_TICKS);
  }

  bolt(from: Point, to: Point): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const points = Array.from({ length: BOLT_JOINTS + 1 }, (_, joint) => {
      const [along, kink] = [
        joint / BOLT_JOINTS,
        joint % BOLT_JOINTS === 0 ? 0 : Math.sin(joint * 2.6 + to.x) * 0.09,
      ];
      return [from.x + dx * along - dy * kink, from.y + dy * along + dx * kink];
    });
    this.bolts.add({ points: points.flat() }, BOLT_TICKS);
  }

  step(world: Readonly<World>): void {
    for (const shot of world.shots) {
      if (world.content.weapons[shot.weapon].look === 'launcher')
        this.debris.burst(SMOKE, { ...shot, count: 1, speed: [0, 0.6], ticks: [16, 30] });
    }
    for (const fire of world.fires) {
      if (fire.ticksLeft % 40 === 39)
        this.sparks.burst(EMBER, { ...fire, count: 1, speed: [0.3, 1], ticks: [20, 40] });
      if (fire.ticksLeft === 1) this.ground.mark(scorchOf(fire.radius), fire);
    }
    for (const part of [this.debris, this.sparks, this.ripples, this.notes, this.bolts])
      part.step();
    this.sinceShot = this.sinceShot.map((ticks) => ticks + 1);
  }

  drawAbove(painter: Painter, blend: number): void {
    painter.glowing(() => this.sparks.draw(painter, blend));
    painter.vector((context) => {
      for (const { x, y, radius, age, rgb } of this.ripples.live) {
        const left = 1 - age / RIPPLE_TICKS;
        ring(context, `rgba(${rgb},${left * 0.8})`, 1 + left * 5, [x, y, radius * (1 - left ** 3)]);
      }
      for (const { points, age } of this.bolts.live)
        line(context, age < 4 ? '#f0eaff' : '#a890ff', 3.2 - age / 4, points);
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
}
