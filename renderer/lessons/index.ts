// Loaded at start-up, so it holds only what the menus need. The lessons come on demand.
import type { LessonEntry } from '../games/game';
import type { Lesson } from '../stage/lesson';

/** The lessons on the engine itself. */
export const ARCADE_LESSONS: readonly LessonEntry[] = [
  {
    id: 'fixed-tick',
    title: 'The fixed tick',
    blurb: 'Why the game runs at one speed on every screen.',
    unlock: { tally: 'runs', at: 1, hint: 'Finish a run of any game' },
  },
  {
    id: 'between-ticks',
    title: 'Between the ticks',
    blurb: 'Smooth pictures, pausing, sleeping and taking turns.',
    unlock: { tally: 'runs', at: 3, hint: 'Finish 3 runs' },
  },
  {
    id: 'replays',
    title: 'A replay is only inputs',
    blurb: 'Press the same buttons, and the same things happen.',
    unlock: { tally: 'replays', at: 1, hint: 'Watch a replay' },
  },
];

export async function loadArcadeLessons(): Promise<Record<string, Lesson>> {
  return (await import('./lessons')).lessons;
}
