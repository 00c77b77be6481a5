import { grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import type { Painter } from '#stage/painter';
import { lifeFrames } from '#stage/particles';
import { fillPath, oval, shape } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { slender, sprite } from '#stage/sprite-making';
import { seaRoom } from '../rules/shore';
import type { Boat } from '../rules/world';

/** Where the stern was, and how the water was being pushed aside. */
interface Mark extends Point {
  tick: number;
  /** One unit long, to starboard of the track. */
  side: Point;
  strength: number;
  /** How far the waves can spread before they meet the shore. */
  room: number;
}

const MARK_TICKS = 3;
const WAKE_TICKS = 200;
const FOAM_TICKS = 96;
const WAVE_TICKS = 60;

/** Three patterns, each a patch of froth that opens into lace and fades. */
const FOAM = [0, 1, 2].map((pattern) =>
  lifeFrames(12, (age) =>
    sprite(26 + age * 14, 26 + age * 14, (context) => {
      for (let bubble = 0; bubble < 17; bubble++) {
        const [angle, out] = [
          bubble * 2.4 + pattern,
          Math.sqrt(luckAt(bubble, pattern, 71)) * (8 + age * 11),
        ];
        const size = (1.2 + luckAt(bubble, pattern, 72) * 2.6) * (1 - age) ** 1.5 + 0.5;
        oval(context, `rgba(255,255,255,${0.75 * (1 - age)})`, [
          Math.cos(angle) * out,
          Math.sin(angle) * out,
          size,
        ]);
      }
    }),
  ),
);

const CREST_RADIANS = 0.38;
const CRESTS = lifeFrames(7, (age) =>
  slender(
    8,
    34,
    (context) => {
      fillPath(context, `rgba(8,60,120,${0.2 * (1 - age)})`, 'M-3 -16 Q4 0 -3 16 Q-4 0 -3 -16');
      fillPath(context, `rgba(255,255,255,${0.8 * (1 - age)})`, 'M-2 -16 Q7 0 -2 16 Q2 0 -2 -16');
    },
    48,
  ),
);

/** The line that one boat took, written on the water. */
export class Wake {
  private marks: Mark[] = [];

  /** A short one costs less to draw, and still shows as far as the slipstream reaches. */
  constructor(
    private readonly isLong: boolean,
    private readonly hasWaves: boolean,
  ) {}

  follow(boat: Boat, tick: number): void {
    const life = this.isLong ? WAKE_TICKS : FOAM_TICKS;
    if (this.marks.length > 0 && tick - this.marks[0].tick > life) this.marks.shift();
    if (tick % MARK_TICKS !== 0) return;
    const { halfKeel, radius } = boat.hull;
    const [east, south] = [Math.cos(boat.heading), Math.sin(boat.heading)];
    const stern = {
      x: boat.x - east * (halfKeel + radius * 0.4),
      y: boat.y - south * (halfKeel + radius * 0.4),
    };
    const strength = Math.min(1, Math.hypot(boat.speed, boat.slip) / 3.4);
    this.marks.push({
      ...stern,
      tick,
      side: { x: -south, y: east },
      strength,
      room: seaRoom(stern, 64),
    });
  }

  clear(): void {
    this.marks = [];
  }

  draw(painter: Painter, boat: Boat, jets: readonly number[], view: Box, ticks: number): void {
    const { radius } = boat.hull;
    const area = grown(view, 70);
    if (!this.marks.some((mark) => holds(area, mark))) return;
    painter.vector((context) => {
      if (this.isLong)
        this.paintTrack(context, radius, ticks, WAKE_TICKS, 0.85, 'rgba(200,250,250,0.2)');
      this.paintTrack(context, radius, ticks, FOAM_TICKS, 1.15, 'rgba(225,255,255,0.28)');
    });
    if (this.hasWaves) this.drawWaves(painter, area, radius, ticks);
    for (const mark of this.marks) {
      const age = Math.max(0, ticks - mark.tick) / FOAM_TICKS + (1 - mark.strength) * 0.9;
      // Old foam is thin, so every other patch of it is enough.
      const isThinned = age > (this.isLong ? 0.35 : 0.12) && mark.tick % (MARK_TICKS * 2) !== 0;
      if (age >= 1 || isThinned || !holds(area, mark)) continue;
      for (const jet of jets) {
        const frames = FOAM[Math.floor(luckAt(mark.tick, jet, 73) * FOAM.length)];
        const { x, y } = beside(mark, jet + (luckAt(mark.tick, jet, 74) - 0.5) * 7);
        painter.blit(frames[Math.floor(age * frames.length)], x, y);
      }
    }
  }

  /** A ribbon of pale, churned water that narrows to nothing with age. */
  private paintTrack(
    context: Context,
    radius: number,
    ticks: number,
    life: number,
    breadth: number,
    colour: string,
  ): void {
    const marks = this.marks.filter(
      ({ tick }, index) =>
        ticks - tick < life && (tick % (MARK_TICKS * 2) === 0 || index === this.marks.length - 1),
    );
    const edge = (sign: number): Point[] =>
      marks.map((mark) =>
        beside(
          mark,
          sign * radius * breadth * mark.strength * Math.sqrt(1 - (ticks - mark.tick) / life),
        ),
      );
    shape(context, colour, [...edge(-1), ...edge(1).reverse()]);
  }

  /** The two arms of the V, as short crests that feather outwards. */
  private drawWaves(painter: Painter, area: Box, radius: number, ticks: number): void {
    for (const mark of this.marks) {
      const age = Math.max(0, ticks - mark.tick) / WAVE_TICKS;
      const spread = radius + 5 + age * 48 * mark.strength;
      const frame = CRESTS.at(Math.floor((age + 1 - mark.strength) * CRESTS.length));
      if (!frame || mark.tick % (MARK_TICKS * 2) !== 0 || !holds(area, mark) || spread > mark.room)
        continue;
      const { x, y } = mark.side;
      for (const sign of [-1, 1]) {
        const at = beside(mark, sign * spread);
        painter.blit(
          frame,
          at.x + y * 12,
          at.y - x * 12,
          Math.atan2(y, x) + (sign < 0 ? Math.PI : 0) - sign * CREST_RADIANS,
        );
      }
    }
  }
}

function beside({ x, y, side }: Mark, starboard: number): Point {
  return { x: x + side.x * starboard, y: y + side.y * starboard };
}
