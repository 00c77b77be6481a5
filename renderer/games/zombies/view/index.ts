import type { Presentation } from '#stage/view';
import { FIELD } from '../rules/arena';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { LONG_NIGHT } from './music';
import { paintMarquee, paintPicture } from './pictures';
import { SOUNDS } from './sounds';
import { OUTRO_TICKS } from './titles';
import { ZombiesView } from './view';

export const presentation: Presentation<World, GameEvent> = {
  screen: FIELD,
  outroTicks: OUTRO_TICKS,
  drawsPointer: true,
  sounds: SOUNDS,
  songs: { longNight: LONG_NIGHT },
  createView: (feedback) => new ZombiesView(feedback),
  paintMarquee,
  paintPicture,
};
