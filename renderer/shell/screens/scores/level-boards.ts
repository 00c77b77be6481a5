import type { Game } from '#games/game';
import { levelKey, nameBoard } from '#runs/boards';
import { listLevels } from '../../state/levels';
import { arcade } from '../../state/store';

export interface LevelBoard {
  name: string;
  /** False once the level has been edited or deleted. */
  isHere: boolean;
}

/** By key. A level that is gone goes by the name that its best run knew it by. */
export async function nameLevelBoards(
  game: Game,
  keys: string[],
): Promise<Map<string, LevelBoard>> {
  const names = new Map((await listLevels(game)).map(({ name, data }) => [levelKey(data), name]));
  const named = keys.map(async (key): Promise<[string, LevelBoard]> => {
    const present = names.get(nameBoard(game, key).level ?? '');
    const name = present ?? (await arcade.readBoard(key)).runs.at(0)?.level?.name ?? 'A level';
    return [key, { name, isHere: present !== undefined }];
  });
  return new Map(await Promise.all(named));
}
