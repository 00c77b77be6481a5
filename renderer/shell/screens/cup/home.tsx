import type { VNode } from 'preact';
import type { Table } from '#formats/cup';
import type { ReadyMade } from '#runs/cups/ready-made';
import { READY_MADE, roundsOf } from '#runs/cups/ready-made';
import { standingsOf } from '#runs/cups/standings';
import { turnsOf } from '#runs/cups/turns';
import { freshSeed } from '../../session/flow';
import type { Made } from '../../state/creations';
import { open } from '../../state/routes';
import { arcade, shownGames } from '../../state/store';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { counted } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { buildCup } from './builder';
import { Terms } from './round-card';
import { hasPodium, openPage, tables } from './tables';
import { METALS, Trophy } from './trophy';
import './home.css';

export function Home(): VNode {
  const kept = tables.items.value.toReversed();
  const actions = (
    <Button look="quiet" icon="import" onPress={() => arcade.chooseImport('files')}>
      Import a cup
    </Button>
  );
  const begin = (made: ReadyMade): void =>
    buildCup(made.name, roundsOf(made, shownGames.value, freshSeed));
  return (
    <Page title="Hold a cup" accent="var(--gold)" actions={actions} class="cup cup-home">
      <div class="cup-choices">
        {READY_MADE.map((made, place) => (
          <button
            key={made.name}
            type="button"
            class="cup-choice"
            style={{ '--accent': METALS[place % METALS.length] }}
            data-first={place === 0}
            onClick={() => begin(made)}
          >
            <Trophy style={place} />
            <b>{made.name}</b>
            <small>{made.blurb}</small>
            <Terms {...made} />
          </button>
        ))}
        <button type="button" class="cup-choice new" onClick={() => buildCup('My Cup', [])}>
          <Icon name="more" />
          <b>Your own</b>
          <small>Any games, modes and levels.</small>
        </button>
      </div>
      {kept.length === 0 ? (
        <p class="dim cup-note">
          Take turns at this computer, or send a cup to a whole class as one file.
        </p>
      ) : (
        <h2>Your cups</h2>
      )}
      <ol class="board">
        {kept.map((made, place) => (
          <KeptCup key={made.id} made={made} isLatest={place === 0} />
        ))}
      </ol>
    </Page>
  );
}

function KeptCup({ made, isLatest }: { made: Made<Table>; isLatest: boolean }): VNode {
  const { cup, entrants } = made.body;
  const turn = turnsOf(made.body).at(0);
  const askToDelete = (): void =>
    open({
      name: 'confirm',
      question: 'Delete this cup?',
      detail: `The table of “${cup.name}” goes for good. Its runs stay in History.`,
      verb: 'Delete',
      act: () => tables.delete(made.id),
    });
  return (
    <li>
      <button
        type="button"
        class="run-row"
        data-first={isLatest && turn !== undefined}
        onClick={() => openPage({ page: 'table', table: made.id })}
      >
        <bdi class="run-name">{cup.name}</bdi>
        <small>
          {counted(cup.rounds.length, 'round')} · {counted(entrants.length, 'player')}
        </small>
        <span class="cup-state">
          {turn ? (
            <>
              Round {turn.round + 1}: <bdi>{turn.entrant.name}</bdi> is next
            </>
          ) : (
            <Outcome table={made.body} />
          )}
        </span>
      </button>
      <Button look="quiet" icon="bin" label="Delete" onPress={askToDelete} />
    </li>
  );
}

function Outcome({ table }: { table: Table }): VNode {
  if (!hasPodium(table)) return <>{table.entrants.length > 0 ? 'All played' : 'Not yet played'}</>;
  const [{ entrant }, ...others] = standingsOf(table).filter(({ place }) => place === 1);
  return (
    <>
      <Icon name="crown" /> <Avatar picture={entrant.picture} /> <bdi>{entrant.name}</bdi>
      {others.length > 0 && ` and ${others.length} more`}
    </>
  );
}
