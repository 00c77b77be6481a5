// What can be done with a level, from its card or from the editor.
import type { CarriedLevel } from '#formats/run';
import type { Game } from '#games/game';
import type { LevelKit } from '#games/levels';
import { boardOf, levelKey, nameBoard } from '#runs/boards';
import { levelPlan } from '#runs/levels';
import type { Plan } from '#runs/plan';
import type { Picks } from '#runs/setup';
import { freshSeed, startRun } from '../../session/flow';
import { saver } from '../../session/saving';
import { notify } from '../../state/notices';
import { endlessLives, ownRuns, withAssists } from '../../state/people';
import type { Route } from '../../state/routes';
import { open } from '../../state/routes';
import { arcade } from '../../state/store';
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

/** The player's best on the board that they would play for now, or else on another of the level's. */
async function ownRunOn(level: PlayableLevel): Promise<string | undefined> {
  const { game } = level;
  await saver.whenAllSent();
  const key = levelKey(level.data);
  const boards = (await arcade.listBoards(game.id)).filter((board) => {
    const { level: boardLevel, isCurrentEdition } = nameBoard(game, board);
    return boardLevel === key && isCurrentEdition;
  });
  for (const board of [boardOf(game, planOfLevel(level)) ?? [], boards].flat()) {
    const best = (await arcade.readBoard(board, ownRuns())).runs.at(0);
    if (best) return best.id;
  }
  return undefined;
}

/** A level travels in a run of it. */
export async function shareLevel(level: PlayableLevel, from: Route): Promise<void> {
  const run = await ownRunOn(level);
  if (run === undefined) {
    return open({
      name: 'confirm',
      question: 'Set the score to beat',
      detail: `You share “${level.name}” by sending your best run on it, as it is now. Play it once, and then choose Share.`,
      verb: 'Play',
      isHarmless: true,
      act: () => playLevel(level, from),
    });
  }
  if (await arcade.exportRun(run, level.name))
    notify(
      `Send that file. Whoever imports it gets “${level.name}”, and your score to beat.`,
      'good',
    );
}
