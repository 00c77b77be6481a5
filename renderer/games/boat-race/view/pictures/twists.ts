// A twist's picture: the bay from a deck, with the one thing that is different.
import type { Size } from '#engine/geometry';
import { fillPath, glow, line, oval, placed, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { buoy } from '../models/harbor';
import { GOLD, GREEN, RED } from '../palette';
import type { Weather } from './seascape';
import { CALM, EVENING, FAIR, paintAfloat, paintSeascape, paintUnderWay, SQUALL } from './seascape';

const FROZEN: Weather = { ...CALM, sea: ['#ffffff', '#d5f0fb', '#9fd2ee'], hills: '#e6f2fa' };
const MISTY: Weather = { ...SQUALL, sky: ['#8d9aa8', '#c3ccd2', '#e2e6e4'], chop: 1 };
const FOAM = 'rgba(255,255,255,0.85)';

function paintArrow(context: Context, colour: string, pose: number[]): void {
  placed(context, pose, () => fillPath(context, colour, 'M-26 -3 H6 V-9 L28 0 L6 9 V3 H-26 Z'));
}

const SCENES: Record<string, [Weather, (context: Context) => void]> = {
  'frozen-bay': [
    FROZEN,
    (context) => {
      for (const y of [0, 9])
        strokePath(context, '#6fb4dc', 2.5, `M0 ${112 + y} Q30 166 150 ${146 + y}`);
      paintUnderWay(context, 'catamaran', 190, 148, 1.9, 0.3);
      for (let flake = 0; flake < 40; flake++)
        oval(context, '#fff', [(flake * 83) % 320, (flake * 47) % 130, 1.5 + (flake % 2)]);
    },
  ],
  'bumper-boats': [
    FAIR,
    (context) => {
      paintUnderWay(context, 'dive-boat', 104, 150, 1.8, 0.35);
      placed(context, [224, 150], () => {
        context.scale(-1, 1);
        paintUnderWay(context, 'catamaran', 0, 0, 1.7, 0.35);
      });
      placed(context, [162, 124, 1.3], () =>
        fillPath(
          context,
          GOLD,
          'M0 -30 l7 18 l19 -9 l-10 19 l16 10 l-21 2 l2 18 l-13 -13 l-14 13 l2 -19 l-20 -3 l17 -9 l-9 -18 l18 8 Z',
        ),
      );
    },
  ],
  'rocket-day': [
    EVENING,
    (context) => {
      glow(context, '255,170,60', [130, 130, 110, 0.7]);
      fillPath(context, '#ff7a32', 'M176 118 Q90 96 14 118 Q90 150 176 142 Z');
      fillPath(context, '#fff0a8', 'M176 124 Q120 112 70 122 Q120 140 176 137 Z');
      paintUnderWay(context, 'dive-boat', 216, 146, 2.2, -0.2);
    },
  ],
  'wake-riders': [
    FAIR,
    (context) => {
      fillPath(context, 'rgba(255,255,255,0.4)', 'M250 154 L0 104 V160 Z');
      paintUnderWay(context, 'dive-boat', 58, 134, 1.1);
      paintUnderWay(context, 'catamaran', 146, 146, 1.3);
      paintUnderWay(context, 'dive-boat', 252, 160, 1.7);
    },
  ],
  'drift-kings': [
    EVENING,
    (context) => {
      ['#6fe3ff', GOLD, '#ff6f91'].forEach((colour, arc) =>
        strokePath(
          context,
          colour,
          5,
          `M${110 - arc * 26} 104 Q${-10 - arc * 22} ${150 + arc * 12} 170 ${144 + arc * 9}`,
        ),
      );
      paintAfloat(context, buoy(RED, true), 130, 124, 1.2);
      paintUnderWay(context, 'catamaran', 214, 156, 2, 0.35);
    },
  ],
  'tall-ships': [
    FAIR,
    (context) => {
      paintUnderWay(context, 'schooner', 56, 120, 0.9, -0.3);
      paintUnderWay(context, 'schooner', 268, 128, 1.1, -0.3);
      paintUnderWay(context, 'schooner', 156, 158, 1.8, -0.3);
    },
  ],
  'spring-tide': [
    CALM,
    (context) => {
      oval(context, '#fffbe0', [262, 40, 26]);
      for (const x of [50, 160, 270]) {
        paintArrow(context, '#14609f', [x, 114, 1, Math.PI]);
        paintArrow(context, '#ffffff', [x, 164, 1.4]);
      }
      paintUnderWay(context, 'dive-boat', 150, 144, 1.5);
    },
  ],
  'clean-sheet': [
    CALM,
    (context) => {
      paintAfloat(context, buoy(GREEN, false), 196, 128, 1.4);
      paintUnderWay(context, 'dive-boat', 150, 148, 1.9);
      paintAfloat(context, buoy(RED, true), 226, 170, 1.8);
      strokePath(context, '#5b4636', 2, 'M0 14 H320');
      for (let flag = 0; flag < 8; flag++)
        fillPath(context, flag % 2 ? RED : GOLD, `M${12 + flag * 38} 14 h30 l-15 38 Z`);
    },
  ],
  'whale-watch': [
    EVENING,
    (context) => {
      fillPath(
        context,
        '#2c3f58',
        'M190 142 Q214 110 208 74 Q166 76 150 34 Q196 32 222 56 Q246 28 292 34 Q278 76 236 74 Q234 112 258 142 Z',
      );
      for (let drop = 0; drop < 14; drop++)
        oval(context, FOAM, [172 + drop * 8, 142 - (drop % 3) * 4, 9, 5]);
      paintUnderWay(context, 'dive-boat', 84, 156, 1.5, 0.2);
    },
  ],
  maelstrom: [
    SQUALL,
    (context) => {
      oval(context, '#0a2238', [190, 140, 112, 34]);
      for (let turn = 1; turn < 6; turn++)
        strokePath(
          context,
          FOAM,
          2.2,
          `M${190 - turn * 21} 140 a${turn * 21} ${turn * 6.4} 0 1 ${turn % 2} ${turn * 21} ${turn % 2 ? turn * 6.4 : -turn * 6.4}`,
        );
      paintUnderWay(context, 'catamaran', 84, 152, 1.5, 0.35);
    },
  ],
  'pea-souper': [
    MISTY,
    (context) => {
      paintUnderWay(context, 'schooner', 244, 124, 1.1);
      for (const y of [66, 92, 116]) line(context, 'rgba(226,230,228,0.6)', 36, [0, y, 320, y + 4]);
      glow(context, '60,230,130', [206, 122, 30, 1]);
      glow(context, '255,70,70', [278, 138, 34, 1]);
      paintUnderWay(context, 'dive-boat', 104, 158, 1.8);
    },
  ],
};

export function paintTwist(context: Context, id: string, size: Size): void {
  const [weather, paint] = SCENES[id];
  paintSeascape(context, size, weather);
  paint(context);
}
