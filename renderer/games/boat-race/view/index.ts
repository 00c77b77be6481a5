import type { Presentation } from '#stage/view';
import type { RaceEvent } from '../rules/events';
import type { World } from '../rules/world';
import { celebrate } from './birthday';
import { SCREEN } from './camera';
import { paintMarquee, paintPicture } from './pictures/index';
import { RaceView } from './race-view';
import { SOUNDS } from './sound/effects';
import { RACING_SOUNDS } from './sound/racing-effects';
import { TUNES } from './sound/tunes';
import { story } from './story';

export const presentation: Presentation<World, RaceEvent> = {
  screen: SCREEN,
  outroTicks: 170,
  sounds: { ...SOUNDS, ...RACING_SOUNDS },
  songs: TUNES,
  createView: (feedback) => new RaceView(feedback),
  celebrate,
  story,
  paintMarquee,
  paintPicture,
};
