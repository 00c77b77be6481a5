import type { Size } from '#engine/geometry';
import type { PaintJob } from '#engine/paint-jobs';
import { TAU } from '#engine/trig';
import { FONTS } from '#stage/fonts';
import type { Font } from '#stage/painter';
import { fitFont } from '#stage/painter';
import { fade, fillPath, oval, placed, rimmedText, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { PictureId } from '#stage/view';
import { BOATS } from '../../content/boats';
import { CAPTAINS } from '../../content/captains';
import { COURSES } from '../../content/courses';
import { PAINTS } from '../../content/paints';
import type { BoatKind, Captain } from '../../rules/knobs/crew';
import { isolated } from '../../content/birthday';
import { BIRTHDAY } from '../birthday';
import { paintOverview } from '../chart/overview';
import { buoy, LIGHTHOUSE } from '../models/harbor';
import { CREAM, GOLD, GREEN, lit, NAVY, RED } from '../palette';
import { paintBadge } from './badges';
import { paintBunting, paintCake, paintFlames, paintMedal } from './festive';
import { paintPortrait } from './portraits';
import { isRefitLook, paintRefit } from './refits';
import { CALM, EVENING, FAIR, paintAfloat, paintSeascape, paintUnderWay, SQUALL } from './seascape';
import { paintTwist } from './twists';

export function paintPicture(context: Context, { field, value }: PictureId, size: Size): void {
  const named = <Item extends { id: string }>(key: string, records: Item[]): Item | undefined =>
    field === key ? records.find(({ id }) => id === value) : undefined;
  const [course, boat, captain] = [
    named('course', COURSES),
    named('boat', BOATS),
    named('captain', CAPTAINS),
  ];
  if (course)
    placed(context, [size.width / 2, size.height / 2], () => paintOverview(context, course, size));
  else if (boat) paintBoat(context, boat.look, size);
  else if (field === 'feat') paintBadge(context, value, size);
  else if (field === 'paint') paintFleet(context, named('paint', PAINTS), size);
  else if (captain) paintCaptain(context, captain, size);
  else if (field === 'refit' && isRefitLook(value)) paintRefit(context, value, size);
  else if (field === 'twist') paintTwist(context, value, size);
  else SCENES[Object.hasOwn(SCENES, value) ? value : 'race'](context, size);
}

export function paintBoat(context: Context, kind: BoatKind['look'], size: Size): void {
  paintSeascape(context, size, FAIR);
  paintUnderWay(
    context,
    kind,
    160,
    146,
    { 'dive-boat': 2.9, catamaran: 2.5, schooner: 1.95 }[kind],
  );
}

function paintFleet(context: Context, job: PaintJob | undefined, size: Size): void {
  paintSeascape(context, size, FAIR);
  paintUnderWay(context, 'catamaran', 256, 124, 1.1, -0.06, job);
  paintUnderWay(context, 'schooner', 106, 142, 1.6, -0.06, job);
  paintUnderWay(context, 'dive-boat', 232, 164, 1.5, -0.06, job);
}

export function paintCaptain(
  context: Context,
  { colour, look }: Captain,
  { width, height }: Size,
): void {
  fillPath(
    context,
    fade(context, [0, 0, 0, height], [lit(colour, 0.4), colour]),
    `M0 0 H${width} V${height} H0 Z`,
  );
  placed(context, [width / 2, height / 2], () => {
    for (let ray = 0; ray < 12; ray++) {
      fillPath(context, 'rgba(255,255,255,0.22)', 'M0 0 L220 -28 V28 Z');
      context.rotate(TAU / 12);
    }
  });
  for (let x = -10; x < width; x += 36)
    fillPath(context, '#1f92c0', `M${x} ${height} v-28 q18 18 37 0 v28 Z`);
  placed(context, [width / 2, height / 2 + 2, 0.96], () => paintPortrait(context, look));
}

function paintGate(context: Context, left: number, right: number, y: number): void {
  paintAfloat(context, buoy(GREEN, false), left, y - 12, 1.1);
  paintAfloat(context, buoy(RED, true), right, y + 14, 1.4);
}

/** The modes and the difficulties. */
const SCENES: Record<string, (context: Context, size: Size) => void> = {
  race(context, size) {
    paintSeascape(context, size, FAIR);
    paintUnderWay(context, 'catamaran', 252, 122, 1.05);
    paintUnderWay(context, 'schooner', 112, 138, 1.45);
    paintUnderWay(context, 'dive-boat', 222, 164, 1.45);
    paintBunting(context, size.width, 13, 0);
  },
  regatta(context, size) {
    paintSeascape(context, size, EVENING);
    paintUnderWay(context, 'schooner', 62, 126, 0.95);
    paintUnderWay(context, 'dive-boat', 272, 132, 1.05);
    paintBunting(context, size.width, 13, 0);
    paintLitCake(context, [164, 108, 0.62]);
  },
  cake(context, size) {
    paintSeascape(context, size, EVENING);
    paintBunting(context, size.width, 13, 0);
    paintLitCake(context, [160, 100, 0.7]);
  },
  'time-trial'(context, size) {
    paintSeascape(context, size, CALM);
    oval(context, '#c98a80', [262, 116, 56, 9]);
    paintAfloat(context, LIGHTHOUSE, 266, 112, 1.15);
    paintUnderWay(context, 'catamaran', 160, 152, 1.6);
    placed(context, [48, 52, 0.95], () => paintMedal(context, GOLD));
  },
  easy(context, size) {
    paintSeascape(context, size, CALM);
    paintGate(context, 34, 290, 150);
    paintUnderWay(context, 'dive-boat', 160, 148, 1.8, 0);
  },
  normal(context, size) {
    paintSeascape(context, size, FAIR);
    paintUnderWay(context, 'dive-boat', 70, 122, 1);
    paintGate(context, 236, 282, 146);
    paintUnderWay(context, 'catamaran', 140, 154, 1.6);
  },
  hard(context, size) {
    paintSeascape(context, size, SQUALL);
    paintUnderWay(context, 'catamaran', 262, 126, 0.95, 0.1);
    paintUnderWay(context, 'schooner', 140, 152, 1.75, -0.4);
    for (let drop = 0; drop < 40; drop++)
      strokePath(
        context,
        'rgba(220,235,255,0.35)',
        0.8,
        `M${(drop * 83) % 340} ${(drop * 47) % 170} l-9 16`,
      );
  },
};

function paintLitCake(context: Context, place: readonly number[]): void {
  placed(context, place, () => {
    paintCake(context, BIRTHDAY.candles);
    paintFlames(context, BIRTHDAY.candles, 0);
  });
}

export function paintMarquee(context: Context, size: Size): void {
  paintSeascape(context, size, FAIR);
  paintUnderWay(context, 'schooner', 46, 82, 0.82);
  paintBunting(context, size.width, 7, 0);
  const letter = (
    text: string,
    y: number,
    font: Font,
    height: number,
    colour: string | CanvasGradient,
  ): void => {
    fitFont(context, text, { font, size: height, maxWidth: 216 });
    context.textAlign = 'center';
    rimmedText(context, colour, text, [208, y], { colour: NAVY, width: 2 + height / 7 });
  };
  letter(`${isolated(BIRTHDAY.name)}’s Bar Harbor`, 33, FONTS.chart, 15, CREAM);
  letter('Birthday', 51, FONTS.chart, 17, '#ffb3c0');
  letter(
    'Boat Race',
    86,
    FONTS.chartBold,
    41,
    fade(context, [0, 56, 0, 86], ['#fff6c0', GOLD, '#ff9d2b']),
  );
}
