import { blendX, blendY } from '#engine/body';
import { wrap } from '#engine/maths';
import type { Painter } from '#stage/painter';
import { fade, line, oval, polyline, ring, shape, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { galeOf, WELL_REACH, wellOf } from '../rules/hazards';
import { isBurning, tipOf } from '../rules/strikes';
import type { Strike, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { DANGER } from './art/colours';
import { hulkSprite, wellSprite } from './art/hulks';

const STRIKE_RGB: Record<Strike['look'], string> = {
  ray: DANGER,
  shell: DANGER,
  comet: '255,120,170',
  flare: '255,190,60',
  spore: '190,255,60',
};

/** Warnings lie under the fight. Each fills as its time runs out. */
export function drawStrikeMarks(painter: Painter, world: World): void {
  for (const strike of world.strikes) {
    if (isBurning(strike)) continue;
    const share = strike.age / strike.warnTicks;
    painter.vector((context) =>
      (strike.length === 0 ? markCircle : markLane)(context, strike, share),
    );
  }
}

function markCircle(context: Context, { x, y, halfWidth, look }: Strike, share: number): void {
  const rgb = STRIKE_RGB[look];
  oval(context, `rgba(${rgb},.1)`, [x, y, halfWidth], { colour: `rgba(${rgb},.9)`, width: 1.8 });
  oval(context, `rgba(${rgb},.2)`, [x, y, halfWidth * share]);
  strokePath(context, `rgb(${rgb})`, 1.6, `M${x - 8} ${y}h16M${x} ${y - 8}v16`);
}

function markLane(context: Context, strike: Strike, share: number): void {
  const { look, halfWidth, length, radians, sweepRadians } = strike;
  const rgb = STRIKE_RGB[look];
  if (sweepRadians !== 0) {
    const wedge = [strike, tipOf(strike, 0), tipOf(strike, 0.5), tipOf(strike, 1)];
    shape(context, `rgba(${rgb},${0.06 + share * 0.1})`, wedge, {
      colour: `rgba(${rgb},.6)`,
      width: 1.2,
    });
  }
  context.translate(strike.x, strike.y);
  context.rotate(radians);
  context.fillStyle = `rgba(${rgb},${0.1 + share * 0.14})`;
  context.fillRect(0, -halfWidth * share, length, halfWidth * share * 2);
  if (look !== 'ray') context.setLineDash([18, 10]);
  context.lineDashOffset = -strike.age * 2;
  for (const side of look === 'ray' ? [0] : [-halfWidth, halfWidth]) {
    polyline(context, `rgba(${rgb},${0.55 + share * 0.45})`, 1.8, [0, side, length, side]);
  }
}

export function drawStrikes(painter: Painter, world: World): void {
  for (const strike of world.strikes) {
    if (!isBurning(strike)) continue;
    const { x, y, look, halfWidth, length, age, warnTicks, burnTicks } = strike;
    const rgb = STRIKE_RGB[look];
    const share = (age - warnTicks) / burnTicks;
    painter.vector((context) => {
      if (length === 0) {
        oval(context, `rgba(${rgb},${0.6 - share * 0.4})`, [x, y, halfWidth], {
          colour: '#fff',
          width: 3,
        });
        return;
      }
      context.translate(x, y);
      context.rotate(strike.radians + strike.sweepRadians * share);
      const edge = halfWidth * (1.35 + Math.sin(age * 0.5) * 0.05);
      const [clear, body] = [`rgba(${rgb},0)`, `rgba(${rgb},.8)`];
      const core = look === 'flare' ? 'rgba(255,240,190,.85)' : '#fff';
      context.fillStyle = fade(
        context,
        [0, -edge, 0, edge],
        [clear, body, body, core, body, body, clear],
      );
      context.fillRect(0, -edge, length, edge * 2);
      if (look === 'ray') return;
      context.setLineDash([130, 90]);
      for (const lane of [-0.7, -0.3, 0.25, 0.65]) {
        context.lineDashOffset = -age * 34 + lane * 300;
        polyline(context, 'rgba(255,255,255,.7)', 2, [
          0,
          lane * halfWidth,
          length,
          lane * halfWidth,
        ]);
      }
    });
  }
}

export function drawHulks(painter: Painter, world: World, blend: number): void {
  for (const hulk of world.hulks)
    painter.blit(hulkSprite(hulk.radius), blendX(hulk, blend), blendY(hulk, blend));
}

/** Rings that fall inwards show how far its pull reaches. */
export function drawWell(painter: Painter, world: World, isCalm: boolean): void {
  const well = wellOf(world);
  if (!well) return;
  const { x, y, radius } = well;
  const ticks = isCalm ? 0 : world.tick;
  painter.vector((context) => {
    for (const lead of [0, 1 / 3, 2 / 3]) {
      const fallen = (ticks / 260 + lead) % 1;
      ring(context, `rgba(255,130,170,${fallen * 0.3})`, 1.2, [
        x,
        y,
        WELL_REACH * (1 - fallen * fallen) * 0.8,
      ]);
    }
  });
  painter.blit(wellSprite(radius), x, y, -ticks * 0.16);
}

const GUSTS = 26;

/** Arrows at the windward edge while a gale gathers, and streaks while it blows. */
export function drawGale(painter: Painter, world: World, isCalm: boolean): void {
  const { way, strength, isComing } = galeOf(world);
  if (!isComing && strength === 0) return;
  painter.vector((context) => {
    const edge = way > 0 ? 26 : FIELD.width - 26;
    for (const y of [170, 270, 370]) {
      const arrow = (x: number): string => `M${x} ${y - 18} l${way * 16} 18 l${-way * 16} 18`;
      strokePath(context, 'rgba(170,200,255,.8)', 4, arrow(edge) + arrow(edge + way * 18));
    }
    if (isCalm) return;
    for (let gust = 0; gust < GUSTS; gust++) {
      const x = wrap(gust * 397 + way * world.tick * (9 + (gust % 5)), FIELD.width + 300) - 150;
      const y = ((gust + 0.5) * FIELD.height) / GUSTS;
      line(context, `rgba(170,200,255,${Math.abs(strength) * 0.3})`, 1.2, [
        x,
        y,
        x + 70 + (gust % 3) * 30,
        y,
      ]);
    }
  });
}
