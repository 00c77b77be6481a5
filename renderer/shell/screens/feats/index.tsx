import type { VNode } from 'preact';
import type { Game } from '#games/game';
import type { FeatStanding } from '#runs/feats';
import { featsOf, lampOf, standingIn } from '#runs/feats';
import { current, hasPlayers, isVisiting, progress } from '../../state/belongings';
import { nameOfPerson } from '../../state/people';
import type { RouteNamed } from '../../state/routes';
import { shownGames } from '../../state/store';
import { Tabs } from '../../ui/fields';
import { formatDate } from '../../ui/format';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { FeatBadge, FeatProgress, openedBy } from './feat-parts';
import './feats.css';

const MOST_NAMED = 3;

export function Feats({ route }: { route: RouteNamed<'feats'> }): VNode {
  const games = shownGames.value.filter(({ goals }) => goals);
  const chosen = useKept('game', () =>
    route.game.goals ? route.game : (games.at(0) ?? route.game),
  );
  const game = chosen.value;
  const standings = featsOf(game).map((feat) => standingIn(progress.value.feats, game, feat));
  const lamps = standings.filter(({ feat }) => lampOf(feat));
  const feats = standings.filter(({ feat }) => !lampOf(feat));
  const tabs = (
    <Tabs
      label="Game"
      value={game}
      options={games.map((each) => ({ value: each, name: each.name }))}
      onChange={(other) => (chosen.value = other)}
      first
    />
  );
  const tally = (
    <p class="feats-tally">
      {isVisiting.value ? (
        'A visitor’s feats last for the visit. '
      ) : (
        <bdi>{hasPlayers.value && `${nameOfPerson(current.value)}: `}</bdi>
      )}
      <b>
        {feats.filter(({ isEarned }) => isEarned).length} of {feats.length} feats
      </b>
    </p>
  );
  const cards = (list: FeatStanding[]): VNode[] =>
    list.map((standing) => (
      <FeatCard key={`${game.id}/${standing.feat.id}`} game={game} standing={standing} />
    ));
  return (
    <Page title="Feats" accent={game.colour} aside={tabs} actions={tally} class="feats">
      <ul class="feat-cards feat-lamps" aria-label="Marks on the cabinet">
        {cards(lamps)}
      </ul>
      <p class="feats-rule">
        These three light up on the cabinet, in any run without a twist. The feats below count in
        the daily too.
      </p>
      <ul class="feat-cards" aria-label="Feats">
        {cards(feats)}
      </ul>
    </Page>
  );
}

/** It takes the focus only so that keys and pads can scroll to it. */
function FeatCard({ game, standing }: { game: Game; standing: FeatStanding }): VNode {
  const { feat, record, isEarned, isAssisted } = standing;
  const opened = openedBy(game, feat).join(', ');
  const left = isEarned ? '' : leftToFind(standing);
  return (
    <li class="feat-card" tabIndex={0} data-earned={isEarned}>
      <FeatBadge game={game} {...standing} />
      <div>
        <h3>
          <span>{feat.name}</span>
          {isEarned ? (
            <span class="feat-date">
              <Icon name="check" /> {record.earned ? formatDate(record.earned.date) : 'Earned'}
            </span>
          ) : (
            <FeatProgress {...standing} />
          )}
        </h3>
        <p>
          {feat.asks} {left && <em>{left}</em>}
        </p>
        <p class="feat-notes">
          {opened && (
            <span>
              <Icon name={isEarned ? 'unlock' : 'lock'} /> {isEarned ? 'Opened' : 'Opens'} {opened}
            </span>
          )}
          {isAssisted && <span class="tag">Assisted: repeat it unaided</span>}
        </p>
      </div>
    </li>
  );
}

/** Only for a collection that has been begun, and that needs everything in it. */
function leftToFind({ feat, record, amount }: FeatStanding): string {
  const { among = [], needs } = feat.measure;
  if (amount === 0 || needs !== among.length) return '';
  const names = among.filter(({ id }) => !record.any.found.includes(id)).map(({ name }) => name);
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return `Left: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`;
}
