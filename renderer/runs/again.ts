// The plan for another attempt: what it keeps of the last one, and what is decided afresh.
import type { Started } from '#formats/unfinished';
import type { Game } from '#games/game';
import { dailyPlan } from './daily';
import type { Plan } from './plan';
import { retryPlan, standardPlan, withEndless } from './plan';
import { picksOf } from './setup';

/** How things stand as the new attempt begins. */
export interface Now {
  seed: number;
  today: string;
  /** For each seat. */
  endless: readonly boolean[];
}

/** The same seed, picks and content. Only today's daily can still reach a daily board. */
export function rematchPlan(game: Game, played: Plan, now: Omit<Now, 'seed'>): Plan {
  const daily = played.daily === now.today ? played.daily : null;
  // An earlier edition's board was played without the fixes that came later, and still is.
  const isCurrent = played.edition === game.rules.modes[played.mode].edition;
  const start = isCurrent ? { ...played.start, revision: game.rules.revision } : played.start;
  return retryPlan(game, withEndless({ ...played, daily, start }, now.endless));
}

export function nextPlan(game: Game, played: Plan, started: Started, now: Now): Plan {
  const { marks, mode, start, daily } = played;
  if (marks.includes('practice')) {
    // Practice goes back to the moment that was taken over, and what led there cannot change.
    const plan = started.fromTick > 0 ? retryPlan(game, played) : rematchPlan(game, played, now);
    return { ...plan, marks: [...plan.marks, 'practice'] };
  }
  if (started.keepsSeed || marks.includes('workshop')) return rematchPlan(game, played, now);
  if (played.level)
    return rematchPlan(game, { ...played, start: { ...start, seed: now.seed } }, now);
  if (daily !== null) return dailyPlan(game, now.today, now.endless[0]);
  return standardPlan(game, now.seed, picksOf(mode, start.setup), now.endless);
}
