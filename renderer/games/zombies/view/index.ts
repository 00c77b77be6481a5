import type { Presentation } from '#stage/view';
import { FIELD } from '../rules/arena';
import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import { ALL_SOUNDS } from './audio/cues';
import { SONGS } from './audio/songs';
import { OUTRO_TICKS } from './endings';
import { paintMarquee, paintPicture } from './pictures';

import { story } from './story';
import { ZombiesView } from './view';

export const presentation: Presentation<World, GameEvent> = {
  screen: FIELD,
  outroTicks: OUTRO_TICKS,
  drawsPointer: true,
  sounds: ALL_SOUNDS,
  songs: SONGS,
  createView: (feedback) => new ZombiesView(feedback),
  story,
  paintMarquee,
  paintPicture,
};
