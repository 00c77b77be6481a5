import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { drawBar, veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { strokeWith } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { sketch } from '#stage/xray';
import { drawPane, drawSky, FIGURES, globe, HEADING, rocket, TINT } from '../art';
import type { Orbit } from './orbit';
import { CENTRE, pointAt, RADII } from './orbit';

const BALL = globe(74, TINT.blue);
const PLANET: Sprite = {
  width: 340,
  height: BALL.height,
  paint(context, pixelsPerUnit) {
    paintRings(context, Math.PI);
    BALL.paint(context, pixelsPerUnit, 0);
    paintRings(context, 0);
  },
};
const FOOTPRINT = glowSprite(9, TINT.gold);

/** Half of each ring, so that the planet can go between the far halves and the near. */
function paintRings(context: Context, fromRadians: number): void {
  for (const [radius, width, opacity] of [
    [108, 3, 0.35],
    [124, 7, 0.6],
    [144, 5, 0.45],
    [160, 1.5, 0.5],
  ]) {
    context.beginPath();
    context.ellipse(0, 0, radius, radius / 4, -0.22, fromRadians, fromRadians + Math.PI);
    strokeWith(context, `rgba(225,205,255,${opacity})`, width);
  }
}

export function drawOrbit(painter: Painter, orbit: Orbit, shownAt: Point): void {
  const body = orbit.rocket;
  const last = { x: body.lastX, y: body.lastY };
  drawSky(painter);
  painter.blit(PLANET, CENTRE.x, CENTRE.y);
  drawPath(painter, orbit);
  sketch(painter, `rgb(${TINT.pink})`, (pen) => pen.circle({ ...last, radius: 30 }), 3);
  sketch(painter, `rgb(${TINT.green})`, (pen) => pen.circle({ ...body, radius: 30 }), 3);
  const heading = Math.atan2(body.y - last.y, body.x - last.x);
  painter.blit(rocket(TINT.gold), shownAt.x, shownAt.y, heading);
  const tag = { ...FIGURES, align: 'center' as const, outline: '#080c26' };
  painter.text('last tick', last.x, last.y + 46, { ...tag, colour: `rgb(${TINT.pink})` });
  painter.text('this tick', body.x, body.y - 46, { ...tag, colour: `rgb(${TINT.green})` });
}

function drawPath(painter: Painter, { radians, stepRadians }: Orbit): void {
  painter.vector((context) => {
    context.beginPath();
    context.ellipse(CENTRE.x, CENTRE.y, RADII.x, RADII.y, 0, 0, TAU);
    context.strokeStyle = 'rgba(200,210,255,0.25)';
    context.setLineDash([4, 8]);
    context.stroke();
  });
  for (let behind = 0; behind < TAU * 0.6; behind += stepRadians) {
    const { x, y } = pointAt(radians - behind);
    painter.faded(1 - behind / (TAU * 0.6), () => painter.blit(FOOTPRINT, x, y));
  }
}

/** What the clock owes, filling up towards the next tick. */
export function drawGauge(painter: Painter, caption: string, share: number): void {
  drawPane(painter, { x: 16, y: 456, width: 928, height: 68 }, TINT.gold);
  painter.text(caption, 36, 491, HEADING);
  const bar = { x: 560, y: 480, width: 360, height: 20 };
  drawBar(painter, bar, share, `rgb(${TINT.gold})`, 'rgba(255,255,255,0.14)');
}

export function drawSleep(painter: Painter, secondsAsleep: number): void {
  veil(painter, 'rgba(2,2,10,0.75)');
  const words = `Asleep for ${secondsAsleep.toFixed(1)} s`;
  painter.text(words, CENTRE.x, CENTRE.y, { ...HEADING, size: 44, align: 'center' });
}
