// A twist's picture: a sky, a rank of invaders, and the one thing that is different.
import type { Size } from '#engine/geometry';
import { glow, line, slab, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { PATROL } from '../content/patrol';
import { recordOf } from '../rules/lookups';
import type { SkyName } from '../rules/schema/looks';
import { CYAN, GOLD, GREEN, ORANGE, WHITE } from './colours';
import { hullSprite } from './giants';
import { paintGroundLine } from './moonscape';
import { SKY_PAINTERS } from './skies/index';
import * as sprites from './sprites';

const GROUND = 170;

interface Scene {
  sky: SkyName;
  rank: string[];
  cannonX?: number;
  paint(context: Context): void;
}

function paintInvader(context: Context, id: string, pose: number[]): void {
  stamp(context, sprites.portraitOf(recordOf(PATROL.breeds, id)), pose);
}

function paintShot(context: Context, x: number, y: number, radians = 0): void {
  stamp(context, sprites.shotSprite(GREEN)(3)(3), [x, y, 1.6, radians]);
}

const SCENES: Record<string, Scene> = {
  'hall-of-mirrors': {
    sky: 'crystals',
    rank: ['moth', 'imp', 'moth', 'imp', 'moth'],
    paint(context) {
      for (const x of [60, 160, 260]) {
        glow(context, CYAN, [x, 116, 44, 0.5]);
        slab(context, '#d8fbff', [x - 30, 112, 60, 8, 3]);
      }
      for (const side of [-1, 1]) paintShot(context, 160 + side * 22, 80, side * 0.55);
    },
  },
  'black-ice': {
    sky: 'frost',
    rank: ['jelly', 'wisp', 'jelly', 'wisp', 'jelly'],
    cannonX: 250,
    paint(context) {
      for (const y of [150, 157, 164]) line(context, '#d8fbffaa', 2, [(y * 37) % 90, y, 224, y]);
      for (const step of [0, 1, 2]) paintShot(context, 236 - step * 44, 124 - step * 22);
    },
  },
  'lightning-rod': {
    sky: 'thunder',
    rank: ['imp', 'moth', 'imp', 'moth', 'imp'],
    cannonX: 250,
    paint(context) {
      glow(context, GOLD, [160, 80, 100, 0.6]);
      strokePath(context, '#fff6c8', 7, 'M172 0 L146 58 L176 72 L144 124 L168 130 L152 170');
    },
  },
  pairs: {
    sky: 'reef',
    rank: ['jelly', 'jelly', 'imp', 'imp', 'spark', 'spark'],
    paint(context) {
      [0, 2, 3].forEach((family, pair) => {
        const x = 53 + pair * 107;
        strokePath(context, '#f0f6ff', 2, `M${x - 28} 72 v8 h56 v-8`);
        stamp(context, sprites.familySign(PATROL.families[family]), [x, 102, 3.4]);
      });
    },
  },
  'powder-kegs': {
    sky: 'belt',
    rank: ['spark', 'keg', 'spark', 'keg', 'spark'],
    paint(context) {
      for (const x of [96, 160, 224]) glow(context, ORANGE, [x, 46, 66, 0.75]);
      glow(context, WHITE, [160, 46, 36, 0.9]);
      paintShot(context, 160, 104);
    },
  },
  pinata: {
    sky: 'rings',
    rank: ['mule', 'moth', 'mule', 'moth', 'mule'],
    paint: (context) =>
      PATROL.powers.forEach((power, place) =>
        stamp(context, sprites.pickupSprite(power), [26 + place * 38, 92 + (place % 3) * 18, 1.8]),
      ),
  },
  boiler: {
    sky: 'corona',
    rank: ['imp', 'beetle', 'imp', 'beetle', 'imp'],
    paint(context) {
      slab(context, `rgba(${ORANGE},0.6)`, [110, 0, 100, GROUND]);
      slab(context, `rgba(${GOLD},0.6)`, [128, 0, 64, GROUND]);
      slab(context, `rgba(${WHITE},0.7)`, [148, 0, 24, GROUND - 26]);
    },
  },
  'one-shot': {
    sky: 'maw',
    rank: ['beetle', 'buckler', 'beetle', 'buckler', 'beetle'],
    paint: (context) => stamp(context, sprites.shotSprite(GOLD)(9)(9), [160, 92, 3]),
  },
  'dive-bombers': {
    sky: 'moon',
    rank: [],
    paint(context) {
      ['imp', 'swift', 'moth', 'swift', 'jelly'].forEach((id, place) => {
        const [side, depth] = [place - 2, [50, 96, 60, 104, 44][place]];
        const x = 160 + side * 60;
        line(context, '#ffffff55', 3, [x + side * 22, depth - 70, x, depth]);
        paintInvader(context, id, [x, depth, 2.6, side * 0.25]);
      });
    },
  },
  giants: {
    sky: 'dunes',
    rank: [],
    paint(context) {
      const { giant } = recordOf(PATROL.breeds, 'scarab');
      if (giant) stamp(context, hullSprite(giant), [160, 62, 1.3]);
      paintInvader(context, 'scarab', [160, 62, 1.3]);
    },
  },
  crosswind: {
    sky: 'dunes',
    rank: ['moth', 'flit', 'moth', 'flit', 'moth'],
    cannonX: 80,
    paint(context) {
      for (const y of [80, 104, 128])
        strokePath(context, '#ffe0d088', 2, `M${y - 70} ${y} q60 -12 120 0 t120 0`);
      for (const step of [1, 2, 3])
        paintShot(context, 76 + step * step * 14, 146 - step * 24, step * 0.38);
    },
  },
};

export function paintTwist(context: Context, id: string, size: Size): void {
  const scene = SCENES[id];
  const { sky, rank, cannonX = 160 } = scene;
  SKY_PAINTERS[sky](context, size, GROUND);
  paintGroundLine(context, size.width, GROUND, GREEN);
  rank.forEach((breed, place) =>
    paintInvader(context, breed, [((place + 0.5) * size.width) / rank.length, 46, 2.6]),
  );
  scene.paint(context);
  stamp(context, sprites.cannonSprites('tank')[0], [cannonX, 156, 2.2]);
}
