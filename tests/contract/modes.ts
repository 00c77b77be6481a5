import { botRun } from '#runs/autopilot';
import { GAMES } from '#games/index';
import { botAttempt, draftOf, packRun } from '#runs/writing';

/** Rows of `[game id, mode, game]`, for `describe.each`. */
export const MODES = GAMES.flatMap((game) =>
  Object.keys(game.rules.modes).map((mode) => [game.id, mode, game]),
);

export function botRunFile(game, plan, ticks, name = 'Bot') {
  return packRun(draftOf(game, plan, botRun(game, plan.start, ticks), botAttempt(plan, name)));
}
