// The run that would start now, and so the board that it would join.
import type { LastSetup } from '#formats/progress';
import type { Game } from '#games/game';
import { dailyPlan } from '#runs/daily';
import type { Plan } from '#runs/plan';
import { standardPlan } from '#runs/plan';
import type { Picks } from '#runs/setup';
import { defaultMode, hasMode } from '#runs/setup';
import { freshSeed } from '../../session/flow';
import { endlessLives, withAssists } from '../../state/people';
import { withoutLocked } from '../../state/locks';
import { progress } from '../../state/belongings';

export function lastPicks(game: Game): LastSetup {
  const { lastSetups } = progress.peek();
  const last = game.id in lastSetups ? lastSetups[game.id] : { mode: '', shared: {}, players: [] };
  return { ...last, mode: hasMode(game, last.mode) ? last.mode : defaultMode(game) };
}

export function planFor(game: Game, picks: Picks, players: number): Plan {
  return withAssists(game, standardPlan(game, freshSeed(), picks, endlessLives(players)));
}

/** A new run with whatever the set-up screen showed last, for as many players as the mode seats. */
export function lastPlan(game: Game, mode = lastPicks(game).mode, players = 1): Plan {
  const seated = Math.min(players, game.rules.modes[mode].maxPlayers);
  return planFor(game, { ...withoutLocked(game, lastPicks(game), seated), mode }, seated);
}

export function dailyPlanFor(game: Game, date: string): Plan {
  return withAssists(game, dailyPlan(game, date, endlessLives(1)[0]));
}
