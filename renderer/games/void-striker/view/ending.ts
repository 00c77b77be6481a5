// What is shown when a run is over, on the side that the results leave free.
import { PI } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { paintGlow } from '#stage/particles';
import { line } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { sectorOf } from '../rules/route';
import type { World } from '../rules/world';
import { FIELD } from '../rules/world';
import { DANGER, GOLD, rgbOf, SHADE } from './art/colours';
import { flameSprite } from './art/weapons';
import { hullOf } from './art/ships';
import { fittedSprite } from './draw-ships';
import { HOMEWORLD } from './sky/homeworld';
import { darken } from './sky/sky';

/** The field stays clear for this long, to show what did it. */
const LINGER_TICKS = 50;
const FADE_TICKS = 40;
export const OUTRO_TICKS = LINGER_TICKS + FADE_TICKS + 20;

const MIDDLE = 264;
const CRACK = 'M-200 30 L-52 22 L-30 -4 L-6 12 L14 -16 L40 -8 L200 -60';
const HOMEWARD_RADIANS = -0.75;

function paintHalf(context: Context, ship: Sprite, side: 1 | -1): void {
  context.save();
  context.translate(side * 7, side * 11);
  context.rotate(side * -0.1);
  context.clip(new Path2D(`${CRACK} V${side * 200} H-200Z`));
  stamp(context, ship, [0, 0, 3.9, -PI / 2 + 0.45]);
  context.globalCompositeOperation = 'source-atop';
  for (const [width, colour] of [
    [30, 'rgba(10,4,16,.25)'],
    [18, 'rgba(10,4,16,.3)'],
    [9, '#ff6a1e'],
    [3.5, '#ffe9b0'],
  ] as const) {
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke(new Path2D(CRACK));
  }
  context.restore();
}

const wreckOf = memoise((ship: Sprite): Sprite => ({
  width: 320,
  height: 320,
  paint(context) {
    paintHalf(context, ship, 1);
    paintHalf(context, ship, -1);
    context.globalCompositeOperation = 'destination-over';
    paintGlow(context, 70, '255,120,40', 0.9);
    paintGlow(context, 160, '110,120,255', 0.3);
  },
}));

const closeUpOf = memoise((art: Sprite): Sprite => ({
  width: 240,
  height: 240,
  paint: (context) => stamp(context, art, [0, 0, 2.8, HOMEWARD_RADIANS]),
}));

export function drawEnding(painter: Painter, world: World, age: number, isStill: boolean): void {
  const linger = world.route.state === 'home' ? 0 : LINGER_TICKS;
  const share = Math.min(1, (age - linger) / FADE_TICKS);
  if (share <= 0) return;
  const ticks = isStill ? 600 : age - linger;
  if (world.wonAt === null) darken(painter, share * 0.6);
  painter.faded(share, () =>
    (world.wonAt === null ? drawWrecks : drawHomecoming)(painter, world, ticks),
  );
}

function drawWrecks(painter: Painter, world: World, ticks: number): void {
  for (const ship of world.ships) {
    const x = MIDDLE + (ship.player - (world.ships.length - 1) / 2) * 205;
    painter.blit(
      wreckOf(fittedSprite(world, ship)),
      x,
      235 + Math.sin(ticks / 50 + ship.player * 2) * 6,
    );
  }
  const place = world.content.sectors.length > 1 ? `${sectorOf(world).name}, ` : '';
  drawWords(painter, 392, 'SIGNAL LOST', DANGER, [
    `Last heard from in ${place}wave ${world.wave.number}`,
  ]);
}

/** Each ship, with all that it has grown, glides in towards the sunrise. */
function drawHomecoming(painter: Painter, world: World, ticks: number): void {
  const { content, route, ships } = world;
  painter.blit(HOMEWORLD, FIELD.width / 2, FIELD.height / 2);
  const toCome = Math.max(0, 1 - ticks / 100) ** 3;
  for (const ship of ships) {
    const side = ship.player - (ships.length - 1) / 2;
    const rest = {
      x: MIDDLE + side * 170,
      y: 315 + side * 50 + Math.sin(ticks / 45 + ship.player) * 5,
    };
    const at = pointAlong(rest, HOMEWARD_RADIANS, -toCome * 480);
    const { thrust } = hullOf(world, ship).look;
    const [flame, far] = [-72 + Math.sin(ticks * 0.6) * 2, -600].map((back) =>
      pointAlong(at, HOMEWARD_RADIANS, back),
    );
    painter.vector((context) => {
      for (const width of [26, 12, 4])
        line(context, `rgba(${rgbOf(thrust)},.2)`, width, [flame, far]);
    });
    painter.glowing(() => painter.blit(closeUpOf(flameSprite(thrust)), flame.x, flame.y));
    painter.blit(closeUpOf(fittedSprite(world, ship)), at.x, at.y);
  }
  const names = route.sectors.map((sector) => content.sectors[sector].name);
  const flown = names.length > 4 ? `${names.length} sectors crossed` : names.join(' · ');
  const deeper =
    route.overtimeWaves > 0
      ? [
          `Towed home from ${route.overtimeWaves} ${route.overtimeWaves === 1 ? 'wave' : 'waves'} beyond`,
        ]
      : [];
  drawWords(painter, 120, 'WELCOME HOME', GOLD, [flown, ...deeper]);
}

function drawWords(painter: Painter, y: number, title: string, rgb: string, lines: string[]): void {
  const style = { font: FONTS.neon, size: 40, colour: '#fff', align: 'center' } as const;
  painter.text(title, MIDDLE, y, { ...style, outline: `rgba(${rgb},.4)` });
  lines.forEach((words, row) => {
    painter.text(words, MIDDLE, y + 36 + row * 22, {
      ...style,
      font: FONTS.ui,
      size: 16,
      outline: SHADE,
    });
  });
}
