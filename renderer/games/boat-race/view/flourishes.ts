// What skill and tricks look like: flames, steam, rings, and a word over the boat.
import type { Point } from '#engine/geometry';
import { pointAlong } from '#engine/vectors';
import { fadeOut, Fleeting } from '#stage/fleeting';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import type { ParticleKind } from '#stage/particles';
import { lifeFrames, Particles } from '#stage/particles';
import { fillPath, oval, ring, strokePath } from '#stage/shapes';
import { sprite } from '#stage/sprite-making';
import type { RaceEvent } from '../rules/events';
import { reachOf } from '../rules/hull';
import type { Hazard } from '../rules/knobs/course';
import type { Trick } from '../rules/knobs/crew';
import type { Boat, World } from '../rules/world';
import { captainOf } from '../rules/world';
import { screenPlace } from './boat-art';
import { CHARGE_COLOURS, CREAM, GOLD, GOOD, NAVY, WARNING } from './palette';
import { STAR } from './pictures/festive';

const WORD_TICKS = 50;
const RING_TICKS = 22;

function stars(colour: string): ParticleKind {
  const frames = lifeFrames(5, (age) =>
    sprite(22, 22, (context) => {
      context.scale(1.3 - age, 1.3 - age);
      fillPath(context, colour, STAR);
    }),
  );
  return { frames, drag: 0.92 };
}

const STEAM: ParticleKind = {
  frames: lifeFrames(6, (age) =>
    sprite(36, 36, (context) =>
      oval(context, `rgba(240,240,244,${0.75 * (1 - age)})`, [0, 0, 5 + age * 13]),
    ),
  ),
  drag: 0.95,
  gravity: -0.04,
};
const GREEN_WISP: ParticleKind = {
  frames: lifeFrames(4, (age) =>
    sprite(
      44,
      16,
      (context) =>
        strokePath(context, `rgba(190,255,205,${1 - age})`, 2.4, 'M-20 5 H12 a5 5 0 1 0 -5 -6'),
      24,
    ),
  ),
};
const TRICK_TRAILS: Record<Trick['look'], ParticleKind> = {
  rocket: stars('#ffb02e'),
  whirl: stars('#ff9ec0'),
  breeze: GREEN_WISP,
  blast: stars('#e2ccff'),
};

const SNAG_WORDS: Partial<Record<Hazard['kind'], string>> = {
  shoal: 'Sand!',
  pots: 'Fouled!',
  vessel: 'Crunch!',
  whale: 'Swamped!',
  whirlpool: 'Spun!',
  swell: 'Slammed!',
};

function wordFor(world: World, event: RaceEvent): [text: string, colour: string] | null {
  switch (event.type) {
    case 'driftReleased':
      return [
        ['Burst!', 'Big burst!', 'Huge burst!'][event.stage - 1],
        CHARGE_COLOURS[event.stage - 1],
      ];
    case 'buoyTouched':
      return [event.streakLost > 1 ? 'Streak lost!' : 'Touched!', WARNING];
    case 'slipstreamCaught':
      return ['Slipstream', CREAM];
    case 'gustCaught':
      return ['Gust!', GOOD];
    case 'surfed':
      return ['Surf!', GOOD];
    case 'shortcutTaken':
      return ['Shortcut!', '#ffc27a'];
    case 'overheated':
      return ['Boiled over!', WARNING];
    case 'blasted':
      return ['Scattered!', WARNING];
    case 'snagged':
      return [SNAG_WORDS[event.by] ?? '', WARNING];
    case 'trickUsed':
      return [captainOf(world, world.boats[event.seat]).trick?.name ?? '', GOLD];
    default:
      return null;
  }
}

export class Flourishes {
  private readonly particles = new Particles(200);
  private readonly rings = new Fleeting<Point & { radius: number; colour: string }>(12);
  /** For each player, only the latest. */
  private readonly words: Fleeting<{ text: string; colour: string }>[];

  constructor(world: World) {
    this.words = Array.from({ length: world.players }, () => new Fleeting(1));
  }

  react(world: World, event: RaceEvent): void {
    if (!('seat' in event)) return;
    const boat = world.boats[event.seat];
    const addRing = ({ x, y }: Point, radius: number, colour: string): void =>
      this.rings.add({ x, y, radius, colour }, RING_TICKS);
    if (event.type === 'driftReleased')
      addRing(boat, 40 + event.stage * 16, CHARGE_COLOURS[event.stage - 1]);
    if (event.type === 'buoyTouched') addRing(event, 42, WARNING);
    if (event.type === 'trickUsed') {
      const { trick, colour } = captainOf(world, boat);
      addRing(boat, trick?.blast?.radius ?? 70, colour);
    }
    const word = event.isPlayer && wordFor(world, event);
    if (word) this.words[event.seat].add({ text: word[0], colour: word[1] }, WORD_TICKS);
  }

  afterTick(world: World): void {
    for (const list of [this.particles, this.rings, ...this.words]) list.step();
    for (const boat of world.boats) {
      if (boat.finishTicks !== null) continue;
      const steamEvery = boat.stallTicks > 0 ? 2 : boat.heat > 0.75 ? 7 : Infinity;
      if (world.tick % steamEvery === 1)
        this.particles.burst(STEAM, {
          x: boat.x,
          y: boat.y - 14,
          count: 1,
          speed: [0.3, 1.2],
          ticks: [24, 40],
        });
      const trick = boat.trickTicks > 0 && captainOf(world, boat).trick;
      if (trick) this.trail(boat, trick.look, world.tick);
    }
  }

  draw(painter: Painter, blend: number): void {
    this.particles.draw(painter, blend);
    painter.vector((context) => {
      for (const each of this.rings.live) {
        const age = (each.age + blend) / each.ticks;
        context.globalAlpha = Math.max(0, 1 - age * age);
        ring(context, each.colour, 9 - age * 7, [each.x, each.y, each.radius * Math.sqrt(age)]);
      }
    });
  }

  drawWord(painter: Painter, boat: Boat, blend: number): void {
    const { x, y } = screenPlace(painter, boat, blend);
    for (const word of this.words[boat.seat].live) {
      const style = {
        font: FONTS.chartBold,
        size: 24,
        colour: word.colour,
        align: 'center',
        outline: NAVY,
      } as const;
      painter.faded(fadeOut(word, 12), () =>
        painter.text(word.text, x, y - 104 - Math.min(12, word.age), style),
      );
    }
  }

  /** A rocket's sparks stream astern, a breeze overtakes the boat, and the rest circle it. */
  private trail(boat: Boat, look: Trick['look'], tick: number): void {
    const [kind, { heading }, reach] = [TRICK_TRAILS[look], boat, reachOf(boat)];
    if (look === 'rocket') {
      const stern = pointAlong(boat, heading, -reach);
      this.particles.burst(kind, {
        ...stern,
        count: 2,
        speed: [1, 4],
        ticks: [14, 26],
        radians: heading + Math.PI,
        spread: 0.8,
      });
    } else if (look === 'breeze' && tick % 4 === 0) {
      const from = pointAlong(boat, heading + Math.PI + Math.sin(tick * 1.7) * 0.8, reach + 20);
      this.particles.burst(kind, {
        ...from,
        count: 1,
        speed: [8, 10],
        ticks: [18, 24],
        radians: heading,
        spread: 0,
      });
    } else if (look !== 'breeze') {
      const from = pointAlong(boat, tick * 0.3, reach + 6);
      const speed = Math.max(0.1, boat.speed) * 1.3;
      this.particles.burst(kind, {
        ...from,
        count: 1,
        speed: [speed, speed],
        ticks: [12, 12],
        radians: heading,
        spread: 0,
      });
    }
  }
}
