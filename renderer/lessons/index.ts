// Loaded at start-up, so it holds only what the menus need. The lessons come on demand.
import type { LessonEntry } from '#games/game';
import type { Lesson } from '#stage/lesson';

/** The one lesson that comes in steps, and so has a screen of its own. */
export const OWN_GAME = 'own-game';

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
  {
    id: OWN_GAME,
    title: 'Your own game',
    blurb: 'From an empty canvas to a game that you can keep.',
    unlock: { tally: 'runs', at: 5, hint: 'Finish 5 runs' },
  },
];

export async function loadArcadeLessons(): Promise<Record<string, Lesson>> {
  return (await import('./lessons')).lessons;
}
