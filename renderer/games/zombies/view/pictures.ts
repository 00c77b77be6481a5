import type { Size } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { fade, glow, line, placed, rimmedText } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import type { PictureId } from '#stage/view';
import { MAPS } from '../content/maps';
import { PAINTS } from '../content/paints';
import { SURVIVAL } from '../content/survival';
import { arenaOf, planOf } from '../rules/arena';
import { recordOf } from '../rules/content';
import type { SurvivorLook, ThemeLook } from '../rules/knobs/looks';
import { paintBadge } from './badges';
import { GEAR_MOTIFS } from './cards/gear-motifs';
import { paintCard } from './cards/index';
import { paintZombie } from './figures/index';
import { SEAT_COLOURS, WEAPON_ICONS } from './gear-art';
import { outlineOf, paintShine } from './light';
import { paintPortrait } from './portraits';
import { paintMap } from './scenery/backdrop';
import { NIGHT_INK, paintHero, paintNightscape, paintShambler } from './silhouettes';
import { coatOf, paintSurvivor } from './survivor-art';

const GREEN_NIGHT = ['#071420', '#14424a', '#6fae6a'];
const SLIME = ['#f4ffc8', '#b6f25c', '#5fb832'];
const RED_NIGHT = ['#16060f', '#5a1524', '#e2622e'];

/** The sky, and the front rank as x and size. */
const POSTERS: Record<string, { sky: string[]; front: number[][]; ranks: number }> = {
  survival: {
    sky: GREEN_NIGHT,
    front: [
      [190, 1.15],
      [244, 1.4],
      [298, 1.25],
    ],
    ranks: 0,
  },
  horde: {
    sky: ['#120a24', '#43205a', '#d0708a'],
    front: [
      [196, 0.9],
      [232, 1],
      [268, 0.92],
      [304, 1.05],
    ],
    ranks: 4,
  },
  easy: { sky: ['#16305a', '#4a7fa8', '#f2cf94'], front: [[250, 1]], ranks: 0 },
  normal: {
    sky: GREEN_NIGHT,
    front: [
      [200, 1.05],
      [250, 1.2],
      [296, 1.1],
    ],
    ranks: 1,
  },
  hard: {
    sky: RED_NIGHT,
    front: [
      [172, 1.1],
      [216, 1.3],
      [290, 2.2],
    ],
    ranks: 2,
  },
};

/** Each map's picture: the top left of the part shown, and where the survivor stands and aims. */
const VIEWPOINTS: Record<
  ThemeLook,
  { left: number; top: number; x: number; y: number; radians: number }
> = {
  cemetery: { left: 480, top: 50, x: 570, y: 320, radians: -0.2 },
  mall: { left: 480, top: 220, x: 570, y: 490, radians: -0.25 },
  railyard: { left: 470, top: 60, x: 550, y: 300, radians: -0.1 },
  outpost: { left: 580, top: 60, x: 690, y: 300, radians: -0.1 },
};
const MAP_ZOOM = 0.57;

const KITS: Record<SurvivorLook, { sky: string[]; paint: (context: Context) => void }> = {
  courier: { sky: GREEN_NIGHT, paint: GEAR_MOTIFS.boot },
  firefighter: { sky: RED_NIGHT, paint: WEAPON_ICONS.flamethrower },
  mechanic: {
    sky: ['#120a24', '#43205a', '#d0708a'],
    paint: (context) => GEAR_MOTIFS.turret(context),
  },
  keeper: { sky: ['#0c1630', '#2a4f80', '#9cc4d8'], paint: (context) => GEAR_MOTIFS.dog(context) },
};

export function paintPicture(context: Context, { field, value }: PictureId, size: Size): void {
  if (field === 'map') paintViewpoint(context, value);
  else if (field === 'feat') paintBadge(context, value, size);
  else if (field === 'paint') paintCoat(context, value, size);
  else if (field === 'card') paintCard(context, value, size);
  else if (field === 'foe') paintFoe(context, value, size);
  else if (field === 'survivor') paintKit(context, recordOf(SURVIVAL.survivors, value).look, size);
  else paintPoster(context, value, size);
}

function paintPoster(context: Context, id: string, size: Size): void {
  const { sky, front, ranks } = POSTERS[id];
  const random = seedRandom(2);
  paintNightscape(context, size, sky, [226, 62, 1.25]);
  for (let rank = ranks; rank > 0; rank--) {
    for (let x = 150 - rank * 14; x < size.width + 10; x += between(random, 13, 22)) {
      placed(context, [x, 166 - rank * 10, 0.8 - rank * 0.09], () =>
        paintShambler(context, rank % 2 ? '#101a24' : '#1b2433', Math.round(x)),
      );
    }
  }
  placed(context, [52, 168, 1.3], () => paintHero(context, 200));
  for (const [x, scale] of front)
    placed(context, [x, 170, scale], () => paintShambler(context, NIGHT_INK, x));
}

function paintKit(context: Context, look: SurvivorLook, size: Size): void {
  const { sky, paint } = KITS[look];
  paintNightscape(context, size, sky, [276, 40, 0.7]);
  placed(context, [104, 74, 1.75], () => paintPortrait(context, look, SEAT_COLOURS[0]));
  placed(context, [240, 122, 1.7], () => paint(context));
}

function paintCoat(context: Context, id: string, size: Size): void {
  const coat = coatOf(
    0,
    PAINTS.find((job) => job.id === id),
  );
  paintNightscape(context, size, GREEN_NIGHT, [276, 40, 0.7]);
  glow(context, '255,240,190', [150, 96, 110, 0.4]);
  placed(context, [146, 96, 4, -0.3], () => paintSurvivor(context, 'courier', coat, 'pistol', 0.6));
}

/** One from the workshop is shown as the first of the arcade's own. */
function paintFoe(context: Context, id: string, size: Size): void {
  const kind = SURVIVAL.zombies.find((each) => each.id === id) ?? SURVIVAL.zombies[0];
  paintNightscape(context, size, RED_NIGHT, [276, 40, 0.7]);
  // Painted apart, since its shading would fall on the sky too.
  const zoom = context.getTransform().a;
  const apart = new OffscreenCanvas(Math.ceil(size.width * zoom), Math.ceil(size.height * zoom));
  const figure = contextOf(apart, false);
  placed(figure, [150 * zoom, 76 * zoom, (46 / kind.radius) * zoom, Math.PI * 0.6], () =>
    paintZombie(figure, kind, 1),
  );
  context.drawImage(apart, 0, 0, size.width, size.height);
}

function paintViewpoint(context: Context, id: string): void {
  const map = recordOf(MAPS, id);
  const arena = arenaOf(planOf(map));
  const { left, top, ...stand } = VIEWPOINTS[map.theme];
  const beam = { ...stand, ...SURVIVAL.torch };
  placed(context, [-left * MAP_ZOOM, -top * MAP_ZOOM, MAP_ZOOM], () => {
    paintMap(context, map, [30, 26, 20]);
    paintShine(context, beam, outlineOf(arena, beam));
    context.globalCompositeOperation = 'source-over';
    placed(context, [stand.x, stand.y, 1.5, stand.radians], () =>
      paintSurvivor(context, 'courier', coatOf(0), 'shotgun', 0.6),
    );
    [
      [190, -12],
      [250, 22],
      [290, -30],
      [350, 4],
    ].forEach(([dx, dy], place) =>
      placed(context, [stand.x + dx, stand.y + dy, 1.5, Math.PI + dy / dx], () =>
        paintZombie(context, SURVIVAL.zombies[place === 2 ? 1 : 0], (place % 3) - 1, place % 3),
      ),
    );
  });
}

/** Poster letters, centred on (0, 0). In slime, they drip. */
export function paintTitle(context: Context, text: string, inks = SLIME): void {
  const random = seedRandom(4);
  context.font = cssFont(FONTS.poster, 60);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  const slime = fade(context, [0, -28, 0, 24], inks);
  rimmedText(context, slime, text, [0, 24], { colour: NIGHT_INK, width: 8 });
  if (inks !== SLIME) return;
  const start = -context.measureText(text).width / 2;
  for (let letter = 0; letter < text.length; letter++) {
    const [from, to] = [letter, letter + 1].map(
      (end) => start + context.measureText(text.slice(0, end)).width,
    );
    const x = 'OSUV'.includes(text[letter]) ? (from + to) / 2 : from + 7;
    line(context, SLIME[2], between(random, 2.4, 3.8), [x, 22, x, 24 + between(random, 4, 15)]);
  }
}

export function paintMarquee(context: Context, size: Size): void {
  paintNightscape(context, size, GREEN_NIGHT, [284, 36, 0.8]);
  glow(context, '166,240,75', [160, 48, 130, 0.3]);
  placed(context, [24, 92, 0.82], () => paintHero(context, 300));
  for (const [x, scale] of [
    [284, 0.82],
    [310, 1],
  ])
    placed(context, [x, 94, scale], () => paintShambler(context, NIGHT_INK, x));
  placed(context, [160, 44, 1], () => paintTitle(context, 'ZOMBIES'));
}
