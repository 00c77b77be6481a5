// A try in words, for the screens and the spreadsheet alike.
import type { Best, Round } from '#formats/cup';
import type { Mark } from '#formats/run';
import { findGame } from '#games/catalogue';

const SHOWN_MARKS: Partial<Record<Mark, string>> = {
  assisted: 'Assisted',
  xray: 'X-ray',
  bot: 'Bot',
};

export function scoreInWords({ game }: Round, { result, rank }: Omit<Best, 'run'>): string {
  if (result.rank === null) return `${(Math.floor(rank[1] * 1000) / 10).toFixed(1)}% of the way`;
  return findGame(game)?.formatScore(result.score) ?? String(result.score);
}

export function detailInWords({ game }: Round, { result }: Pick<Best, 'result'>): string {
  return findGame(game)?.describe(result.stats) ?? '';
}

/** The help that any of these tries had. */
export function helpIn(tries: readonly (Pick<Best, 'marks'> | null)[]): string[] {
  const marks = new Set(tries.flatMap((each) => each?.marks ?? []));
  return [...marks].flatMap((mark) => SHOWN_MARKS[mark] ?? []);
}

export function gameNameOf({ game }: Round): string {
  return findGame(game)?.name ?? game;
}
