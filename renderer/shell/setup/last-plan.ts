import type { Game } from '../../games/game';
import type { Plan } from '../../games/plan';
import { standardPlan } from '../../games/plan';
import type { Picks } from '../../games/setup';
import { defaultMode, hasMode } from '../../games/setup';
import { freshSeed } from '../play/flow';
import { progress, settings } from '../state/store';
import type { LastSetup } from '../../../formats/progress';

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
