import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { continueRun } from '../../session/stored-runs';
import { isOwnUnfinished } from '../../state/people';
import { open } from '../../state/routes';
import { unfinished } from '../../state/store';
import { Button } from '../../ui/button';

/** Nothing if the player has no unfinished run of the game. With several, it opens the list of them. */
export function ContinueButton({ game, look }: { game: Game; look?: 'primary' }): VNode | null {
  const runs = unfinished.value.filter(({ run }) => run.game === game.id && isOwnUnfinished(run));
  if (runs.length === 0) return null;
  const press = (): void =>
    runs.length === 1 ? continueRun(runs[0].run) : open({ name: 'unfinished', game });
  return (
    <Button look={look} icon="clock" onPress={press}>
      Continue
    </Button>
  );
}
