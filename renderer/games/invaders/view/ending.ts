import type { Painter } from '#stage/painter';
import { glow } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { breedOf } from '../rules/lookups';
import type { World } from '../rules/world';
import { drawBackdrop } from './backdrop';
import { paintOutpost } from './landscape';
import { GOLD, WHITE } from './colours';
import { write } from './font';
import { hullSprite } from './giants';
import { crispScale, painterAt } from './layout';
import { ART_HEIGHT, paintBeam, paintDusk, paintRingedPlanet } from './side-art';
import { portraitOf, SAUCER_FRAMES, WRECK_SPRITE } from './sprites';
import { drawCheers, paintHomecoming } from './victory';

export const OUTRO_TICKS = 140;
/** The last explosion plays for this long before the picture changes. */
const DELAY_TICKS = 55;
const FADE_TICKS = 35;
const FLAP_TICKS = 30;
/** The ending is laid out as if the window were this many pixels tall. */
const ROWS = 150;
const VICTOR_HEIGHT = 45;
const VICTOR_SPAN = 125;
/** The results cover the rest of the window. */
const FREE_SHARE = 0.55;

export function endingOpacity(ticks: number): number {
  return (ticks - DELAY_TICKS) / FADE_TICKS;
}

export function drawEnding(base: Painter, world: World, ticks: number, isCalm: boolean): void {
  const { width, height } = base.pixels;
  const scale = crispScale(Math.min(height, width * FREE_SHARE) / ROWS);
  const painter = painterAt(base, scale);
  const heading = {
    x: Math.round((painter.width * FREE_SHARE) / 2),
    y: Math.round(painter.height * 0.1),
  };
  const hasWon = world.ending === 'won';
  painter.faded(endingOpacity(ticks), () => {
    drawBackdrop(base, 'ending', `${hasWon} ${world.cannons.length}`, (context) => {
      const [zoom, artWidth] = [height / ART_HEIGHT, (width / height) * ART_HEIGHT];
      context.setTransform(zoom, 0, 0, zoom, 0, 0);
      if (hasWon) paintHomecoming(context, world, artWidth, (artWidth * FREE_SHARE) / 2);
      else paintRuin(context, artWidth);
    });
    if (hasWon) return drawCheers(painter, world, heading, isCalm ? 0 : ticks);
    drawVictor(base, world, scale, isCalm ? 0 : Math.floor(ticks / FLAP_TICKS) % 2);
    write(painter, 'Game over', heading, { rgb: WHITE, size: 2, anchor: 0.5 });
    write(
      painter,
      `Fell on wave ${world.wave.number}`,
      { ...heading, y: heading.y + 20 },
      { rgb: GOLD, anchor: 0.5 },
    );
  });
}

/** The grandest survivor gloats over the outpost. */
function drawVictor(base: Painter, world: World, scale: number, frame: number): void {
  const survivors = world.invaders.map((invader) => breedOf(world, invader));
  const victor = survivors.sort((a, b) => b.points - a.points).at(0) ?? world.content.breeds[0];
  const zoom = victor.giant
    ? VICTOR_SPAN / victor.giant.span
    : victor.boss
      ? 2
      : VICTOR_HEIGHT / victor.height;
  const large = painterAt(base, crispScale(scale * zoom));
  const [x, y] = [(large.width * FREE_SHARE) / 2, large.height * (victor.giant ? 0.58 : 0.5)];
  if (victor.giant) large.blit(hullSprite(victor.giant, frame), x, y);
  large.blit(portraitOf(victor, frame), x, y);
}

function paintRuin(context: Context, width: number): void {
  const x = (width * FREE_SHARE) / 2;
  paintDusk(context, { width, height: ART_HEIGHT }, 240, () =>
    paintRingedPlanet(context, { x: width * 0.78, y: 120, radius: 50 }),
  );
  context.fillStyle = 'rgba(8,3,24,0.45)';
  context.fillRect(0, 0, width, ART_HEIGHT);
  for (const [side, y, size] of [
    [-1, 150, 1.4],
    [1, 176, 1.1],
  ]) {
    const saucer = { x: x + side * x * 0.72, y };
    paintBeam(context, saucer, { x: saucer.x, y: 252, radius: 16 }, GOLD);
    stamp(context, SAUCER_FRAMES[0], [saucer.x, saucer.y, size, side * 0.12]);
  }
  paintBeam(context, { x, y: 130 }, { x, y: 272, radius: 62 }, '130,255,220');
  paintOutpost(context, { x, y: 262 }, 1.7, 1);
  glow(context, '255,130,50', [x - 62, 276, 26, 0.7]);
  stamp(context, WRECK_SPRITE, [x - 62, 278, 2.4]);
}
