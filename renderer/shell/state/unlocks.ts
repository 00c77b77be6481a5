import type { LessonEntry } from '#games/game';
import { GAMES } from '#games/index';
import { notify } from './notices';
import { changeProgress, progress, settings } from './store';

function lessonsOn(shelf: string): readonly LessonEntry[] {
  return GAMES.find(({ id }) => id === shelf)?.lessons ?? [];
}

export function tallyFor(shelf: string, { unlock }: LessonEntry): number {
  return unlock ? (progress.value.tallies[`${shelf}/${unlock.tally}`] ?? 0) : 0;
}

export function isUnlocked(shelf: string, lesson: LessonEntry): boolean {
  return settings.value.allLessonsOpen || tallyFor(shelf, lesson) >= (lesson.unlock?.at ?? 0);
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
