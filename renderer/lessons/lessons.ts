import type { Lesson } from '#stage/lesson';
import { betweenTicks } from './between-ticks/lesson';
import { fixedTick } from './fixed-tick/lesson';
import { replays } from './replays/lesson';

export const lessons: Record<string, Lesson> = {
  'fixed-tick': fixedTick,
  'between-ticks': betweenTicks,
  replays,
};
