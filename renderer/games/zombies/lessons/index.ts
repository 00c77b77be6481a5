import type { Lesson } from '../../../stage/lesson';

export const lessons: Record<string, Lesson> = {};
