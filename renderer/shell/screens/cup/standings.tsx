import type { ComponentChildren, VNode } from 'preact';
import type { Best, Entrant, Table } from '#formats/cup';
import { standingsOf } from '#runs/cups/standings';
import { detailInWords, helpIn, scoreInWords } from '#runs/cups/words';
import { watchRun } from '../../session/stored-runs';
import { Avatar } from '../../ui/avatar';
import { Icon } from '../../ui/icon';
import { accentOf } from './round-card';
import { openPage } from './tables';
import './standings.css';

/** A family's rows read from the couch, and a class's go in two columns. */
function crowdOf({ entrants: { length } }: Table): string {
  return length > 12 ? 'many' : length > 6 ? 'some' : 'few';
}

interface ListProps {
  table: Table;
  /** The id of whoever's turn it is. */
  next?: string;
}

export function HelpTags({ tries }: { tries: readonly (Pick<Best, 'marks'> | null)[] }): VNode {
  return (
    <>
      {helpIn(tries).map((help) => (
        <span key={help} class="tag">
          {help}
        </span>
      ))}
    </>
  );
}

interface RowProps {
  entrant: Entrant;
  place?: number;
  isNext: boolean;
  tries: readonly (Best | null)[];
  onPress: () => unknown;
  children: ComponentChildren;
}

function Row({ entrant, place, isNext, tries, onPress, children }: RowProps): VNode {
  return (
    <li>
      <button type="button" class="run-row" aria-current={isNext} onClick={onPress}>
        <span class="cup-place" data-place={place}>
          {place ?? '–'}
        </span>
        <span class="cup-who">
          <Avatar picture={entrant.picture} /> <bdi>{entrant.name}</bdi> <HelpTags tries={tries} />
        </span>
        {children}
      </button>
    </li>
  );
}

/** `played` is how many rounds have just been completed, to show who rose and fell in the last. */
export function Overall({ table, next, played }: ListProps & { played?: number }): VNode {
  const before = played !== undefined && played > 1 ? standingsOf(table, played - 1) : [];
  return (
    <ol class="cup-rows" data-crowd={crowdOf(table)} aria-label="Standings">
      {standingsOf(table).map(({ entrant, place, points, rounds }) => {
        const rise = (before.find((row) => row.entrant === entrant)?.place ?? place) - place;
        return (
          <Row
            key={entrant.id}
            entrant={entrant}
            place={points > 0 ? place : undefined}
            isNext={entrant.id === next}
            tries={entrant.entries.map(({ best }) => best)}
            onPress={() => openPage({ page: 'person', table: table.cup.id, entrant: entrant.id })}
          >
            {rise !== 0 && (
              <small class="cup-rise" data-up={rise > 0}>
                <Icon name={rise > 0 ? '↑' : '↓'} />
                <span class="unseen">{rise > 0 ? 'Up' : 'Down'}</span>
                {Math.abs(rise)}
              </small>
            )}
            <span class="cup-chips">
              {rounds.map((own, at) => (
                <i key={at} style={accentOf(table.cup.rounds[at])} data-won={own?.place === 1}>
                  {own?.points ?? '·'}
                </i>
              ))}
            </span>
            <b class="cup-points">{points}</b>
          </Row>
        );
      })}
    </ol>
  );
}

/** A row with a score opens its replay. */
export function RoundScores({ table, next, at }: ListProps & { at: number }): VNode {
  const round = table.cup.rounds[at];
  const rows = standingsOf(table)
    .map(({ entrant, rounds }) => ({ entrant, own: rounds[at] }))
    .sort((a, b) => (b.own?.points ?? 0) - (a.own?.points ?? 0));
  return (
    <ol class="cup-rows" data-crowd={crowdOf(table)} aria-label={`Round ${at + 1}`}>
      {rows.map(({ entrant, own }) => {
        const { best, hasPassed, tries } = entrant.entries[at];
        const excuse = tries > 0 ? 'No score' : hasPassed ? 'Skipped' : '';
        const openPerson = (): void =>
          openPage({ page: 'person', table: table.cup.id, entrant: entrant.id });
        return (
          <Row
            key={entrant.id}
            entrant={entrant}
            place={own?.place}
            isNext={entrant.id === next}
            tries={[best]}
            onPress={best ? () => watchRun(best.run) : openPerson}
          >
            <small class="cup-detail">{best && detailInWords(round, best)}</small>
            {best ? <b class="cup-score">{scoreInWords(round, best)}</b> : <small>{excuse}</small>}
            <small class="cup-gain">{own && `+${own.points}`}</small>
          </Row>
        );
      })}
    </ol>
  );
}
