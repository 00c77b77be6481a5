import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { standardPlan } from '#runs/plan';
import type { Picks } from '#runs/setup';
import { defaultMode, hasMode } from '#runs/setup';
import { freshSeed } from '../../session/flow';
import { progress, settings } from '../../state/store';
import type { LastSetup } from '#formats/progress';

export function lastPicks(game: Game): LastSetup {
  const { lastSetups } = progress.peek();
  const last = game.id in lastSetups ? lastSetups[game.id] : { mode: '', shared: {}, players: [] };
  return { ...last, mode: hasMode(game, last.mode) ? last.mode : defaultMode(game) };
}

export function planFor(game: Game, picks: Picks, players: number): Plan {
  const endless = settings.peek().assists.map((assists) => assists.endless);
  return standardPlan(game, freshSeed(), picks, endless.slice(0, players));
}

/** A new run for one player, with whatever the set-up screen showed last. */
export function lastPlan(game: Game, mode = lastPicks(game).mode): Plan {
  return planFor(game, { ...lastPicks(game), mode }, 1);
}
