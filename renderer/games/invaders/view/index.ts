import type { Presentation } from '#stage/view';
import type { Event } from '../rules/events';
import type { World } from '../rules/world';
import { OUTRO_TICKS } from './ending';
import { paintMarquee, paintPicture } from './pictures';
import { SONGS } from './sound/songs';
import { SOUNDS } from './sound/sounds';
import { story } from './story';
import { createView } from './view';

export const presentation: Presentation<World, Event> = {
  screen: { width: 400, height: 300, fillsWindow: true },
  outroTicks: OUTRO_TICKS,
  sounds: SOUNDS,
  songs: SONGS,
  createView,
  story,
  paintMarquee,
  paintPicture,
};
