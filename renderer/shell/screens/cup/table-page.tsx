import type { VNode } from 'preact';
import type { Table } from '#formats/cup';
import type { Turn } from '#runs/cups/turns';
import { turnsOf } from '#runs/cups/turns';
import { gameNameOf } from '#runs/cups/words';
import { focusFirst } from '../../input/focus';
import { arcade } from '../../state/store';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { Podium } from './podium';
import { RoundCard } from './round-card';
import { exportTable, sendOut } from './sharing';
import { Overall, RoundScores } from './standings';
import { changeTable, hasPodium, openPage } from './tables';
import { Trophy } from './trophy';
import { TurnCard } from './turn-card';
import './table.css';

type Tab = 'overall' | 'refused' | number;

interface TableProps {
  table: Table;
}

export function TablePage({ table, showsRefused }: TableProps & { showsRefused: boolean }): VNode {
  const { cup, entrants, refused } = table;
  const turns = turnsOf(table);
  const actions = (
    <div class="row">
      <Button look="quiet" icon="more" onPress={() => openPage({ page: 'people', cup })}>
        Players
      </Button>
      <Button look="quiet" icon="export" onPress={() => sendOut(cup)}>
        Send out
      </Button>
      <Button look="quiet" icon="import" onPress={() => arcade.chooseImport('files')}>
        Collect
      </Button>
      {entrants.length > 0 && (
        <Button look="quiet" icon="calendar" onPress={() => exportTable(table)}>
          Spreadsheet
        </Button>
      )}
    </div>
  );
  return (
    <Page title={cup.name} accent="var(--gold)" actions={actions} class="cup cup-table">
      {turns.length > 0 ? <TurnCard {...{ table, turns }} /> : <NoTurn table={table} />}
      {entrants.length + refused.length > 0 ? (
        <Lists {...{ table, showsRefused }} turn={turns.at(0)} />
      ) : (
        <div class="round-cards cup-lists">
          {cup.rounds.map((round, at) => (
            <RoundCard key={at} round={round} at={at} />
          ))}
        </div>
      )}
    </Page>
  );
}

function NoTurn({ table }: TableProps): VNode {
  const [only] = table.entrants;
  const isAlone = table.entrants.length === 1 && only.is.kind !== 'hand-in';
  if (hasPodium(table)) {
    return (
      <div class="panel column no-turn">
        <Podium table={table} />
        <Button
          look="primary"
          icon="trophy"
          first
          onPress={() => openPage({ page: 'podium', table: table.cup.id })}
        >
          Podium
        </Button>
      </div>
    );
  }
  return (
    <div class="panel column no-turn">
      <Trophy />
      {isAlone && only.entries.some(({ best }) => best) ? (
        <>
          <p>That is every round. Save your best tries as one file, for whoever holds the cup.</p>
          <Button
            look="primary"
            icon="export"
            first
            onPress={() => openPage({ page: 'hand-in', table: table.cup.id, entrant: only.id })}
          >
            Hand in
          </Button>
        </>
      ) : (
        <>
          <Button
            look="primary"
            icon="play"
            first
            onPress={() => openPage({ page: 'people', cup: table.cup })}
          >
            Play here
          </Button>
          <p class="dim">Holding this cup? Drop the players’ hand-ins here, or choose Collect.</p>
        </>
      )}
    </div>
  );
}

/** It follows the cup until a tab is chosen: a round while it is played, the standings between. */
function Lists(props: TableProps & { turn?: Turn; showsRefused: boolean }): VNode {
  const { table, turn, showsRefused } = props;
  const { cup, entrants, refused } = table;
  const chosen = useKept<Tab | null>('tab', () => (showsRefused ? 'refused' : null));
  const isUnderWay =
    turn !== undefined && entrants.some(({ entries }) => entries[turn.round].tries > 0);
  const usual = entrants.length === 0 ? 'refused' : isUnderWay ? turn.round : 'overall';
  const tab = chosen.value ?? usual;
  const options: { value: Tab; name: string }[] = [
    { value: 'overall', name: 'Standings' },
    ...cup.rounds.map((_, value) => ({ value, name: `Round ${value + 1}` })),
    ...(refused.length > 0
      ? [{ value: 'refused' as const, name: `${refused.length} refused` }]
      : []),
  ];
  const played = turn && !isUnderWay && turn.round > 0 ? turn.round : undefined;
  const next = turn?.entrant.id;
  const clear = async (): Promise<void> => {
    chosen.value = null;
    await changeTable(table.cup.id, (now) => ({ ...now, refused: [] }));
    focusFirst();
  };
  return (
    <div class="column cup-lists">
      <Tabs label="List" value={tab} options={options} onChange={(each) => (chosen.value = each)} />
      <div class="panel column">
        {tab === 'overall' && <h2>{played ? `After round ${played}` : 'Points'}</h2>}
        {tab === 'overall' && <Overall {...{ table, next, played }} />}
        {typeof tab === 'number' && <h2>{gameNameOf(cup.rounds[tab])}</h2>}
        {typeof tab === 'number' && <RoundScores {...{ table, next }} at={tab} />}
        {tab === 'refused' && (
          <>
            <h2>Not in the table</h2>
            <ul class="cup-refused" tabIndex={0} data-scrolls aria-label="Refused files">
              {refused.map(({ name, cause }, place) => (
                <li key={place}>
                  <bdi>{name}</bdi>
                  <small>{cause}</small>
                </li>
              ))}
            </ul>
            <Button look="quiet" icon="bin" onPress={clear}>
              Clear this list
            </Button>
          </>
        )}
      </div>
    </div>
  );
}
