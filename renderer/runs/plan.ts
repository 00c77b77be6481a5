import type { CarriedLevel, Mark } from '#formats/run';
import type { Start } from '#engine/rules';
import type { Game } from '#games/game';
import { isStandard, narrowed } from './content';
import type { Picks } from './setup';
import { buildStart, defaultMode } from './setup';

/** All that is known of a run before its first tick. It is plain data, and can cross to a worker. */
export interface Plan {
  game: string;
  mode: string;
  edition: number;
  start: Start;
  marks: Mark[];
  daily: string | null;
  variant: string | null;
  /** Unless it is marked `workshop`, its content is what this level builds. */
  level?: CarriedLevel;
}

/** `endless` has an entry for each player. */
export function standardPlan(
  game: Game,
  seed: number,
  picks: Picks = {},
  endless: readonly boolean[] = [false],
): Plan {
  const mode = picks.mode ?? defaultMode(game);
  return {
    game: game.id,
    mode,
    edition: game.rules.modes[mode].edition,
    start: buildStart(game, seed, picks, endless),
    marks: endless.includes(true) ? ['assisted'] : [],
    daily: null,
    variant: null,
  };
}

export function workshopPlan(
  game: Game,
  plan: Plan,
  content: unknown,
  variant: string | null,
): Plan {
  const start = { ...plan.start, content: narrowed(game, content, plan.start.setup) };
  return withMark({ ...plan, start, variant, daily: null }, 'workshop');
}

export function withMark(plan: Plan, mark: Mark): Plan {
  return plan.marks.includes(mark) ? plan : { ...plan, marks: [...plan.marks, mark] };
}

/** Practice, workshop and cup runs reach no board. */
export function mayRank({ marks }: { marks: readonly Mark[] }): boolean {
  return !marks.some((mark) => mark === 'practice' || mark === 'workshop' || mark === 'cup');
}

export function hasStandardContent(game: Game, { mode, edition, start }: Plan): boolean {
  return isStandard(game, mode, edition, start);
}

/** `endless` has an entry for each player. */
export function withEndless(plan: Plan, endless: readonly boolean[]): Plan {
  const { start } = plan;
  const players = start.setup.players.map((each, seat) => ({ ...each, endless: endless[seat] }));
  return { ...plan, start: { ...start, setup: { ...start.setup, players } } };
}

/** The same start for a new attempt, without the marks that the earlier attempt picked up. */
export function retryPlan(game: Game, plan: Plan): Plan {
  const marks: Mark[] = [];
  if (plan.start.setup.players.some(({ endless }) => endless)) marks.push('assisted');
  const hasBoard = plan.level !== undefined || hasStandardContent(game, plan);
  if (plan.marks.includes('workshop') || !hasBoard) marks.push('workshop');
  return { ...plan, marks };
}
