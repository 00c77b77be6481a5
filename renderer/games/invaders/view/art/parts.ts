// What hangs from a giant's hull. `beat` is 0 or 1, for the two frames.
import type { Pixels } from '../pixels';
import type { Form } from './moulding';
import { blob, block, limb, moulded, plate, several } from './moulding';

function framesOf(width: number, height: number, forms: (beat: number) => Form[]): () => Pixels[] {
  return () => [0, 1].map((beat) => moulded(width, height, forms(beat)));
}

export const PARTS = {
  core: framesOf(35, 29, (beat) => [
    ...several(3, (fang) =>
      plate('metal', fang * 6 - 2, 6, fang * 6 + 3, 6, fang * 6, 15 - fang * 2),
    ),
    blob('metal', 0, -1, 17, 12.5),
    blob('body', 0, -1, 13.5, 9.5),
    blob('light', 0, -1, 6.5 + beat, 6 + beat),
    blob('hole', 0, -1, 1.2, 4 - beat),
  ]),
  turret: framesOf(21, 21, (beat) => [
    block('dark', 4, 0, 3, 8 + beat),
    block('dark', -1, 0, 3, 11 - beat),
    block('accent', -1, 8 - beat, 3, 2),
    blob('body', 0, -4, 9.6, 7.4),
    block('hole', -1, -4, 7, 2),
    block('accent', beat * 2 - 1, -4, 3, 2),
  ]),
  emitter: framesOf(21, 21, (beat) => [
    plate('accent', -1, -2, 4, -2, 3, 5, 0, 11, -1, 11),
    limb('body', [2.4, 1], 7, -5, 8.5, 2, 6 - beat, 8),
    plate('body', -1, -10, 10, -10, 8, -3, -1, -2),
    blob('light', 0, -6, 1.4 + beat),
  ]),
  hive: framesOf(21, 21, (beat) => [
    blob('dark', 0, 6, 5, 4.4),
    blob('body', 0, 1, 8.4, 4.6),
    blob('body', 0, -5, 9.8, 5),
    blob('accent', 5, -5, 1.6),
    blob('accent', 0, -6, 1.6),
    blob('accent', 3, 2, 1.4),
    blob('hole', 0, 8, 1 + beat, 1.2),
  ]),
  dynamo: framesOf(21, 21, (beat) => [
    ...several(3, (coil) => block('body', 5, coil * 5 - 6, 5, 3)),
    block('body', -1, -10, 8, 3),
    block('body', -1, 8, 8, 3),
    blob('accent', 0, 0, 6, 7),
    blob('light', 0, 0, 2 + beat * 1.5, 3 + beat * 1.5),
  ]),
};
