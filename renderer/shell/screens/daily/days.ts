// The calendar's arithmetic. A month is written 2027-01.
import { wrap } from '#engine/maths';
import { addDays } from '#runs/dates';

interface Streaks {
  /** Up to today or, while today is still to be played, up to yesterday. */
  current: number;
  best: number;
}

export function streaksOf(dates: Iterable<string>, today: string): Streaks {
  const lengths = new Map<string, number>();
  for (const date of [...dates].sort())
    lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  return {
    current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    best: Math.max(0, ...lengths.values()),
  };
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function monthBeside(month: string, way: -1 | 1): string {
  return monthOf(addDays(`${month}-15`, way * 30));
}

/** Six whole weeks that hold the month. `firstDay` is 1 for Monday, and 7 for Sunday. */
export function pageOf(month: string, firstDay: number): string[] {
  const first = `${month}-01`;
  const lead = wrap(new Date(first).getUTCDay() - firstDay, 7);
  return Array.from({ length: 42 }, (_, place) => addDays(first, place - lead));
}
