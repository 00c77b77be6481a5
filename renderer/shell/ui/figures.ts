// The characters that players choose from, on a 48 by 48 grid.
import type { Picture } from '#formats/players';

export interface Figure {
  name: string;
  /** Painted in this order: a darker shade, the player's colour, cream, and then ink. */
  behind?: string;
  body: string;
  cream?: string;
  ink?: string;
  /** Lines of ink. */
  lines?: string;
}

export const COLOURS = [
  { name: 'Sky', value: '#5fd7ff' },
  { name: 'Gold', value: '#ffcb47' },
  { name: 'Pink', value: '#ff8ad1' },
  { name: 'Green', value: '#74ea86' },
  { name: 'Orange', value: '#ff8d54' },
  { name: 'Violet', value: '#b79bff' },
  { name: 'Red', value: '#ff6676' },
];

function disc(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${across * 2} 0a${across} ${down} 0 1 1 ${-across * 2} 0z`;
}

/** Two discs, `apart` from the middle on either side. */
function pair(apart: number, y: number, across: number, down = across): string {
  return disc(24 - apart, y, across, down) + disc(24 + apart, y, across, down);
}

export const FIGURES: Record<string, Figure> = {
  robot: {
    name: 'Robot',
    behind: 'M5 22h38v10H5zM23 8h2v7h-2z',
    body: `M14 14h20q5 0 5 5v17q0 5-5 5H14q-5 0-5-5V19q0-5 5-5z${disc(24, 7, 3)}`,
    cream: `${pair(7, 24, 4.5)}M16 32h16v5H16z`,
    ink: pair(7, 24, 2.2),
    lines: 'M21.3 32.5v4M26.7 32.5v4',
  },
  cat: {
    name: 'Cat',
    body: 'M8 7l11 7q5-1 10 0l11-7 1 20q0 14-17 14T7 27z',
    cream: `M11 12l5 3.5-4.5 3.5zM37 12l-5 3.5 4.5 3.5z${pair(3, 33, 4, 3.2)}`,
    ink: `${pair(8, 25, 2, 3.2)}M21.5 29h5L24 32z`,
    lines: 'M14 31l-5-1M14 34l-4 1.5M34 31l5-1M34 34l4 1.5',
  },
  ghost: {
    name: 'Ghost',
    behind: 'M12 23L3 20q0 10 9 11zM36 23l9-3q0 10-9 11z',
    body: 'M10 22q0-16 14-16t14 16q0 12-6 17-7 6-18 4 4-2 4-5-8-4-8-16z',
    cream: pair(9, 25, 2.4, 1.5),
    ink: pair(5.5, 19, 2.4, 3.4) + disc(24, 28, 3, 3.8),
  },
  frog: {
    name: 'Frog',
    body: disc(24, 29, 19, 12.5) + pair(10, 16, 7),
    cream: `${pair(10, 16, 4.6)}M13 38q11-5 22 0-11 7-22 0z`,
    ink: pair(9.4, 16.4, 2.4) + pair(2.4, 24, 0.8),
    lines: 'M12 28q12 9 24 0',
  },
  owl: {
    name: 'Owl',
    behind: pair(14, 31, 5, 10),
    body: 'M8 6l9 5q7-2 14 0l9-5-1 22q0 15-15 15T9 28z',
    cream: pair(7, 21, 6.8),
    ink: `${pair(6.5, 21, 3.1)}M21.5 26h5L24 32z`,
    lines: 'M15 34l2 2 2-2M29 34l2 2 2-2M22 37l2 2 2-2',
  },
  alien: {
    name: 'Alien',
    behind: 'M17 16l-5-9 2-1 5 9zM31 16l5-9-2-1-5 9z',
    body: `M8 24q0-12 16-12t16 12q0 10-10 17-6 4-12 0Q8 34 8 24z${pair(11, 7, 3)}`,
    cream: pair(9.5, 24, 4) + disc(24, 21, 4.4),
    ink: pair(9, 24.4, 2) + disc(24, 21.4, 2.2),
    lines: 'M19 33q5 5 10 0',
  },
  rabbit: {
    name: 'Rabbit',
    body: disc(24, 31, 14, 12) + pair(7, 14, 4.6, 11),
    cream: `${pair(7, 13, 1.8, 7)}M21.5 36h5v4.5h-5z`,
    ink: `${pair(6, 29, 2, 2.5)}M22 32h4l-2 2.5z`,
    lines: 'M19 35q3 2.5 5-.5 2 3 5 .5',
  },
  rocket: {
    name: 'Rocket',
    behind: 'M16 24l-8 9v8l10-5zM32 24l8 9v8l-10-5z',
    body: 'M24 3q13 11 7.5 33h-15Q11 14 24 3z',
    cream: `${disc(24, 19, 5.4)}M19.5 37.5h9Q28 43 24 46q-4-3-4.5-8.5z`,
    ink: disc(24, 19, 3.4),
    lines: 'M17 30h14',
  },
  bear: {
    name: 'Bear',
    behind: pair(13, 13, 6.4),
    body: disc(24, 26, 17, 15.5),
    cream: disc(24, 32, 7.5, 6.2) + pair(14, 11.5, 2.4),
    ink: pair(7.5, 23, 2.1) + disc(24, 29.6, 3, 2.1),
    lines: 'M24 31v2.5m-3 1q3 2 6 0',
  },
  octopus: {
    name: 'Octopus',
    behind: 'M14 27q-4 7-10 3 0 10 13 5zM34 27q4 7 10 3 0 10-13 5z',
    body: 'M10 20q0-14 14-14t14 14q0 7-4 11 0 7 5 9-7 5-11-4 0 7-4 8-4-1-4-8-4 9-11 4 5-2 5-9-4-4-4-11z',
    cream: pair(6, 21, 4) + disc(18, 11.5, 1.8) + disc(23, 10, 1.1),
    ink: pair(5.5, 21.5, 2.1),
    lines: 'M21 28q3 3 6 0',
  },
  fox: {
    name: 'Fox',
    body: 'M8 5l11 9h10l11-9 1 16 4 7-21 15L3 28l4-7z',
    cream: 'M3 28q13-3 21 11 8-14 21-11L24 43zM11 11l4 4-4 3zM37 11l-4 4 4 3z',
    ink: pair(7.5, 25, 2, 2.6) + disc(24, 39.5, 3, 2.4),
  },
  skull: {
    name: 'Skull',
    behind: 'M4 37l3-4 37-22-3-4zM4 11l3-4 37 30-3 4z',
    body: 'M9 22q0-15 15-15t15 15q0 8-7 11v6q0 2-2 2H18q-2 0-2-2v-6q-7-3-7-11z',
    cream: 'M18 35h12v5H18z',
    ink: `${pair(6.5, 22.5, 4.4, 4.8)}M24 27l2.4 4.5h-4.8z`,
    lines: 'M22 35.5v4M26 35.5v4',
  },
  whale: {
    name: 'Whale',
    behind: 'M38 25q-6-3-6-10 5 0 7 4 2-4 7-4 0 7-5 10z',
    body: 'M3 30q0-13 14-13 9 0 14 9 5 4 7-3h3q2 18-22 18Q3 41 3 30z',
    cream: 'M4 34q14 4 27 5-5 2-12 2Q7 41 4 34zM16 15q-1-5-7-6 6-4 8 2 2-6 8-2-6 1-7 6z',
    ink: disc(17, 27, 2.2),
    lines: 'M5 31q4 3 9 2',
  },
  crab: {
    name: 'Crab',
    behind:
      'M12 33l-8 4 1 2 9-3zM15 37l-6 6 2 1 7-5zM36 33l8 4-1 2-9-3zM33 37l6 6-2 1-7-5zM8 18l6 11 3-2-6-10zM40 18l-6 11-3-2 6-10z',
    body: `${disc(24, 31, 14, 9.5)}M7 6l2 8 5-6q4 11-5 12Q0 18 7 6zM41 6l-2 8-5-6q-4 11 5 12 9-2 2-14z`,
    cream: pair(5, 22, 4),
    ink: pair(4.6, 22.3, 2),
    lines: 'M19 32q5 5 10 0',
  },
  toadstool: {
    name: 'Toadstool',
    body: 'M4 24Q7 6 24 6t20 18q0 3-4 3H8q-4 0-4-3z',
    cream: `M16 27h16q4 16-8 16t-8-16z${disc(14, 19, 3)}${disc(24, 12, 2.4)}${disc(33, 19, 3.6)}${disc(23, 21, 1.6)}`,
    ink: pair(4, 33, 1.5, 1.9),
    lines: 'M22 37.5q2 2 4 0',
  },
  penguin: {
    name: 'Penguin',
    behind: `M11 24L3 36q6 1 9-3zM37 24l8 12q-6 1-9-3z${pair(6.5, 42.5, 5, 2.2)}`,
    body: 'M10 28Q10 5 24 5t14 23q0 14-14 14T10 28z',
    cream: 'M14 29q-1-16 5-16 4 0 5 4 1-4 5-4 6 0 5 16 0 11-10 11T14 29z',
    ink: `${pair(5, 20, 1.8, 2.2)}M20.5 24h7L24 28.5z`,
  },
};

/** What stands for a visitor, and for a figure that only a later version has. */
export const STRANGER: Figure = {
  name: 'Visitor',
  behind: 'M9 44q0-12 15-12t15 12z',
  body: disc(24, 20, 12),
  ink: pair(4.5, 19, 1.7, 2.1),
  lines: 'M20 25q4 3.5 8 0',
};

/** A picture that looks as little like those in use as it can. */
export function freshPicture(used: readonly Picture[]): Picture {
  const all = Object.keys(FIGURES).flatMap((figure) =>
    COLOURS.map((_, colour) => ({ figure, colour })),
  );
  const likeness = ({ figure, colour }: Picture): number =>
    used.reduce((sum, other) => {
      const [isShape, isColour] = [other.figure === figure, other.colour === colour];
      return sum + (isShape ? 100 : 0) + (isColour ? 1 : 0) + (isShape && isColour ? 1000 : 0);
    }, 0);
  return all.reduce((best, each) => (likeness(each) < likeness(best) ? each : best));
}
