import type { VNode } from 'preact';
import type { Game, Option } from '#games/game';
import { Icon } from '../../ui/icon';
import type { LockOf } from './locked-picks';
import { pickUnlessLocked } from './locked-picks';
import type { Row } from './rows';

interface PaintPickProps {
  game: Game;
  row: Row;
  lockOf: LockOf;
  onPick: (row: Row, option: Option) => void;
  onVisit: (row: Row, option: Option) => void;
}

/** Small swatches, since the showcase has the picture. They go above it, where its words cannot move them. */
export function PaintPick({ game, row, lockOf, onPick, onVisit }: PaintPickProps): VNode {
  return (
    <div class="paint-pick" role="radiogroup" aria-label={row.label}>
      <h2>{row.label}</h2>
      <div>
        {row.options.map((option) => {
          const job = game.paints?.find(({ id }) => id === option.value);
          const [locked, chosen] = [lockOf(row, option) !== null, option.value === row.value];
          return (
            <button
              key={option.value}
              type="button"
              class="swatch"
              role="radio"
              aria-label={locked ? `${option.name}, locked` : option.name}
              aria-checked={chosen}
              data-locked={locked}
              style={{ '--body': job?.body, '--trim': job?.trim }}
              onClick={() =>
                pickUnlessLocked(option, lockOf(row, option), () => onPick(row, option))
              }
              onFocus={() => onVisit(row, option)}
              onPointerMove={() => onVisit(row, option)}
            >
              {(locked || chosen) && <Icon name={locked ? 'lock' : 'check'} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
