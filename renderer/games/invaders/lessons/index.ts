import type { Lesson } from '#stage/lesson';
import { bodiesLesson } from './bodies';
import { boxesLesson } from './boxes';
import { formationsLesson } from './formations';
import { marchLesson } from './march';

export const lessons: Record<string, Lesson> = {
  bodies: bodiesLesson,
  boxes: boxesLesson,
  march: marchLesson,
  formations: formationsLesson,
};
