import type { Presentation } from '#stage/view';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { FIELD } from '../rules/world';
import { OUTRO_TICKS } from './ending';
import { paintMarquee, paintPicture } from './pictures/index';
import { SONGS } from './sound/music';
import { SOUNDS } from './sound/sounds';
import { story } from './story';
import { StrikerView } from './view';

export const presentation: Presentation<World, GameEvent> = {
  screen: FIELD,
  outroTicks: OUTRO_TICKS,
  drawsPointer: true,
  sounds: SOUNDS,
  songs: SONGS,
  createView: (feedback) => new StrikerView(feedback),
  story,
  paintMarquee,
  paintPicture,
};
