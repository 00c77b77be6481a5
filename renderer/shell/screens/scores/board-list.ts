// Which boards the Scores screen lists, and which it opens on.
import type { Game } from '#games/game';
import { boardOf, nameBoard, seatsIn } from '#runs/boards';
import { saver } from '../../session/saving';
import { arcade } from '../../state/store';
import { today } from '../../ui/format';
import { lastPlan } from '../setup/last-plan';
import type { LevelBoard } from './level-boards';

export interface BoardGroup {
  /** A group with a title is folded away until it is asked for. */
  title: string | null;
  keys: string[];
  levels: Map<string, LevelBoard>;
}

export interface BoardList {
  game: Game;
  /** The board that the next run would join, for as many players as the last run had. */
  next: string | null;
  groups: BoardGroup[];
}

/** Every board with a score, and each mode's next board even if it is empty. */
export async function listBoards(game: Game): Promise<BoardList> {
  await saver.whenAllSent();
  const [stored, latest] = await Promise.all([
    arcade.listBoards(game.id),
    arcade.listRuns(0, game.id),
  ]);
  const lastRun = latest.runs.find(({ origin, board }) => origin === 'local' && board !== null);
  const players = lastRun ? seatsIn(lastRun.setup) : 1;
  const nextIn = (mode?: string): string | null => boardOf(game, lastPlan(game, mode, players));
  const upcoming = Object.keys(game.rules.modes).flatMap((mode) => nextIn(mode) ?? []);
  const groups = await grouped(game, [...new Set([...upcoming, ...stored])]);
  return { game, next: nextIn(), groups };
}

export async function grouped(game: Game, keys: string[]): Promise<BoardGroup[]> {
  const ofLevels = keys.filter((key) => nameBoard(game, key).level !== null);
  const levels =
    ofLevels.length > 0
      ? await (await import('./level-boards')).nameLevelBoards(game, ofLevels)
      : new Map<string, LevelBoard>();
  const modes = Object.keys(game.rules.modes);
  const boards = keys
    .toSorted()
    .map((key) => ({ key, mode: modes.indexOf(key.split('/')[1]), ...nameBoard(game, key) }))
    .sort((a, b) => (b.daily ?? '9999').localeCompare(a.daily ?? '9999') || a.mode - b.mode);
  const titleOf = ({ key, daily, isCurrentEdition }: (typeof boards)[number]): string | null => {
    if (daily !== null) return daily === today() && isCurrentEdition ? null : 'Past dailies';
    if (levels.has(key) && isCurrentEdition)
      return levels.get(key)?.isHere ? 'Levels' : 'Changed or deleted levels';
    return isCurrentEdition ? null : 'Earlier editions';
  };
  return [null, 'Levels', 'Past dailies', 'Changed or deleted levels', 'Earlier editions']
    .map((title) => ({
      title,
      levels,
      keys: boards.filter((board) => titleOf(board) === title).map(({ key }) => key),
    }))
    .filter(({ keys }) => keys.length > 0);
}
