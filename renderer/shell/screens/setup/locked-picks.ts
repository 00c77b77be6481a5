import type { Game, Option } from '#games/game';
import type { Feat } from '#games/goals';
import { lockOn } from '../../state/locks';
import { notify } from '../../state/notices';
import type { Row } from './rows';

export type LockOf = (row: Pick<Row, 'field'>, option: Option) => Feat | null;

export function locksFor(game: Game, players: number): LockOf {
  return ({ field }, { value }) => lockOn(game, { field, value }, players);
}

/** A locked option says what opens it, since the showcase may have scrolled out of sight. */
export function pickUnlessLocked(
  option: Pick<Option, 'name'>,
  lock: Feat | null,
  pick: () => void,
): void {
  if (lock) notify(`The feat “${lock.name}” opens ${option.name}. ${lock.asks}`);
  else pick();
}
