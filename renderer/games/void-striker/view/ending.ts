import { PI } from '#engine/trig';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { paintGlow } from '#stage/particles';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import type { Hull } from '../rules/content';
import type { World } from '../rules/world';
import { LIVERIES, shipSprite } from './art/ships';
import { SHADE } from './hud';
import { darken } from './sky/sky';

/** The field stays clear for this long, to show what did it. */
const LINGER_TICKS = 50;
const FADE_TICKS = 40;
export const OUTRO_TICKS = LINGER_TICKS + FADE_TICKS + 20;

const MIDDLE = 264;
const CRACK = 'M-200 30 L-52 22 L-30 -4 L-6 12 L14 -16 L40 -8 L200 -60';

function paintHalf(context: Context, hull: Hull, side: 1 | -1): void {
  context.save();
  context.translate(side * 7, side * 11);
  context.rotate(side * -0.1);
  context.clip(new Path2D(`${CRACK} V${side * 200} H-200Z`));
  stamp(context, shipSprite(hull), [0, 0, 4.4, -PI / 2 + 0.45]);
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

const wreckOf = memoise((hull: Hull): Sprite => ({
  width: 320,
  height: 320,
  paint(context) {
    paintHalf(context, hull, 1);
    paintHalf(context, hull, -1);
    context.globalCompositeOperation = 'destination-over';
    paintGlow(context, 70, '255,120,40', 0.9);
    paintGlow(context, 160, LIVERIES[hull].thrust, 0.35);
  },
}));

/** The broken ships, adrift on the side that the results leave free. */
export function drawEnding(painter: Painter, world: World, age: number, isStill: boolean): void {
  const share = Math.min(1, (age - LINGER_TICKS) / FADE_TICKS);
  if (share <= 0) return;
  darken(painter, share * 0.6);
  painter.faded(share, () => {
    world.ships.forEach(({ hull }, player) => {
      const x = MIDDLE + (player - (world.ships.length - 1) / 2) * 205;
      painter.blit(wreckOf(hull), x, 235 + (isStill ? 0 : Math.sin(age / 50 + player * 2) * 6));
    });
    const style = { font: FONTS.neon, size: 40, colour: '#fff', align: 'center' } as const;
    painter.text('SIGNAL LOST', MIDDLE, 392, { ...style, outline: 'rgba(255,70,100,.4)' });
    const words = `Last heard from in wave ${world.wave.number}`;
    painter.text(words, MIDDLE, 428, { ...style, font: FONTS.ui, size: 17, outline: SHADE });
  });
}
