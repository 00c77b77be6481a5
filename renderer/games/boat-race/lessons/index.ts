import type { Lesson } from '#stage/lesson';
import { helmLesson } from './helm';
import { pointInPolygonLesson } from './point-in-polygon';
import { racingLineLesson } from './racing-line';

export const lessons: Record<string, Lesson> = {
  helm: helmLesson,
  'point-in-polygon': pointInPolygonLesson,
  'racing-line': racingLineLesson,
};
