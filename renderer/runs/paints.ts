import type { Game } from '#games/game';
import type { Plan } from './plan';

/** `paints` has an entry for each seat. One that names none of the game's is the usual colours. */
export function withPaints(game: Game, plan: Plan, paints: readonly (string | undefined)[]): Plan {
  const { start } = plan;
  const players = start.setup.players.map((player, seat) => {
    const dressed = { ...player, paint: game.paints?.find(({ id }) => id === paints[seat])?.id };
    if (dressed.paint === undefined) delete dressed.paint;
    return dressed;
  });
  return { ...plan, start: { ...start, setup: { ...start.setup, players } } };
}
