import type { VNode } from 'preact';
import type { Lamp } from '#games/goals';
import './lamp.css';

/** A star, a flame and a cut gem, on a 24 by 24 grid. */
const SHAPES: Record<Lamp, string> = {
  won: 'M12 3.2l2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z',
  hard: 'M12.5 2.8c.3 4.7 6 6.6 6 11.7a6.5 6.5 0 0 1-13 0c0-2.4 1-4 2.3-5.3.3 1.5.9 2.3 1.8 2.7-.3-3.6.6-6.8 2.9-9.1z',
  mastered: 'M7.5 5h9L21 10l-9 10.5L3 10zM3 10h18M9.5 5l-1.2 5L12 20.5 15.7 10l-1.2-5',
};

interface LampProps {
  lamp: Lamp;
  isLit: boolean;
  /** It is lit, inside a broken rim. */
  isAssisted?: boolean;
}

/** As wide as its font size. */
export function LampLight({ lamp, isLit, isAssisted }: LampProps): VNode {
  return (
    <svg
      class="lamp-light"
      data-lamp={lamp}
      viewBox="-4 -4 32 32"
      data-lit={isLit}
      data-assisted={isAssisted}
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="15" pathLength="24" />
      <path d={SHAPES[lamp]} />
    </svg>
  );
}
