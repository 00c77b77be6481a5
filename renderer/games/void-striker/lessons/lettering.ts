import { labelsIn } from '#stage/lesson-labels';
import { FONTS } from '#stage/fonts';
import type { Lettering } from '../view/xray';

export const caption = labelsIn(
  { font: FONTS.mono, colour: '#fff', align: 'center', outline: '#020a18' },
  540 / 21,
);

/** A scene has only half of the screen, so it is marked more boldly than the X-ray. */
export const BOLD: Lettering = { weight: 3.5, write: caption };
