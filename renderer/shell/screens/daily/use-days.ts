import type { DailyDay } from '#formats/dailies';
import { daysOf, joinedDays } from '#formats/dailies';
import type { Game } from '#games/game';
import { saver } from '../../session/saving';
import { isOwnUnfinished, ownRuns } from '../../state/people';
import { arcade, unfinished } from '../../state/store';
import { useLoaded } from '../../ui/hooks';

/** The dailies that the current player has begun, whether finished or not, by date. */
export function useDays(game: Game): Map<string, DailyDay> {
  const read = (): Promise<DailyDay[]> =>
    saver.whenAllSent().then(() => arcade.listDailies(game.id, ownRuns()));
  const finished = useLoaded('days', read, [game]) ?? [];
  return joinedDays([
    ...finished,
    ...daysOf(unfinished.value.map(({ run }) => run).filter(isOwnUnfinished), game.id),
  ]);
}
