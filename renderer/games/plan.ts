import type { Mark } from '../../formats/run';
import { canonicalJson, hashOf } from '../engine/hash';
import { pick, seedRandom } from '../engine/random';
import type { Start } from '../engine/rules';
import type { Game } from './game';
import type { Picks } from './setup';
import { buildStart, defaultMode, hasMode } from './setup';

/** All that is known of a run before its first tick. It is plain data, and can cross to a worker. */
export interface Plan {
  game: string;
  mode: string;
  edition: number;
  start: Start;
  marks: Mark[];
  daily: string | null;
  variant: string | null;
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

/** The date alone decides the seed and the picks, so every copy of the app agrees with no network. */
export function dailyPlan(game: Game, date: string, endless = false): Plan {
  const seed = parseInt(hashOf(game.id, date).slice(0, 8), 16);
  const random = seedRandom(seed);
  const drawn = Object.fromEntries(
    game.setupFields
      .filter(({ key }) => key !== 'difficulty')
      .map(({ key, options }) => [key, pick(random, options).value]),
  );
  return {
    ...standardPlan(game, seed, { shared: drawn, players: [drawn] }, [endless]),
    daily: date,
  };
}

export function workshopPlan(plan: Plan, tuning: unknown, variant: string | null): Plan {
  return withMark({ ...plan, start: { ...plan.start, tuning }, variant, daily: null }, 'workshop');
}

export function withMark(plan: Plan, mark: Mark): Plan {
  return plan.marks.includes(mark) ? plan : { ...plan, marks: [...plan.marks, mark] };
}

/** Practice and workshop runs reach no board. */
export function mayRank({ marks }: { marks: readonly Mark[] }): boolean {
  return !marks.includes('practice') && !marks.includes('workshop');
}

export function hasStandardTuning(game: Game, { mode, edition, start }: Plan): boolean {
  if (!hasMode(game, mode)) return false;
  const standard = game.rules.modes[mode];
  return (
    standard.edition === edition && canonicalJson(standard.tuning) === canonicalJson(start.tuning)
  );
}

/** The same start for a new attempt, without the marks that the earlier attempt picked up. */
export function retryPlan(game: Game, plan: Plan, seed = plan.start.seed): Plan {
  const marks: Mark[] = [];
  if (plan.start.setup.players.some(({ endless }) => endless)) marks.push('assisted');
  if (plan.marks.includes('workshop') || !hasStandardTuning(game, plan)) marks.push('workshop');
  return { ...plan, marks, start: { ...plan.start, seed, revision: game.rules.revision } };
}
