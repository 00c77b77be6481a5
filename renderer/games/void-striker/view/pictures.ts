// The cabinet's sign, and a picture for each thing that can be picked.
import type { Size } from '#engine/geometry';
import { PI, TAU } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { rimmedText } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import type { PictureId } from '#stage/view';
import { ARCADE } from '../rules/modes';
import type { EnemyKind, Hull } from '../rules/content';
import { HULLS } from '../rules/content';
import { FIELD } from '../rules/world';
import { bossSprite } from './art/bosses';
import { enemySprite, SHOT } from './art/enemies';
import { setHalo } from './art/neon';
import { pickupSprite, SHIELD_BUBBLE } from './art/pickups';
import { rockSprite } from './art/rocks';
import { boltSprite, flameSprite, LIVERIES, shipSprite } from './art/ships';
import { paintBackdrop } from './sky/backdrop';
import { LANDMARKS } from './sky/landmarks';
import { STAR_LAYERS, starsOf } from './sky/stars';

type Pose = [x: number, y: number, scale: number, radians: number];

function paintSpace(context: Context, scene: number, { width }: Size): void {
  context.save();
  context.scale(width / FIELD.width, width / FIELD.width);
  paintBackdrop(context, scene);
  const landmark = LANDMARKS[scene];
  stamp(context, landmark.sprite, [landmark.x, landmark.y]);
  for (const { sprite, x, y } of starsOf(STAR_LAYERS[1])) stamp(context, sprite, [x, y, 1.5]);
  context.restore();
}

function paintShip(context: Context, hull: Hull, [x, y, scale, radians]: Pose, volleys = 2): void {
  const flame = pointAlong({ x, y }, radians, -24 * scale);
  stamp(context, glowSprite(44, LIVERIES[hull].thrust, 0.4), [x, y, scale]);
  stamp(context, flameSprite(hull), [flame.x, flame.y, scale, radians]);
  for (let volley = 1; volley <= volleys; volley++) {
    for (const side of [-1, 0, 1]) {
      const heading = radians + side * ARCADE.volley.spreadRadians;
      const at = pointAlong({ x, y }, heading, 14 * scale + volley * 46);
      stamp(context, boltSprite(hull), [at.x, at.y, Math.min(1.2, scale), heading]);
    }
  }
  stamp(context, shipSprite(hull), [x, y, scale, radians]);
}

function paintFoes(context: Context, kind: EnemyKind, radians: number, places: number[][]): void {
  for (const [x, y, scale = 0.85] of places)
    stamp(context, enemySprite(kind), [x, y, scale, radians]);
}

const SCENE_OF: Record<string, number> = {
  'boss-rush': 2,
  easy: 1,
  hard: 2,
  striker: 1,
  inferno: 2,
  nova: 1,
};

const SUBJECTS: Record<string, (context: Context) => void> = {
  arcade(context) {
    stamp(context, rockSprite(2), [36, 40, 0.75, 1]);
    paintFoes(context, 'drifter', 2.5, [
      [204, 52],
      [198, 18],
      [240, 66],
      [280, 84],
    ]);
    paintFoes(context, 'chaser', 3.2, [
      [236, 146],
      [286, 132],
    ]);
    paintShip(context, 'striker', [78, 128, 1.7, -0.55]);
  },
  'boss-rush'(context) {
    stamp(context, bossSprite(2), [52, 50, 0.56, 0.2]);
    stamp(context, bossSprite(3), [272, 52, 0.56, 2.3]);
    stamp(context, bossSprite(1), [160, 62, 0.78, PI / 2]);
    paintShip(context, 'striker', [160, 156, 0.8, -PI / 2], 0);
  },
  easy(context) {
    paintFoes(context, 'drifter', PI / 2, [[262, 56, 1]]);
    stamp(context, pickupSprite('life'), [214, 136, 1.1]);
    paintShip(context, 'striker', [110, 104, 1.4, -0.3]);
    stamp(context, SHIELD_BUBBLE, [110, 104, 1.6]);
  },
  normal(context) {
    paintFoes(context, 'drifter', PI / 2, [
      [226, 36],
      [262, 62],
      [296, 36],
    ]);
    paintFoes(context, 'chaser', 3.3, [[256, 142, 1]]);
    paintShip(context, 'striker', [86, 112, 1.4, -0.3]);
  },
  hard(context) {
    for (let shot = 0; shot < 32; shot++) {
      const at = pointAlong({ x: 240, y: 76 }, (shot * TAU) / 32, shot % 2 === 0 ? 92 : 128);
      stamp(context, SHOT, [at.x, at.y, 0.8]);
    }
    stamp(context, bossSprite(1), [240, 76, 0.8, 2.85]);
    paintFoes(context, 'chaser', 1.5, [
      [36, 34],
      [80, 24],
    ]);
    paintShip(context, 'striker', [54, 130, 1.2, -0.3], 1);
  },
};

export function paintPicture(context: Context, { value }: PictureId, size: Size): void {
  const hull = HULLS.find((name) => name === value);
  paintSpace(context, SCENE_OF[value] ?? 0, size);
  if (hull) paintShip(context, hull, [138, 98, 2.9, -0.32], ARCADE.ships[hull].reach > 400 ? 3 : 1);
  else SUBJECTS[value](context);
}

export function paintMarquee(context: Context, size: Size): void {
  paintSpace(context, 0, size);
  paintShip(context, 'striker', [52, 52, 1.45, -0.6], 0);
  context.save();
  context.transform(1, 0, -0.16, 1, 8, 0);
  context.textBaseline = 'middle';
  paintTitle(context, 'VOID', [102, 30, 36], '#ff4fb4');
  paintTitle(context, 'STRIKER', [102, 66, 41], '#3ee6ff');
  context.restore();
}

function paintTitle(context: Context, word: string, [x, y, size]: number[], colour: string): void {
  const chrome = context.createLinearGradient(0, y - size / 2, 0, y + size / 2);
  chrome.addColorStop(0.3, '#fff');
  chrome.addColorStop(0.9, colour);
  context.font = cssFont(FONTS.neon, size);
  setHalo(context, colour, 12);
  rimmedText(context, chrome, word, [x, y], { colour: '#0b0428', width: 4 });
}
