import type { VNode } from 'preact';
import { clamp } from '#engine/maths';
import type { Game, Option } from '#games/game';
import { Card } from '../../ui/cards';
import { seatColour } from '../../ui/seat-badge';
import type { LockOf } from './locked-picks';
import { pickUnlessLocked } from './locked-picks';
import type { Row } from './rows';
import { cardsIn, linesOf } from './rows';

const COLUMNS = { least: 4, most: 8 };

interface PickRowsProps {
  game: Game;
  rows: readonly Row[];
  /** How many have taken seats. */
  seated: number;
  lockOf: LockOf;
  onPick: (row: Row, option: Option) => void;
  onVisit: (row: Row, option: Option) => void;
}

export function PickRows({ game, rows, seated, lockOf, onPick, onVisit }: PickRowsProps): VNode {
  const lines = linesOf(rows);
  const columns = clamp(Math.max(...lines.map(cardsIn)), COLUMNS.least, COLUMNS.most);
  const tagged = (row: Row, option: Option): Option => {
    const seats = row.field === 'mode' ? game.rules.modes[option.value].maxPlayers : seated;
    const label = seats > 1 ? `${seats} players` : '1 player';
    return seats < seated ? { ...option, tag: { label, colour: 'var(--bad)' } } : option;
  };
  const accentOf = ({ player }: Row): string | undefined =>
    seated > 1 && player !== undefined ? seatColour(game, player) : undefined;
  return (
    <div class="setup-rows" style={{ '--lines': lines.length, '--columns': columns }}>
      {lines.map((line) => (
        <div key={line[0].label} class="setup-line" style={{ '--accent': accentOf(line[0]) }}>
          {line.map((row) => (
            <div key={row.label} class="setup-row" role="radiogroup" aria-label={row.label}>
              <h2>{row.label}</h2>
              <div class="setup-cards">
                {row.options.map((option) => (
                  <Card
                    key={option.value}
                    game={game}
                    field={row.field}
                    option={tagged(row, option)}
                    chosen={option.value === row.value}
                    openedBy={lockOf(row, option)?.name}
                    onPick={() =>
                      pickUnlessLocked(option, lockOf(row, option), () => onPick(row, option))
                    }
                    onVisit={() => onVisit(row, option)}
                  />
                ))}
              </div>
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
