// What a calendar knows of someone's dailies. A run has a `daily` only if it began on that day.
import type { Mark, RunSummary } from './run';

export interface DailyDay {
  date: string;
  isWon: boolean;
  /** A board that they reached that day. */
  board: string | null;
}

/** With any other, it was not the player who played the day's game from its start. */
const COUNTED_MARKS: readonly Mark[] = ['assisted', 'xray'];

/** One entry for each date, won if any of its entries was. */
export function joinedDays(days: readonly DailyDay[]): Map<string, DailyDay> {
  const joined = new Map<string, DailyDay>();
  for (const { date, isWon, board } of days) {
    const known = joined.get(date);
    joined.set(date, {
      date,
      isWon: isWon || (known?.isWon ?? false),
      board: known?.board ?? board,
    });
  }
  return joined;
}

export function daysOf(runs: readonly RunSummary[], game: string): DailyDay[] {
  const days = runs.flatMap(({ daily, marks, result, board, ...run }) =>
    daily !== null && run.game === game && marks.every((mark) => COUNTED_MARKS.includes(mark))
      ? { date: daily, isWon: result.wonAt !== null, board }
      : [],
  );
  return [...joinedDays(days).values()];
}
