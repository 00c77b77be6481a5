import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { TAU } from '#engine/trig';
import type { Lifetime } from '#stage/fleeting';
import { fadeOut, Fleeting } from '#stage/fleeting';
import type { Painter } from '#stage/painter';
import type { ParticleKind } from '#stage/particles';
import { embers, lifeFrames, Particles } from '#stage/particles';
import { ring } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { isBoss } from '../rules/breeds';
import type { Event } from '../rules/events';
import type { Power, World } from '../rules/world';
import { BURST } from './art/props';
import * as colours from './colours';
import { LETTER_PITCH, write } from './font';
import { phosphor, tint } from './pixels';

const UP = -TAU / 4;
const NOTE_TICKS = 60;
const RING_TICKS = 30;
/** Smaller kills are too many to announce. */
const NOTED_POINTS = 150;

export const POWER_NAMES: Record<Power, string> = {
  spread: 'Spread',
  lance: 'Lance',
  coolant: 'Rapid',
  barrier: 'Barrier',
  nova: 'Nova',
};

/** The small events, each of which is only a puff of chips. */
const SPRAYS: Partial<Record<Event['type'], [rgb: string, count: number, radians?: number]>> = {
  armourHit: [colours.WHITE, 5, -UP],
  bombStopped: [colours.GOLD, 8],
  bombLanded: [colours.ORANGE, 6, UP],
  shieldChipped: [colours.GREEN, 7],
  shotMissed: [colours.MIST, 2, -UP],
};

const chips = memoise((rgb: string): ParticleKind => ({
  frames: lifeFrames(4, (age) => {
    const side = age < 0.5 ? 2 : 1;
    return {
      width: side,
      height: side,
      paint(context) {
        context.fillStyle = `rgba(${rgb},${1 - age * 0.7})`;
        context.fillRect(-side / 2, -side / 2, side, side);
      },
    };
  }),
  drag: 0.94,
  gravity: 0.025,
}));
const flash = memoise((rgb: string): ParticleKind => ({ frames: embers(15, rgb), drag: 0.9 }));
const glint = memoise((rgb: string): ParticleKind => ({ frames: embers(6, rgb) }));
const burst = memoise((rgb: string): ParticleKind => ({
  frames: BURST.map((pixels) => phosphor(pixels, tint(rgb))),
}));

interface Ring extends Point {
  rgb: string;
  reach: number;
}

/** Sparks, bursts, shock rings and floating notes. None of it is known to the rules. */
export class Effects {
  private readonly light = new Particles(500);
  private readonly notes = new Fleeting<Point & { rgb: string; text: string }>();
  private readonly rings = new Fleeting<Ring>();

  react(event: Event): void {
    switch (event.type) {
      case 'shotFired':
        this.glow(glint(colours.PLAYER_TINTS[event.player].body), event, 5);
        break;
      case 'invaderDestroyed': {
        const rgb = colours.colourOf(event.breed, event.y);
        if (event.points >= NOTED_POINTS) this.note(`${event.points}`, event, colours.WHITE);
        if (isBoss(event.breed)) this.blowUp(event, rgb, 130);
        else this.pop(event, rgb);
        break;
      }
      case 'saucerDestroyed':
        this.note(`${event.points}`, event, colours.GOLD);
        this.pop(event, colours.RED);
        break;
      case 'cannonDestroyed':
        this.blowUp(event, colours.PLAYER_TINTS[event.player].body, 50);
        break;
      case 'barrierBroke':
        this.ring(event, colours.CYAN, 36);
        break;
      case 'pickupTaken':
        this.note(POWER_NAMES[event.power], above(event), colours.POWER_COLOURS[event.power]);
        this.ring(event, colours.POWER_COLOURS[event.power], event.power === 'nova' ? 330 : 26);
        break;
      case 'gunJammed':
        this.spray(event, colours.WHITE, 14, UP);
        this.note('Jammed', above(event), colours.RED);
        break;
      default: {
        const spray = SPRAYS[event.type];
        if (spray && 'x' in event) this.spray(event, ...spray);
      }
    }
  }

  step({ cannons, tick }: World): void {
    for (const { x, y, width, isJammed } of cannons) {
      if (isJammed && tick % 6 === 0) this.spray({ x: x + width / 2, y }, colours.MIST, 1, UP);
    }
    this.light.step();
    this.notes.step();
    this.rings.step();
  }

  clear(): void {
    this.light.clear();
    this.notes.clear();
    this.rings.clear();
  }

  draw(painter: Painter, blend: number, fieldWidth: number, isCalm: boolean): void {
    painter.glowing(() => {
      this.light.draw(painter, blend);
      if (!isCalm) for (const each of this.rings.live) drawRing(painter, each, blend);
    });
    for (const note of this.notes.live) {
      const { text, x, y, rgb, age } = note;
      const half = (text.length * LETTER_PITCH) / 2;
      const at = { x: clamp(x, half, fieldWidth - half), y: y - 3 - (isCalm ? 0 : age / 12) };
      painter.faded(fadeOut(note, 15), () => write(painter, text, at, { rgb, anchor: 0.5 }));
    }
  }

  private glow(kind: ParticleKind, { x, y }: Point, ticks: number): void {
    this.light.burst(kind, { x, y, count: 1, speed: [0, 0], ticks: [ticks, ticks] });
  }

  private spray({ x, y }: Point, rgb: string, count: number, radians?: number): void {
    const spread = radians === undefined ? TAU : 2;
    this.light.burst(chips(rgb), {
      x,
      y,
      count,
      speed: [0.3, 1.4],
      ticks: [10, 26],
      radians,
      spread,
    });
    if (count > 4) this.glow(glint(rgb), { x, y }, 9);
  }

  private pop({ x, y }: Point, rgb: string): void {
    this.glow(flash(rgb), { x, y }, 14);
    this.glow(burst(rgb), { x, y }, 16);
    this.light.burst(chips(rgb), { x, y, count: 13, speed: [0.5, 2.1], ticks: [18, 44] });
  }

  private blowUp({ x, y }: Point, rgb: string, reach: number): void {
    this.pop({ x, y }, colours.WHITE);
    this.ring({ x, y }, rgb, reach);
    const speed = [0.3, reach / 24] as const;
    this.light.burst(flash(colours.ORANGE), { x, y, count: reach / 7, speed, ticks: [24, 60] });
    this.light.burst(chips(rgb), { x, y, count: reach, speed, ticks: [30, 90] });
  }

  private ring({ x, y }: Point, rgb: string, reach: number): void {
    this.rings.add({ x, y, rgb, reach }, RING_TICKS);
  }

  private note(text: string, { x, y }: Point, rgb: string): void {
    this.notes.add({ text, x, y, rgb }, NOTE_TICKS);
  }
}

function above({ x, y }: Point): Point {
  return { x, y: y - 18 };
}

function drawRing(
  painter: Painter,
  { x, y, rgb, reach, age, ticks }: Ring & Lifetime,
  blend: number,
): void {
  const left = Math.max(0, 1 - (age + blend) / ticks);
  painter.vector((context) =>
    ring(context, `rgba(${rgb},${left})`, 0.5 + 2.5 * left, [x, y, reach * (1 - left * left)]),
  );
}
