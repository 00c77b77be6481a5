import type { VNode } from 'preact';
import type { Game, Option } from '#games/game';
import { Picture } from './art';
import { Icon } from './icon';
import './cards.css';

interface CardProps {
  game: Game;
  field: string;
  option: Option;
  onPick: () => void;
  /** Given for a card that is one of a radio group. */
  chosen?: boolean;
  /** Adds the blurb and the ratings. */
  full?: boolean;
  first?: boolean;
  /** For a locked card, the name of the feat that opens it. */
  openedBy?: string;
  /** For a card among which a player moves a cursor of their own. */
  hasCursor?: boolean;
  /** It has gained the focus, or the pointer has moved on it. */
  onVisit?: () => void;
}

export function Card(props: CardProps): VNode {
  const { game, field, option, onPick, chosen, full, first, openedBy, hasCursor, onVisit } = props;
  return (
    <button
      type="button"
      class="card"
      role={chosen === undefined ? undefined : 'radio'}
      aria-checked={chosen}
      data-first={first}
      data-locked={openedBy !== undefined}
      data-cursor={hasCursor}
      style={{ '--tag': option.tag?.colour }}
      onClick={onPick}
      onFocus={onVisit}
      onPointerMove={onVisit}
    >
      <Picture game={game} field={field} value={option.value} />
      <b>{option.name}</b>
      {chosen && <Icon name="check" />}
      {full && <small>{option.blurb}</small>}
      {full && <Ratings option={option} />}
      <Tag option={option} />
      {openedBy !== undefined && (
        <span class="card-lock">
          <Icon name="lock" />
          <span class="unseen">Locked. Earn</span> {openedBy}
        </span>
      )}
    </button>
  );
}

export function Tag({ option: { tag } }: { option: Option }): VNode | null {
  if (!tag) return null;
  return (
    <span class="tag" style={{ color: tag.colour }}>
      {tag.label}
    </span>
  );
}

export function Ratings({ option: { ratings } }: { option: Option }): VNode | null {
  if (!ratings) return null;
  return (
    <span class="ratings">
      {Object.entries(ratings).map(([name, share]) => (
        <span key={name} role="img" aria-label={`${name} ${Math.round(share * 5)} of 5`}>
          {name}
          <i style={{ '--filled': `${share * 100}%` }} />
        </span>
      ))}
    </span>
  );
}
