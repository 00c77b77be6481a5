import type { Size } from '#engine/geometry';
import { fade, glow, line, oval, polyline, ring, shape, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { paintPlanet, paintRange, paintWash } from '../landscape';
import { paintHeavens, paintSwell, scatter } from './strokes';

export function paintFrost(context: Context, size: Size, ground: number): void {
  const { width, height } = size;
  const horizon = ground - 26;
  paintHeavens(context, size, ['#02081a', '#06162e', '#0c2c48', '#1c4c66'], 0.7);
  for (const [rgb, rise, length] of [
    ['60,230,180', 105, 47],
    ['130,110,255', 135, 71],
  ] as const) {
    for (let x = 0; x < width; x += 2) {
      const hem = ground - rise + 16 * Math.sin(x / length) + 7 * Math.sin(x / 19 + rise);
      const tall = 46 + 14 * Math.sin(x / 5.3) * Math.sin(x / 23);
      paintWash(context, { x, y: hem - tall, width: 2, height: tall }, [
        `rgba(${rgb},0)`,
        `rgba(${rgb},0.05)`,
        `rgba(${rgb},0.17)`,
        `rgba(${rgb},0)`,
      ]);
    }
  }
  paintRange(context, width, horizon, {
    rise: 58,
    seed: 3,
    lit: '#6c9cc0',
    shade: '#1c3860',
    foot: '#204a6c',
  });
  paintRange(context, width, horizon, {
    rise: 24,
    seed: 8,
    lit: '#5484a8',
    shade: '#122848',
    foot: '#183858',
  });
  paintWash(context, { x: 0, y: horizon, width, height: height - horizon }, [
    '#38688c',
    '#1a3c60',
    '#0a1c38',
  ]);
  scatter(size, 22, (x, roll) => {
    const y = roll(horizon + 2, ground);
    polyline(context, 'rgba(190,230,255,0.22)', 0.6, [
      x,
      y,
      x + roll(6, 16),
      y + roll(-2, 2),
      x + roll(18, 34),
      y + roll(-2, 3),
    ]);
  });
}

export function paintReef(context: Context, size: Size, ground: number): void {
  const { width } = size;
  paintHeavens(context, size, ['#031820', '#05262e', '#0a3440', '#1c2c58'], 0.3);
  paintPlanet(
    context,
    { x: width * 0.2, y: ground - 96, radius: 44 },
    ['#3c8c84', '#246470', '#2c5078'],
    '6,38,48',
  );
  scatter(size, 70, (x, roll) => {
    const ink = fade(context, [0, 0, 0, ground], ['rgba(120,255,230,0.06)', 'rgba(120,255,230,0)']);
    shape(context, ink, [x, 0, x + roll(8, 24), 0, x - 20, ground, x - 70, ground]);
  });
  const plumes = (gap: number, tallest: number, ink: string): void =>
    scatter(size, gap, (x, roll) => {
      const [tall, bend] = [roll(0.45, 1) * tallest, roll(-0.4, 0.4)];
      for (let up = 0; up < 1; up += 3 / tall) {
        const [stemX, y] = [x + bend * tall * up * up, ground - tall * up];
        const barb = tall * 0.17 * Math.sin(Math.PI * up ** 1.5) + 0.5;
        line(context, ink, 1.1, [
          stemX - barb,
          y - barb * 0.6,
          stemX,
          y,
          stemX + barb,
          y - barb * 0.6,
        ]);
        line(context, ink, 1.2, [stemX, y, stemX, y - 3]);
      }
    });
  plumes(33, 110, '#16465c');
  paintSwell(context, size, [ground - 20, 6, 120], ['#1c3c60', '#141c44']);
  plumes(45, 62, '#4c3474');
  scatter(size, 15, (x, roll) =>
    oval(context, roll(0, 1) < 0.5 ? '#2c2458' : '#18405c', [
      x,
      ground - 2,
      roll(6, 13),
      roll(5, 13),
    ]),
  );
  scatter(size, 26, (x, roll) =>
    ring(context, 'rgba(150,255,240,0.13)', 0.6, [x, roll(30, ground - 30), roll(1.5, 5)]),
  );
  paintSwell(context, size, [ground - 2, 1, 70], ['#14183c', '#080a20']);
}

export function paintThunder(context: Context, size: Size, ground: number): void {
  const { width } = size;
  paintHeavens(context, size, ['#080a18', '#12162c', '#22284a', '#3c3c60'], 0.12);
  const bank = (gap: number, y: number, [lit, shade]: string[]): void =>
    scatter(size, gap, (x, roll) => {
      const radius = gap * roll(0.8, 1.5);
      const top = y - roll(0, gap) - 40 * Math.abs((2 * x) / width - 1) ** 2;
      oval(context, fade(context, [0, top, 0, top + radius * 1.3], [lit, shade]), [
        x,
        top + radius,
        radius * 1.35,
        radius,
      ]);
      slab(context, shade, [x - radius * 1.35, top + radius * 1.3, radius * 2.7, ground]);
    });
  bank(29, ground - 112, ['#30365c', '#181c38']);
  glow(context, '150,170,255', [width * 0.32, ground - 84, 80, 0.3]);
  polyline(
    context,
    'rgba(200,210,255,0.3)',
    0.7,
    [0, -112, -7, -96, 2, -90, -9, -70, -3, -66, -12, -46].map(
      (at, index) => at + (index % 2 ? ground : width * 0.32),
    ),
  );
  bank(21, ground - 62, ['#444872', '#1c1e3c']);
  glow(context, '190,150,255', [width * 0.76, ground - 40, 70, 0.25]);
  bank(14, ground - 24, ['#383860', '#121228']);
  scatter(size, 120, (x) => {
    polyline(context, '#0a0a1a', 1.4, [x - 4, ground, x, ground - 46, x + 4, ground]);
    glow(context, '150,200,255', [x, ground - 46, 5, 0.7]);
  });
}
