import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { FONTS } from '#stage/fonts';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { oval, strokeWith } from '#stage/shapes';
import { INK, sketch } from '#stage/xray';
import { charted } from '../rules/chart';
import { edgesOf, isInside, isOnLand, rayCrossing, shore } from '../rules/shore';
import source from '../rules/shore.ts?rayCrossing,isInside,isOnLand&source';
import { Bay } from '../view/bay';
import { rockIn } from '../view/chart/rocks';
import { Panel, plaque } from '../view/hud/panel';
import { NAVY } from '../view/palette';
import { inside } from './exercises/is-inside';
import { practiceWorld } from './practice';

type ControlId = 'east' | 'south' | 'corners';

/** Bar Island and Sheep Porcupine, with nothing else for a ray to cross. */
const VIEW = { ...charted(3720, 3700), width: 1360, height: 765 };

const PLAQUE = plaque(210, 56);
const FIRST = { east: 20, south: 65 };
const MANY_CROSSINGS = 6;
/** The reader's function is asked about these a few at a time, since a real shore has many corners. */
const SOUNDINGS = Array.from({ length: 24 * 13 }, (_, place) => ({
  x: VIEW.x + ((place % 24) + 0.5) * (VIEW.width / 24),
  y: VIEW.y + (Math.floor(place / 24) + 0.5) * (VIEW.height / 13),
}));
const SOUNDINGS_A_TICK = 4;
const CORNERS_ASKED = 24;

class RayScene implements Scene<ControlId, boolean> {
  private readonly bay = new Bay();
  private readonly world = practiceWorld('starfish');
  private readonly edges = rockIn(VIEW).flatMap(({ ring }) => edgesOf(ring));
  private readonly islands = rockIn(VIEW).map(({ ring }) =>
    ring.filter((_, corner) => corner % Math.ceil(ring.length / CORNERS_ASKED) === 0),
  );
  /** What the reader's function has said of each sounding. */
  private readonly soundings = new Map<Point, boolean>();
  private point = { x: VIEW.x, y: VIEW.y };
  private sliders = '';

  /** The point follows whichever was moved last: the pointer or the sliders. */
  tick({ values, drag, answers }: Reader<ControlId, boolean>): void {
    if (!answers) this.soundings.clear();
    else this.asked().forEach((sounding, place) => this.soundings.set(sounding, answers[place]));
    const sliders = `${values.east} ${values.south}`;
    if (drag) this.point = { x: VIEW.x + drag.x, y: VIEW.y + drag.y };
    else if (sliders !== this.sliders) {
      this.point = {
        x: VIEW.x + (values.east / 100) * VIEW.width,
        y: VIEW.y + (values.south / 100) * VIEW.height,
      };
    }
    this.sliders = sliders;
    this.world.tick++;
  }

  draw(painter: Painter, _blend: number, { values }: Reader<ControlId>): void {
    const { point, world } = this;
    const isLand = isOnLand(point);
    const ink = isLand ? INK.foe : INK.friend;
    painter.setCamera(VIEW.x, VIEW.y);
    this.bay.drawBelow(painter, world, VIEW, world.tick);
    sketch(painter, NAVY, (pen) => this.edges.forEach(({ from, to }) => pen.line(from, to)), 3);
    painter.vector((context) => {
      for (const [{ x, y }, isDry] of this.soundings) {
        oval(context, isDry ? INK.foe : INK.structure, [x, y, isDry ? 13 : 5], {
          colour: NAVY,
          width: 2,
        });
      }
    });
    if (values.corners === 1)
      sketch(
        painter,
        INK.label,
        (pen) => this.edges.forEach(({ from }) => pen.circle({ ...from, radius: 2 })),
        3,
      );
    for (const [colour, weight] of [
      [NAVY, 8],
      [INK.motion, 4],
    ] as const) {
      sketch(
        painter,
        colour,
        (pen) => pen.line(point, { x: VIEW.x + VIEW.width, y: point.y }),
        weight,
      );
    }
    this.crossings().forEach((x, index) =>
      drawDisc(painter, { x, y: point.y }, INK.motion, String(index + 1)),
    );
    drawDisc(painter, point, ink, '');
    const verdict = new Panel(painter, { x: point.x, y: point.y - 64 }, 1);
    verdict.blit(PLAQUE, 0, 0);
    verdict.text(isLand ? 'Odd: land' : 'Even: sea', 0, 1, 36);
  }

  questions(): unknown[][] {
    const gapTo = (island: Point[], point: Point): number =>
      Math.min(...island.map((corner) => distance(corner, point)));
    return this.asked().map((point) => {
      const home = this.islands.find((island) => isInside(point, island));
      return [point, home ?? this.islands.toSorted((a, b) => gapTo(a, point) - gapTo(b, point))[0]];
    });
  }

  goalsMet({ values, drag }: Reader<ControlId>): Record<string, boolean> {
    const hasMoved = drag !== null || values.east !== FIRST.east || values.south !== FIRST.south;
    const count = this.crossings().length;
    return { cove: hasMoved && count > 0 && count % 2 === 0, many: count >= MANY_CROSSINGS };
  }

  readout(): string {
    const count = this.crossings().length;
    return `${count} crossings in view · ${count % 2 === 1 ? 'odd, so on land' : 'even, so at sea'}`;
  }

  private asked(): Point[] {
    const first = (this.world.tick * SOUNDINGS_A_TICK) % SOUNDINGS.length;
    return SOUNDINGS.slice(first, first + SOUNDINGS_A_TICK);
  }

  private crossings(): number[] {
    return this.edges
      .flatMap(({ from, to }) => rayCrossing(this.point, from, to) ?? [])
      .sort((a, b) => a - b);
  }
}

function drawDisc(painter: Painter, { x, y }: Point, colour: string, text: string): void {
  painter.vector((context) => {
    oval(context, colour, [x, y, 18]);
    strokeWith(context, NAVY, 4);
  });
  painter.text(text, x, y + 1, { font: FONTS.uiBold, size: 24, colour: NAVY, align: 'center' });
}

export const pointInPolygonLesson: Lesson<ControlId> = {
  paragraphs: [
    `You can see at a glance what is an island. The computer has only a **polygon**: a list of corners, joined by straight edges. The whole bay is ${shore().polygons.length} polygons with ${shore().edges.length.toLocaleString('en')} edges between them. So how can it tell whether a point is on land?`,
    'Draw a **ray** from the point, straight east, for ever. It must end up outside every island, and each time that it crosses a shore it changes from land to sea, or back. So count the crossings. An **odd** count means that it began on land, and an **even** count (0 too) means sea. It works for any shape, however wiggly.',
    'One edge is easy to test. It needs one end above the ray and one end below, and it must pass to the east of the point.',
    'The game asks this to plant every tree on land and every ripple at sea. Boats need more, because a hull is not a point: they measure their distance to the nearest edges, and are pushed back before they get inside. Turn on the X-ray in a race to watch.',
  ],
  tryThis:
    'Drag the point about. Can you find a ray with six crossings or more? Try skimming along the top of an island.',
  goals: {
    cove: 'Find a place at sea whose ray still crosses land',
    many: `Find a ray with ${MANY_CROSSINGS} crossings or more`,
  },
  exercise: inside,
  size: { width: VIEW.width, height: VIEW.height },
  controls: {
    east: {
      kind: 'slider',
      label: 'Point, west to east',
      min: 0,
      max: 100,
      step: 0.5,
      initial: FIRST.east,
    },
    south: {
      kind: 'slider',
      label: 'Point, north to south',
      min: 0,
      max: 100,
      step: 0.5,
      initial: FIRST.south,
    },
    corners: { kind: 'toggle', label: 'Show the corners', initial: false },
  },
  createScene: () => new RayScene(),
  sources: [source],
};
