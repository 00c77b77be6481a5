import type { Presentation } from '#stage/view';
import type { RaceEvent, World } from '../rules/world';
import { SCREEN } from './camera';
import { paintMarquee, paintPicture } from './pictures/index';
import { RaceView } from './race-view';
import { SOUNDS } from './sound/effects';
import { SHANTY } from './sound/shanty';

export const presentation: Presentation<World, RaceEvent> = {
  screen: SCREEN,
  outroTicks: 170,
  sounds: SOUNDS,
  songs: { shanty: SHANTY },
  createView: (feedback) => new RaceView(feedback),
  paintMarquee,
  paintPicture,
};
