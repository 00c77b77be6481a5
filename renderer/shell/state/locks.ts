// What feats have still to open. Only the set-up screen's picks ask: nothing that draws by seed does.
import type { LastSetup } from '#formats/progress';
import type { Game } from '#games/game';
import type { Feat } from '#games/goals';
import { featsOf, standingIn } from '#runs/feats';
import type { Plan } from '#runs/plan';
import { withPaints } from '#runs/paints';
import type { PictureId } from '#stage/view';
import { current, progress, progressOf } from './belongings';
import { lineup } from './lineup';
import { settings } from './store';

/** The feat that would open a pick, or null if it is open. Those who play together share theirs. */
export function lockOn(game: Game, { field, value }: PictureId, seats = 1): Feat | null {
  if (settings.value.allPicksOpen) return null;
  const feat = featsOf(game).find(({ opens }) => opens?.[field] === value);
  if (!feat) return null;
  const people = [current.value, ...lineup.value.slice(0, seats)];
  return people.some((who) => standingIn(progressOf(who).feats, game, feat).isEarned) ? null : feat;
}

/** A pick may have been made with a partner who has left, or while everything was open. */
export function withoutLocked(game: Game, picks: LastSetup, seats: number): LastSetup {
  const open = (own: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(own).filter(([field, value]) => !lockOn(game, { field, value }, seats)),
    );
  return { ...picks, shared: open(picks.shared), players: picks.players.map(open) };
}

/** However a run was begun, each seat wears the paint that it last picked. */
export function withLastPaints(game: Game, plan: Plan): Plan {
  const { lastSetups } = progress.peek();
  const seats = plan.start.setup.players.length;
  const picks =
    game.id in lastSetups ? withoutLocked(game, lastSetups[game.id], seats).players : [];
  return withPaints(
    game,
    plan,
    picks.map(({ paint }) => paint),
  );
}
