import type { VNode } from 'preact';
import { standingIn } from '#runs/feats';
import { defaultMode } from '#runs/setup';
import { progress } from '../../state/belongings';
import { lockOn } from '../../state/locks';
import type { RouteNamed } from '../../state/routes';
import { back } from '../../state/routes';
import { Picture } from '../../ui/art';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { FeatProgress } from '../feats/feat-parts';
import { pickUnlessLocked } from '../setup/locked-picks';
import '../../ui/cards.css';
import './twists.css';

export function Twists({ route }: { route: RouteNamed<'twists'> }): VNode {
  const { game, seats, picked, onPick } = route;
  const none = {
    id: undefined,
    name: 'None',
    blurb: 'The usual game, on the usual board.',
    picture: { field: 'mode', value: defaultMode(game) },
  };
  const aside = <small>Each has a board of its own. Any may come up in the daily.</small>;
  return (
    <Page title="Twists" accent={game.colour} aside={aside} class="twists">
      <div class="twist-cards" role="radiogroup" aria-label="Twist">
        {[none, ...(game.twists ?? [])].map(({ id, name, blurb, picture }) => {
          const lock = id === undefined ? null : lockOn(game, { field: 'twist', value: id }, seats);
          const pick = (): void => {
            onPick(id);
            back();
          };
          return (
            <button
              key={name}
              type="button"
              class="card"
              role="radio"
              aria-checked={id === picked}
              data-first={id === picked}
              onClick={() => pickUnlessLocked({ name }, lock, pick)}
            >
              <Picture game={game} {...picture} />
              <b>{name}</b>
              {id === picked && <Icon name="check" />}
              <small>{blurb}</small>
              {lock && (
                <span class="twist-lock">
                  <Icon name="lock" />
                  <span class="unseen">Locked. To open it:</span> {lock.asks}
                  <FeatProgress {...standingIn(progress.value.feats, game, lock)} />
                </span>
              )}
            </button>
          );
        })}
      </div>
    </Page>
  );
}
