import type { Game, LessonEntry } from '#games/game';
import { ARCADE_LESSONS, loadArcadeLessons } from '#lessons/index';
import type { Lesson } from '#stage/lesson';
import { shownGames } from '../../state/store';
import { findGame } from '#games/catalogue';
import { loadGameFonts } from '../../ui/art';

/** A game's lessons, or the engine's. */
export interface Shelf {
  id: string;
  name: string;
  colour: string;
  lessons: readonly LessonEntry[];
  loadLessons(): Promise<Record<string, Lesson>>;
}

const ENGINE: Shelf = {
  id: 'arcade',
  name: 'The engine',
  colour: '#ffd75e',
  lessons: ARCADE_LESSONS,
  loadLessons: loadArcadeLessons,
};

export function shownShelves(): Shelf[] {
  return [...shownGames.value.filter(({ lessons }) => lessons.length > 0), ENGINE];
}

export function findShelf(id: string): Shelf {
  return findGame(id) ?? ENGINE;
}

export function gameOf(shelf: Shelf): Game | undefined {
  return findGame(shelf.id);
}

export async function loadLesson(shelf: Shelf, id: string): Promise<Lesson> {
  const [lessons] = await Promise.all([shelf.loadLessons(), loadGameFonts()]);
  return lessons[id];
}
