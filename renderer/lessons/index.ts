import type { LessonEntry } from '#games/game';
import type { Lesson } from '#stage/lesson';

/** The lessons on the engine itself. */
export const ARCADE_LESSONS: readonly LessonEntry[] = [
  {
    id: 'fixed-tick',
    title: 'The fixed tick',
    blurb: 'Why the game runs at one speed on every screen.',
  },
  {
    id: 'between-ticks',
    title: 'Between the ticks',
    blurb: 'Smooth pictures, pausing, sleeping and taking turns.',
  },
  {
    id: 'replays',
    title: 'A replay is only inputs',
    blurb: 'Press the same buttons, and the same things happen.',
  },
];

export async function loadArcadeLessons(): Promise<Record<string, Lesson>> {
  return (await import('./lessons')).lessons;
}
