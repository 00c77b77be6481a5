import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { twistNamed, twistsOf } from '#runs/twists';
import { open } from '../../state/routes';
import { Icon } from '../../ui/icon';

interface TwistPickProps {
  game: Game;
  mode: string;
  seats: number;
  picked: string | undefined;
  onPick: (id: string | undefined) => void;
}

/** One line of the set-up screen, which leads to the twists. */
export function TwistPick({ game, mode, seats, picked, onPick }: TwistPickProps): VNode | null {
  if (twistsOf(game, mode).length === 0) return null;
  const twist = twistNamed(game, mode, picked);
  return (
    <button
      type="button"
      class="field twist-pick"
      onClick={() => open({ name: 'twists', game, seats, picked, onPick })}
    >
      <span class="field-label">Twist</span>
      <b>{twist?.name ?? 'None'}</b>
      <Icon name="next" />
    </button>
  );
}
