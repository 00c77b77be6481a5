import { effect, signal, untracked } from '@preact/signals';
import type { LessonEntry } from '#games/game';
import { GAMES } from '#games/index';
import { notify } from './notices';
import type { Who } from './belongings';
import { current, noteProgress, progress, progressOf, saveProgress } from './belongings';
import { route } from './routes';
import { settings } from './store';

/** The titles of lessons that opened in play, which share one notice when it stops. */
const untold = signal<readonly string[]>([]);

effect(() => {
  const titles = untold.value;
  if (titles.length === 0 || route.value.name === 'playing') return;
  untold.value = [];
  const news =
    titles.length === 1 ? `Lesson unlocked: ${titles[0]}` : `${titles.length} lessons unlocked`;
  untracked(() => notify(news, 'good'));
});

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
export function addTally(
  shelf: string,
  tally: string,
  amount: number,
  people: readonly Who[] = [current.value],
): void {
  const locked = lessonsOn(shelf).filter((lesson) => !isUnlocked(shelf, lesson));
  const key = `${shelf}/${tally}`;
  for (const who of people) {
    const { tallies } = progressOf(who);
    noteProgress(
      { tallies: { ...tallies, [key]: (key in tallies ? tallies[key] : 0) + amount } },
      who,
    );
  }
  for (const lesson of locked.filter((entry) => isUnlocked(shelf, entry))) {
    untold.value = [...untold.peek(), lesson.title];
    saveTallies();
  }
}

export function saveTallies(): void {
  void saveProgress();
}
