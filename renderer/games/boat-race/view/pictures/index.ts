import type { Size } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { FONTS } from '#stage/fonts';
import type { Font } from '#stage/painter';
import { cssFont } from '#stage/painter';
import { fade, fillPath, oval, placed, rimmedText, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { PictureId } from '#stage/view';
import type { BoatId, CaptainId, CourseId } from '../../rules/setup';
import { paintOverview } from '../chart/overview';
import { buoy, LIGHTHOUSE } from '../models/harbor';
import { CAPTAIN_COLOURS, CREAM, GOLD, GREEN, lit, NAVY, RED } from '../palette';
import { paintBunting, paintMedal } from './festive';
import { paintPortrait } from './portraits';
import { CALM, EVENING, FAIR, paintAfloat, paintSeascape, paintUnderWay, SQUALL } from './seascape';

export function paintPicture(context: Context, { field, value }: PictureId, size: Size): void {
  if (field === 'course') {
    placed(context, [size.width / 2, size.height / 2], () =>
      paintOverview(context, value as CourseId, size),
    );
  } else if (field === 'boat') paintBoat(context, value as BoatId, size);
  else if (field === 'captain') paintCaptain(context, value as CaptainId, size);
  else SCENES[value](context, size);
}

function paintBoat(context: Context, kind: BoatId, size: Size): void {
  paintSeascape(context, size, FAIR);
  paintUnderWay(
    context,
    kind,
    160,
    146,
    { starfish: 2.9, friendship: 2.5, 'margaret-todd': 1.95 }[kind],
  );
}

function paintCaptain(context: Context, captain: CaptainId, { width, height }: Size): void {
  const colour = CAPTAIN_COLOURS[captain];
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
  placed(context, [width / 2, height / 2 + 2, 0.96], () => paintPortrait(context, captain));
}

function paintGate(context: Context, left: number, right: number, y: number): void {
  paintAfloat(context, buoy(GREEN, false), left, y - 12, 1.1);
  paintAfloat(context, buoy(RED, true), right, y + 14, 1.4);
}

/** The modes and the difficulties. */
const SCENES: Record<string, (context: Context, size: Size) => void> = {
  race(context, size) {
    paintSeascape(context, size, FAIR);
    paintUnderWay(context, 'friendship', 252, 122, 1.05);
    paintUnderWay(context, 'margaret-todd', 112, 138, 1.45);
    paintUnderWay(context, 'starfish', 222, 164, 1.45);
    paintBunting(context, size.width, 13, 0);
  },
  'time-trial'(context, size) {
    paintSeascape(context, size, EVENING);
    oval(context, '#c98a80', [262, 116, 56, 9]);
    paintAfloat(context, LIGHTHOUSE, 266, 112, 1.15);
    paintUnderWay(context, 'friendship', 160, 152, 1.6);
    placed(context, [48, 52, 0.95], () => paintMedal(context, GOLD));
  },
  easy(context, size) {
    paintSeascape(context, size, CALM);
    paintGate(context, 34, 290, 150);
    paintUnderWay(context, 'starfish', 160, 148, 1.8, 0);
  },
  normal(context, size) {
    paintSeascape(context, size, FAIR);
    paintUnderWay(context, 'starfish', 70, 122, 1);
    paintGate(context, 236, 282, 146);
    paintUnderWay(context, 'friendship', 140, 154, 1.6);
  },
  hard(context, size) {
    paintSeascape(context, size, SQUALL);
    paintUnderWay(context, 'friendship', 262, 126, 0.95, 0.1);
    paintUnderWay(context, 'margaret-todd', 140, 152, 1.75, -0.4);
    for (let drop = 0; drop < 40; drop++)
      strokePath(
        context,
        'rgba(220,235,255,0.35)',
        0.8,
        `M${(drop * 83) % 340} ${(drop * 47) % 170} l-9 16`,
      );
  },
};

export function paintMarquee(context: Context, size: Size): void {
  paintSeascape(context, size, FAIR);
  paintUnderWay(context, 'margaret-todd', 46, 82, 0.82);
  paintBunting(context, size.width, 7, 0);
  const letter = (
    text: string,
    y: number,
    font: Font,
    height: number,
    colour: string | CanvasGradient,
  ): void => {
    context.font = cssFont(font, height);
    context.textAlign = 'center';
    rimmedText(context, colour, text, [208, y], { colour: NAVY, width: 2 + height / 7 });
  };
  letter('Captain Adam’s Bar Harbor', 33, FONTS.chart, 15, CREAM);
  letter('Birthday', 51, FONTS.chart, 17, '#ffb3c0');
  letter(
    'Boat Race',
    86,
    FONTS.chartBold,
    41,
    fade(context, [0, 56, 0, 86], ['#fff6c0', GOLD, '#ff9d2b']),
  );
}
