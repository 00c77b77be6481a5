import { ARCADE_LESSONS } from '#lessons/index';
import type { LessonEntry } from '#games/game';
import { GAMES } from '#games/index';
import { notify } from './notices';
import { changeProgress, progress, settings } from './store';

/** The shelf of lessons that belong to no one game. Its tallies are `runs` and `replays`. */
export const ARCADE_SHELF = 'arcade';

function lessonsOn(shelf: string): readonly LessonEntry[] {
  return shelf === ARCADE_SHELF
    ? ARCADE_LESSONS
    : (GAMES.find(({ id }) => id === shelf)?.lessons ?? []);
}

export function tallyFor(shelf: string, { unlock }: LessonEntry): number {
  return progress.value.tallies[`${shelf}/${unlock.tally}`] ?? 0;
}

export function isUnlocked(shelf: string, lesson: LessonEntry): boolean {
  return settings.value.allLessonsOpen || tallyFor(shelf, lesson) >= lesson.unlock.at;
}

/** Saved only when it opens a lesson, since this is called in play: `saveTallies` does the rest. */
export function addTally(shelf: string, tally: string, amount: number): void {
  const locked = lessonsOn(shelf).filter((lesson) => !isUnlocked(shelf, lesson));
  const key = `${shelf}/${tally}`;
  const { tallies } = progress.value;
  const total = (key in tallies ? tallies[key] : 0) + amount;
  progress.value = { ...progress.value, tallies: { ...tallies, [key]: total } };
  for (const lesson of locked.filter((entry) => isUnlocked(shelf, entry))) {
    notify(`Lesson unlocked: ${lesson.title}`, 'good');
    saveTallies();
  }
}

export function saveTallies(): void {
  changeProgress({});
}
