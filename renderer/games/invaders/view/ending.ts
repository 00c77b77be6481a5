import type { Painter } from '#stage/painter';
import { glow } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import type { BreedId } from '../rules/breeds';
import { BREEDS, isBoss } from '../rules/breeds';
import type { World } from '../rules/world';
import { drawBackdrop } from './backdrop';
import { paintOutpost } from './landscape';
import { GOLD, WHITE } from './colours';
import { write } from './font';
import { crispScale, painterAt } from './layout';
import { ART_HEIGHT, paintBeam, paintDusk, paintRingedPlanet } from './side-art';
import { portraitOf, SAUCER_FRAMES, WRECK_SPRITE } from './sprites';

export const OUTRO_TICKS = 140;
/** The last explosion plays for this long before the picture changes. */
const DELAY_TICKS = 55;
const FADE_TICKS = 35;
const FLAP_TICKS = 30;
/** The ending is laid out as if the window were this many pixels tall. */
const ROWS = 150;
const VICTOR_HEIGHT = 45;
/** The results cover the rest of the window. */
const FREE_SHARE = 0.55;

export function endingOpacity(ticks: number): number {
  return (ticks - DELAY_TICKS) / FADE_TICKS;
}

/** The grandest survivor gloats over the outpost. */
export function drawEnding(base: Painter, world: World, ticks: number, isCalm: boolean): void {
  const { width, height } = base.pixels;
  const scale = crispScale(Math.min(height, width * FREE_SHARE) / ROWS);
  const painter = painterAt(base, scale);
  const [x, top] = [Math.round((painter.width * FREE_SHARE) / 2), Math.round(painter.height * 0.1)];
  const victor = victorOf(world);
  const zoom = isBoss(victor) ? 2 : VICTOR_HEIGHT / BREEDS[victor].height;
  const large = painterAt(base, crispScale(scale * zoom));
  const sprite = portraitOf(victor, isCalm ? 0 : Math.floor(ticks / FLAP_TICKS) % 2);
  painter.faded(endingOpacity(ticks), () => {
    drawBackdrop(base, 'ending', 'ruin', (context) =>
      paintRuin(context, (width / height) * ART_HEIGHT, height),
    );
    large.blit(sprite, (large.width * FREE_SHARE) / 2, large.height * 0.5);
    write(painter, 'Game over', { x, y: top }, { rgb: WHITE, size: 2, anchor: 0.5 });
    write(
      painter,
      `Fell on wave ${world.wave.number}`,
      { x, y: top + 20 },
      { rgb: GOLD, anchor: 0.5 },
    );
  });
}

function paintRuin(context: Context, width: number, pixelsTall: number): void {
  const [x, zoom] = [(width * FREE_SHARE) / 2, pixelsTall / ART_HEIGHT];
  context.setTransform(zoom, 0, 0, zoom, 0, 0);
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

function victorOf({ invaders, content }: World): BreedId {
  const worth = (breed: BreedId): number => content.breeds[breed].points;
  const survivors = invaders.map(({ breed }) => breed).sort((a, b) => worth(b) - worth(a));
  return survivors.at(0) ?? 'imp';
}
