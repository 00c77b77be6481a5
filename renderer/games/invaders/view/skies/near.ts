import type { Size } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { fade, glow, oval, polyline, shape, slab, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { paintPlanet } from '../landscape';
import { paintHeavens, paintSwell, scatter } from './strokes';

export function paintDunes(context: Context, size: Size, ground: number): void {
  const { width } = size;
  paintHeavens(context, size, ['#12061c', '#2a0c26', '#3e1426', '#622626', '#622626'], 0.35);
  for (const [share, rise, radius] of [
    [0.72, 78, 24],
    [0.62, 104, 8],
  ]) {
    glow(context, '255,140,70', [width * share, ground - rise, radius * 4, 0.16]);
    oval(
      context,
      fade(context, [0, ground - rise - radius, 0, ground - rise + radius], ['#946048', '#6c2e2a']),
      [width * share, ground - rise, radius],
    );
  }
  scatter(size, 105, (x, roll) => {
    const [top, half] = [ground - roll(70, 105), roll(9, 22)];
    const ink = fade(context, [0, top, 0, ground - 35], ['#2c0c22', '#4c1c24']);
    shape(context, ink, [
      x - half * 2.2,
      ground,
      x - half * 1.2,
      top + 24,
      x - half,
      top,
      x + half * 0.8,
      top + 1,
      x + half * 1.1,
      top + 20,
      x + half * 2.4,
      ground,
    ]);
    polyline(context, 'rgba(255,150,90,0.3)', 0.8, [
      x - half,
      top,
      x + half * 0.8,
      top + 1,
      x + half * 1.1,
      top + 20,
    ]);
  });
  paintSwell(context, size, [ground - 44, 7, 210], ['#682c24', '#3c1420']);
  paintSwell(context, size, [ground - 27, 7, 150], ['#522020', '#2c0e1e']);
  paintSwell(context, size, [ground - 9, 4, 260], ['#441a1e', '#1a0a16']);
}

export function paintCrystals(context: Context, size: Size, ground: number): void {
  const { width } = size;
  paintHeavens(context, size, ['#040a1c', '#0a1436', '#182050', '#34266a'], 0.55);
  glow(context, '60,200,200', [width * 0.25, ground - 70, 150, 0.2]);
  glow(context, '200,80,220', [width * 0.8, ground - 50, 140, 0.2]);
  paintPlanet(
    context,
    { x: width * 0.5, y: ground - 30, radius: 78 },
    ['#3c5c9c', '#2c3c80', '#40307c'],
    '14,18,58',
  );
  const grove = (gap: number, tallest: number, [lit, shade, foot]: string[]): void =>
    scatter(size, gap, (x, roll) => {
      const towardsEdge = 0.35 + Math.abs((2 * x) / width - 1) ** 2;
      const [tall, lean] = [roll(0.4, 1) * tallest * towardsEdge, roll(-0.3, 0.3)];
      const [half, tipX, top, base] = [3 + tall * 0.09, x + lean * tall, ground - tall, ground + 4];
      for (const [side, ink] of [
        [-1, lit],
        [1, shade],
      ] as const)
        shape(context, fade(context, [0, top, 0, base], [ink, foot]), [
          x,
          base,
          x + side * half * 0.7,
          base,
          tipX + side * half - lean * half * 2,
          top + half * 2,
          tipX,
          top,
        ]);
      polyline(context, 'rgba(200,240,255,0.22)', 0.5, [x, base, tipX, top]);
    });
  grove(13, 120, ['#3c5898', '#26306c', '#2a2260']);
  grove(19, 66, ['#2c8494', '#1c3c70', '#16143e']);
  grove(31, 34, ['#8444a0', '#3c2070', '#100c2c']);
  paintSwell(context, size, [ground - 3, 1, 90], ['#1c2050', '#0a0a22']);
}

export function paintRings(context: Context, size: Size, ground: number): void {
  const { width, height } = size;
  const giant = { x: width * 0.7, y: ground - 72, radius: 74 };
  const rings = (from: number, to: number): void => {
    for (let band = 0; band < 7; band++) {
      const reach = giant.radius * (1.45 + band * 0.24);
      context.beginPath();
      context.ellipse(giant.x, giant.y, reach, reach * 0.16, -0.2, from, to);
      strokeWith(context, `rgba(190,170,130,${0.2 - (band % 3) * 0.06})`, 2.6 - (band % 2));
    }
  };
  paintHeavens(context, size, ['#04060f', '#08122a', '#122640'], 0.6);
  rings(Math.PI, TAU);
  paintPlanet(context, giant, ['#606058', '#3c444c', '#585448', '#303c4c', '#404040'], '8,16,38');
  rings(0, Math.PI);
  scatter(size, 88, (x, roll) => {
    const [top, jib] = [ground - roll(60, 100), roll(26, 44) * (roll(0, 1) < 0.5 ? -1 : 1)];
    for (let y = ground; y > top; y -= 7)
      polyline(context, '#22344c', 0.7, [x - 3, y, x + 3, y - 3.5, x - 3, y - 7]);
    for (const side of [-3, 3]) polyline(context, '#2a405c', 1, [x + side, ground, x + side, top]);
    polyline(context, '#2a405c', 1.2, [
      x - jib / 3,
      top,
      x + jib,
      top,
      x,
      top - 9,
      x - jib / 3,
      top,
    ]);
    polyline(context, '#2a405c', 0.5, [x + jib * 0.8, top, x + jib * 0.8, top + 18]);
    slab(context, '#4c3c34', [x + jib * 0.8 - 7, top + 18, 14, 7]);
    glow(context, '120,200,255', [x, top - 9, 3, 0.8]);
  });
  scatter(size, 17, (x, roll) => {
    const tall = roll(8, 26);
    slab(context, fade(context, [0, ground - tall, 0, ground], ['#1c2c44', '#0c1424']), [
      x,
      ground - tall,
      roll(12, 24),
      height,
    ]);
    slab(context, 'rgba(150,210,255,0.35)', [x + 3, ground - tall + 3, roll(2, 8), 1]);
  });
  // The rail that the shields ride on.
  slab(context, 'rgba(110,150,190,0.3)', [0, ground - 28, width, 1.5]);
}
