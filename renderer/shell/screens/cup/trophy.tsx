import type { VNode } from 'preact';

export const METALS = ['#ffd75e', '#6ee7ff', '#6dffb8', '#ff8fd0'];

/** A star, a bolt, a heart and a crown. */
const EMBLEMS = [
  'M50 18l4.4 9.6 10.4 1.2-7.7 7.1 2.1 10.3-9.2-5.2-9.2 5.2 2.1-10.3-7.7-7.1 10.4-1.2z',
  'M54 17L39 36h9l-3 14 16-20h-9.5z',
  'M50 47C28 33 40 15 50 26c10-11 22 7 0 21',
  'M38 43l-3-19 9 7 6-11 6 11 9-7-3 19z',
];
const BOWL = 'M26 9h48v20c0 17-9 27-19 30v11h-10V59C35 56 26 46 26 29z';

/** It takes the accent colour. */
export function Trophy({ style = 0 }: { style?: number }): VNode {
  return (
    <svg class="trophy" viewBox="0 0 100 100" aria-hidden="true">
      <path class="trophy-handles" d="M27 17H12c0 17 6 25 20 28M73 17h15c0 17-6 25-20 28" />
      <path d={BOWL} />
      <path class="trophy-shade" d="M64 9h10v20c0 17-9 27-19 30v11h-4V58c9-5 13-15 13-29z" />
      <path class="trophy-shine" d="M30 14h4v15c0 7 1 13 5 19-6-4-9-11-9-19z" />
      <rect x="22" y="5" width="56" height="7" rx="3" />
      <path d="M36 77q2-8 14-8t14 8z" />
      <rect class="trophy-base" x="28" y="77" width="44" height="17" rx="3" />
      <rect x="39" y="82" width="22" height="7" rx="1.5" />
      <path class="trophy-emblem" d={EMBLEMS[style % EMBLEMS.length]} />
    </svg>
  );
}
