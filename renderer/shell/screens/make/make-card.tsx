import type { ComponentChildren, VNode } from 'preact';
import '../../ui/cards.css';

interface MakeCardProps {
  name: string;
  blurb: string;
  /** Its picture, at 16:9. */
  children: ComponentChildren;
  first?: boolean;
  onPick: () => unknown;
}

export function MakeCard({ name, blurb, children, first, onPick }: MakeCardProps): VNode {
  return (
    <button
      type="button"
      class="card make-card"
      aria-description={blurb}
      data-first={first}
      onClick={onPick}
    >
      <span class="make-picture" aria-hidden="true">
        {children}
      </span>
      <b>
        <bdi>{name}</bdi>
      </b>
      <small aria-hidden="true">{blurb}</small>
    </button>
  );
}
