import type { Size } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { glow, oval, polyline, ring, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { paintCraters, paintPlanet, paintRange, paintWash } from '../landscape';
import { paintHeavens, paintRock, paintSwell, scatter } from './strokes';

/** The sun is eclipsed, or no bomb could be seen against it. */
export function paintCorona(context: Context, size: Size, ground: number): void {
  const { width, height } = size;
  const [x, y, radius] = [width / 2, ground - 112, 76];
  paintHeavens(context, size, ['#120208', '#24040e', '#3c0a10', '#5c1810'], 0.25);
  glow(context, '255,90,30', [x, y, 230, 0.5]);
  scatter({ width: 360, height }, 3, (degrees, roll) => {
    const [across, down] = [Math.cos((degrees * TAU) / 360), Math.sin((degrees * TAU) / 360)];
    const reach = radius + roll(8, 40) * (1 + 1.6 * across * across);
    polyline(context, `rgba(255,150,70,${roll(0.03, 0.1)})`, roll(1, 4), [
      x,
      y,
      x + across * reach,
      y + down * reach,
    ]);
  });
  for (const [weight, opacity] of [
    [12, 0.1],
    [6, 0.18],
    [2, 0.55],
  ])
    ring(context, `rgba(255,180,100,${opacity})`, weight, [x, y, radius]);
  oval(context, '#12040c', [x, y, radius - 0.4]);
  paintRange(context, width, ground - 16, {
    rise: 38,
    seed: 5,
    lit: '#6c2418',
    shade: '#1c060c',
    foot: '#40100e',
  });
  paintWash(context, { x: 0, y: ground - 16, width, height }, ['#240a0c', '#0c0408']);
  scatter(size, 26, (left, roll) => {
    const top = ground - roll(3, 14);
    polyline(context, 'rgba(255,110,40,0.3)', 0.7, [
      left,
      top,
      left + roll(5, 12),
      top + roll(-1, 3),
      left + roll(14, 26),
      top + roll(0, 3),
    ]);
  });
}

export function paintMaw(context: Context, size: Size, ground: number): void {
  const { width, height } = size;
  const [x, y] = [width / 2, ground - 100];
  paintHeavens(context, size, ['#020108', '#080418', '#120828'], 0.6);
  glow(context, '110,50,220', [x, y, 240, 0.34]);
  const disc = (from: number, to: number): void =>
    scatter({ width: 220, height }, 4, (out, roll) => {
      context.beginPath();
      context.ellipse(x, y, 44 + out, (44 + out) * 0.17, -0.12, from, to);
      strokeWith(
        context,
        `rgba(${200 - out * 0.5},${140 - out * 0.35},255,${roll(0.1, 0.36) * (1 - out / 230)})`,
        roll(0.6, 2.6),
      );
    });
  disc(Math.PI, TAU);
  for (let halo = 0; halo < 7; halo++)
    ring(context, `rgba(200,160,255,${0.42 / (1 + halo)})`, 1.6, [x, y, 35 + halo * 2.4]);
  oval(context, '#000', [x, y, 34]);
  disc(0, Math.PI);
  scatter(size, 24, (left, roll, random) => {
    const lift = roll(0, 1) ** 2 * 50 * (1.2 - Math.abs((2 * left) / width - 1));
    paintRock(context, random, { x: left, y: ground - 12 - lift, radius: roll(2, 7) }, [
      '#382860',
      '#140c2c',
    ]);
  });
  paintSwell(context, size, [ground - 8, 3, 64], ['#281c4c', '#0a061c']);
}

export function paintBelt(context: Context, size: Size, ground: number): void {
  const { width, height } = size;
  const world = { x: width * 0.24, y: ground - 104, radius: 56 };
  paintHeavens(context, size, ['#04080c', '#0a161c', '#182428', '#2c2c28'], 0.7);
  glow(context, '220,120,60', [world.x + 34, world.y, 130, 0.28]);
  paintPlanet(context, world, ['#54686c', '#3c4c54', '#50483c'], '12,20,26');
  for (const crack of [
    [52, -18, 24, -8, 14, -24, -8, -30],
    [54, 8, 30, 14, 8, 4, -14, 18, -34, 14],
    [24, -8, 30, 14, 22, 34, 28, 46],
  ]) {
    const corners = crack.map((at, index) => at + (index % 2 ? world.y : world.x));
    polyline(context, 'rgba(255,120,50,0.16)', 4, corners);
    polyline(context, 'rgba(255,160,80,0.55)', 0.9, corners);
  }
  for (const [gap, largest, lit] of [
    [3, 2.2, '#303c40'],
    [11, 5, '#3c4444'],
    [52, 13, '#484840'],
  ] as const) {
    scatter(size, gap, (x, roll, random) => {
      const spread = 8 + Math.abs(x - world.x) * 0.17;
      const y = world.y + (x - world.x) * 0.08 + roll(-spread, spread);
      if (x > world.x + 50)
        paintRock(context, random, { x, y, radius: roll(0.3, 1) * largest }, [lit, '#141c22']);
    });
  }
  paintSwell(context, size, [ground - 22, 4, 330], ['#444440', '#14181c']);
  paintCraters(
    context,
    { x: 0, y: ground - 16, width, height: Math.min(30, height) },
    26,
    'rgba(170,170,160,0.18)',
  );
}
