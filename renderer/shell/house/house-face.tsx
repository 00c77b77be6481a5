import type { VNode } from 'preact';
import { HOUSE_BOTS } from '#runs/house';
import '../ui/avatar.css';

/** In the order of `HOUSE_BOTS`, on a 48 by 48 grid. */
const FACES = [
  {
    colour: '#e0935f',
    behind: 'M23 12l4-6-3-2 1-2 6 3-5 7zM4 24h5v9H4zM39 24h5v9h-5z',
    head: 'M11 12h26l3 31H8z',
    eyes: 'M13 25a5 5 0 1 0 10 0 5 5 0 0 0-10 0M28 26a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
    mouth: 'M16 37l4-2 4 2 4-2 4 2',
  },
  {
    colour: '#7fe0b0',
    behind: 'M23 8h2v6h-2zM20 6a4 4 0 1 0 8 0 4 4 0 0 0-8 0M3 25h42v7H3z',
    head: 'M7 28a17 16 0 1 0 34 0 17 16 0 0 0-34 0',
    eyes: 'M13 25a4 4 0 1 0 8 0 4 4 0 0 0-8 0M27 25a4 4 0 1 0 8 0 4 4 0 0 0-8 0',
    mouth: 'M17 34q7 6 14 0',
  },
  {
    colour: '#82beff',
    behind: 'M19 13L11 4l2-2 11 10L35 2l2 2-8 9z',
    head: 'M10 12h28q6 0 6 6v19q0 6-6 6H10q-6 0-6-6V18q0-6 6-6',
    eyes: 'M11 20h9v9h-9zM28 20h9v9h-9z',
    mouth: 'M15 36h18M19 34v4M24 34v4M29 34v4',
  },
  {
    colour: '#d69bff',
    behind: 'M26 1l-9 9h6l-2 5 10-9h-6zM2 19l7 4v11l-7 4zM46 19l-7 4v11l7 4z',
    head: 'M14 13h20l7 9v13l-8 10H15L7 35V22z',
    eyes: 'M15 21h18a4.5 4.5 0 0 1 0 9H15a4.5 4.5 0 0 1 0-9',
    mouth: 'M19 37h10',
  },
  {
    colour: '#ffd75e',
    behind: 'M11 16L8 3l9 6 7-8 7 8 9-6-3 13z',
    head: 'M7 15h34v17L30 46H18L7 32z',
    eyes: 'M11 21l11 4v5l-11-2zM37 21l-11 4v5l11-2z',
    mouth: 'M19 37q6 3 11-1',
  },
];

export function HouseFace({ name }: { name: string }): VNode {
  const rung = HOUSE_BOTS.findIndex((bot) => bot.name === name);
  const { colour, behind, head, eyes, mouth } = FACES[Math.max(0, rung)];
  return (
    <svg class="avatar" viewBox="0 0 48 48" style={{ color: colour }} aria-hidden="true">
      <path class="avatar-behind" d={behind} />
      <path fill="currentColor" d={head} />
      <path class="avatar-ink" d={eyes} />
      <path class="avatar-lines" d={mouth} />
    </svg>
  );
}
