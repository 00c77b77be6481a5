import type { Size } from '#engine/geometry';
import { fade, glow } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import type { PictureId } from '#stage/view';
import { PAINTS } from '../content/paints';
import { PATROL } from '../content/patrol';
import { CLASSIC } from '../modes';
import type { Breed } from '../rules/content';
import { recordOf } from '../rules/lookups';
import type { CreatureArt, SkyName } from '../rules/schema/looks';
import { buildShields } from '../rules/shields';
import { paintBadge } from './badges';
import { paintOutpost } from './landscape';
import { CYAN, GOLD, GREEN, PINK, RED, rgbOf } from './colours';
import { glyphOf, LETTER_PITCH } from './font';
import { hullSprite } from './giants';
import { paintGroundLine, paintMoonscape } from './moonscape';
import { phosphor, tint, tracePixels } from './pixels';
import { paintColossus, paintDusk, paintRingedPlanet } from './side-art';
import { SKY_PAINTERS } from './skies/index';
import * as sprites from './sprites';
import { paintTwist } from './twist-pictures';

const NAME = 'INVADERS';

function breed(id: string): Breed {
  return recordOf(PATROL.breeds, id);
}

export function paintMarquee(context: Context, size: Size): void {
  const { width, height } = size;
  paintDusk(context, size, height * 0.88, () =>
    paintRingedPlanet(context, { x: 290, y: 60, radius: 15 }),
  );
  paintColossus(context, breed('imp'), { x: 27, y: 44, radius: 18 }, 0.18);
  paintColossus(context, breed('moth'), { x: 294, y: 24, radius: 13 }, -0.2);
  glow(context, GREEN, [width / 2, height * 0.45, 120, 0.25]);
  for (let depth = 6; depth >= 0; depth--) paintName(context, width / 2, height * 0.44, depth);
}

/** One slice of the block letters. Deeper slices are smaller, so the name seems to fly outwards. */
function paintName(context: Context, x: number, y: number, depth: number): void {
  const zoom = 1 - depth * 0.012;
  Array.from(NAME).forEach((letter, index) => {
    const along = (index - (NAME.length - 1) / 2) * LETTER_PITCH * 4.6 * zoom;
    context.save();
    context.translate(x + along, y + depth * 1.3);
    context.scale(4.3 * zoom, 6 * zoom);
    tracePixels(context, glyphOf(letter) ?? []);
    const face = fade(context, [0, -3.5, 0, 3.5], ['#ffffff', '#c6ffb0', '#4df07e', '#18b8a8']);
    context.fillStyle = context.strokeStyle =
      depth === 0 ? face : `rgb(8,${70 - depth * 9},${84 - depth * 7})`;
    context.lineWidth = depth === 0 ? 0.35 : 0.75;
    context.stroke();
    context.fill();
    context.restore();
  });
}

export function paintPicture(context: Context, { field, value }: PictureId, size: Size): void {
  if (field === 'sky') paintZone(context, value as SkyName, size);
  else if (field === 'twist') paintTwist(context, value, size);
  else if (field === 'feat') paintBadge(context, value, size);
  else if (field === 'paint') paintCannon(context, value, size);
  else if (field === 'foe') paintFoe(context, value, size);
  else if (field !== 'mode') paintDifficulty(context, value, size);
  else if (value === 'classic') paintClassic(context, size);
  else paintPatrol(context, size);
}

function paintPatrol(context: Context, size: Size): void {
  paintDusk(context, size, 142, () => paintRingedPlanet(context, { x: 272, y: 96, radius: 26 }));
  paintOutpost(context, { x: 52, y: 154 }, 1.2, 1);
  const empress = breed('empress');
  if (empress.giant) stamp(context, hullSprite(empress.giant), [160, 66, 1]);
  stamp(context, sprites.portraitOf(empress), [160, 66, 1]);
  const escort: [string, number, number][] = [
    ['imp', 26, 88],
    ['spark', 62, 100],
    ['jelly', 98, 90],
    ['moth', 226, 88],
  ];
  for (const [id, x, y] of escort) stamp(context, sprites.portraitOf(breed(id)), [x, y, 1.7]);
  const spread = recordOf(PATROL.powers, 'spread');
  for (const rise of [26, 50])
    for (const side of [-1, 0, 1])
      stamp(context, sprites.shotSprite(rgbOf(spread.colour))(3)(3), [
        160 + side * rise * 0.45,
        146 - rise,
        1.4,
        side * 0.4,
      ]);
  stamp(context, sprites.pickupSprite(spread), [220, 126, 1.5]);
  stamp(context, sprites.cannonSprites('tank')[0], [160, 156, 2.6]);
}

function paintClassic(context: Context, size: Size): void {
  paintMoonscape(context, size, 170);
  paintGroundLine(context, size.width, 170, GREEN);
  const ranks: [CreatureArt, string][] = [
    ['peeper', PINK],
    ['flapper', CYAN],
    ['plodder', GOLD],
  ];
  ranks.forEach(([art, rgb], row) => {
    for (let column = 0; column < 9; column++) {
      if (row === 2 && column === 4) continue;
      stamp(context, phosphor(sprites.pixelsOf(art)[0], tint(rgb)), [
        32 + column * 32,
        42 + row * 26,
        2,
      ]);
    }
  });
  const [{ rows, width }] = buildShields(PATROL.fields[0], 1);
  const pixels = rows.map((bits) =>
    Array.from({ length: width }, (_, x) => (bits & (1 << x) ? '#' : '.')).join(''),
  );
  for (const x of [44, 114, 206, 276])
    stamp(context, phosphor(pixels, tint(GREEN), 0.5), [x, 134, 1.5]);
  stamp(context, sprites.SAUCER_FRAMES[0], [238, 16, 2]);
  stamp(context, sprites.shotSprite(GREEN)(1)(4), [160, 108, 2]);
  stamp(context, sprites.cannonSprites('turret')[0], [160, 160, 2]);
}

const THREATS: Record<string, { cast: string[]; bombs: number; rgb: string }> = {
  easy: { cast: ['jelly'], bombs: 1, rgb: CYAN },
  normal: { cast: ['moth', 'imp', 'moth'], bombs: 4, rgb: PINK },
  hard: { cast: ['swift', 'gazer', 'beetle', 'gazer', 'swift'], bombs: 11, rgb: RED },
};

function paintDifficulty(context: Context, value: string, size: Size): void {
  const { cast, bombs, rgb } = THREATS[value];
  paintMoonscape(context, size, 170);
  glow(context, rgb, [160, 50, 150, 0.4]);
  paintGroundLine(context, size.width, 170, GREEN);
  cast.forEach((id, index) => {
    const place = index - (cast.length - 1) / 2;
    const at = { x: 160 + place * (48 + 90 / cast.length), y: 54 - Math.abs(place) * 9 };
    stamp(context, sprites.portraitOf(breed(id)), [
      at.x,
      at.y,
      3.4 + 2.4 / cast.length - Math.abs(place) * 0.6,
    ]);
  });
  for (let bomb = 0; bomb < bombs; bomb++) {
    const at = { x: 30 + ((bomb * 83 + 170) % 260), y: 104 + ((bomb * 17) % 36) };
    stamp(context, sprites.bombFrames('bold')(bomb % 3 === 2 ? 'aimed' : 'plain')[0], [
      at.x,
      at.y,
      2,
    ]);
  }
  stamp(context, sprites.cannonSprites('tank')[0], [160, 156, 2.2]);
}

function paintCannon(context: Context, id: string, size: Size): void {
  const job = PAINTS.find((each) => each.id === id);
  const cannon = job ? sprites.paintedCannon('tank')(job) : sprites.cannonSprites('tank')[0];
  paintMoonscape(context, size, 150);
  paintGroundLine(context, size.width, 150, GREEN);
  stamp(context, cannon, [160, 96, 9]);
}

/** One from the workshop is shown as the first of the arcade's own. */
function paintFoe(context: Context, id: string, size: Size): void {
  const foe =
    [...PATROL.breeds, ...CLASSIC.breeds].find((each) => each.id === id) ?? PATROL.breeds[0];
  paintMoonscape(context, size, 170);
  glow(context, RED, [160, 80, 150, 0.45]);
  paintGroundLine(context, size.width, 170, GREEN);
  if (foe.giant) stamp(context, hullSprite(foe.giant), [160, 80, 1.2]);
  stamp(context, sprites.portraitOf(foe), [160, 80, foe.giant ? 1.2 : 110 / foe.width]);
}

function paintZone(context: Context, sky: SkyName, size: Size): void {
  SKY_PAINTERS[sky](context, size, 170);
  paintGroundLine(context, size.width, 170, GREEN);
  stamp(context, sprites.cannonSprites('tank')[0], [160, 156, 2.2]);
}
