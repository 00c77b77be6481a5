import type { LessonEntry } from '../games/game';

/** The lessons on the engine itself. */
export const ARCADE_LESSONS: readonly LessonEntry[] = [];
