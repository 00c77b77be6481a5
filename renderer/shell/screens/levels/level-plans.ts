import type { CarriedLevel } from '#formats/run';
import type { Game } from '#games/game';
import type { LevelKit } from '#games/levels';
import { levelPlan } from '#runs/levels';
import type { Plan } from '#runs/plan';
import type { Picks } from '#runs/setup';
import { freshSeed, startRun } from '../../session/flow';
import { endlessLives, withAssists } from '../../state/people';
import type { Route } from '../../state/routes';
import { lastPicks } from '../setup/last-plan';

export interface PlayableLevel extends CarriedLevel {
  game: Game;
  kit: LevelKit;
}

export function planOfLevel(
  level: PlayableLevel,
  picks: Picks = lastPicks(level.game),
  players = 1,
): Plan {
  const { game, kit } = level;
  return withAssists(game, levelPlan(game, kit, level, freshSeed(), picks, endlessLives(players)));
}

/** At once, with the game's last picks. */
export function playLevel(level: PlayableLevel, from: Route): Promise<void> {
  return startRun(planOfLevel(level), { from, ghost: 'best' });
}
