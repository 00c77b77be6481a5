import type { Point } from '#engine/geometry';
import { pointAlong, pointBetween } from '#engine/vectors';
import { Fleeting } from '#stage/fleeting';
import type { Painter } from '#stage/painter';
import { polyline, strokeWith, trace } from '#stage/shapes';
import type { GameEvent } from '../rules/events';
import { byId } from '../rules/schema/index';
import { FIELD_SPAN } from '../rules/space';
import type { World } from '../rules/world';
import { rgbOf } from './art/colours';

const ARC_TICKS = 8;
const LANCE_TICKS = 16;

/** A crooked line. Its kinks come from where it is, so that it needs no luck. */
function forked(from: Point, to: Point): Point[] {
  const across = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  const kinks = [0.2, 0.4, 0.6, 0.8].map((share) =>
    pointAlong(pointBetween(from, to, share), across, Math.sin(from.x + to.y + share * 47) * 10),
  );
  return [from, ...kinks, to];
}

/** Lightning and lances, which the rules settle in one tick and the eye needs a few more to see. */
export class Beams {
  private readonly arcs = new Fleeting<{ corners: Point[] }>(24);
  private readonly lances = new Fleeting<{ ends: Point[]; halfWidth: number; rgb: string }>(8);

  show({ content }: World, event: GameEvent): void {
    if (event.type === 'arced') this.arcs.add({ corners: forked(event, event.to) }, ARC_TICKS);
    if (event.type !== 'lanceFired') return;
    const ends = [24, FIELD_SPAN].map((length) => pointAlong(event, event.radians, length));
    const rgb = rgbOf(byId(content.mods, event.mod).look.colour);
    this.lances.add({ ends, halfWidth: event.halfWidth, rgb }, LANCE_TICKS);
  }

  step(): void {
    this.arcs.step();
    this.lances.step();
  }

  draw(painter: Painter, blend: number, isCalm: boolean): void {
    if (this.arcs.live.length + this.lances.live.length === 0) return;
    painter.vector((context) => {
      for (const { ends, halfWidth, rgb, age, ticks } of this.lances.live) {
        const left = Math.max(0.01, 1 - (age + blend) / ticks);
        context.lineCap = 'round';
        if (!isCalm) polyline(context, `rgba(${rgb},${left * 0.4})`, halfWidth * 2 * left, ends);
        polyline(context, `rgba(255,255,255,${left * 0.9})`, halfWidth * 0.5 * left, ends);
      }
      context.lineCap = 'butt';
      context.beginPath();
      for (const { corners } of this.arcs.live) trace(context, corners);
      strokeWith(context, 'rgba(90,200,255,.4)', 6);
      strokeWith(context, '#e6f8ff', 1.8);
    });
  }

  clear(): void {
    this.arcs.clear();
    this.lances.clear();
  }
}
