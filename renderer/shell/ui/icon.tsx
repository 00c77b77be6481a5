import type { VNode } from 'preact';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  back: 'M14 5l-7 7 7 7',
  next: 'M10 5l7 7-7 7',
  '↑': 'M12 20V4M5 11l7-7 7 7',
  '↓': 'M12 4v16M5 13l7 7 7-7',
  '←': 'M20 12H4M11 5l-7 7 7 7',
  '→': 'M4 12h16M13 5l7 7-7 7',
  less: 'M5 12h14',
  more: 'M5 12h14M12 5v14',
  play: 'M7 4.5v15l12.5-7.5z',
  pause: 'M8 5v14M16 5v14',
  stop: 'M6 6h12v12H6z',
  stepBack: 'M6 5v14M18 6l-8 6 8 6z',
  stepOn: 'M18 5v14M6 6l8 6-8 6z',
  restart: 'M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4 9M4 4v5h5',
  undo: 'M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  robot: 'M4.5 8.5h15V20h-15zM12 8.5V4M9 13v2M15 13v2M2 13v2.5M22 13v2.5',
  trophy:
    'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 3.8 5.3M17 6h3.5c0 3.5-1.5 5-3.8 5.3M12 15v5M8 20h8',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20',
  sliders: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5',
  gear: 'M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M11 15h2',
  clock: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2',
  info: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 11v5M12 7.8v.2',
  power: 'M12 3.5V11M7 6.3a7.5 7.5 0 1 0 10 0',
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10',
  lock: 'M5.5 11h13v9h-13zM8 11V8a4 4 0 0 1 8 0v3',
  unlock: 'M5.5 11h13v9h-13zM8 11V7a4 4 0 0 1 7.7-1.5',
  medal:
    'M12 10a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8.5 11L5 3.5h4.5L12 9l2.5-5.5H19L15.5 11M12 15.4v.2',
  check: 'M4.5 12.5l5 5 10-11',
  close: 'M6 6l12 12M18 6L6 18',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  crown: 'M4 18.5L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11.5z',
  import: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M4 16v4h16v-4',
  export: 'M12 15V4M7.5 8.5L12 4l4.5 4.5M4 16v4h16v-4',
  eye: 'M2.5 12c2.5-4.5 5.7-6.5 9.5-6.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5s-7-2-9.5-6.5M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  pad: 'M7 7h10c3 0 4.5 5 4.5 8.5 0 3-3 3.5-5.5-.5H8c-2.5 4-5.5 3.5-5.5.5C2.5 12 4 7 7 7M6.5 11h3M8 9.5v3M16 11v.2',
  keys: 'M2.5 6.5h19v11h-19zM6.5 10h.2M10 10h.2M14 10h.2M17.5 10h.2M8 14h8',
  flag: 'M5 21V4M5 5h14l-3 4 3 4H5',
  folder: 'M3 5.5h6.5l2 2.5H21v11H3z',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  touch:
    'M9 13V5a1.7 1.7 0 0 1 3.4 0v5.5l5 1.2c1.2.3 1.8 1.3 1.6 2.5L18 21h-8l-5-6c-1-1.5 1-3 2.2-1.8L9 15',
  mouse: 'M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 6.5v4',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  circle: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14',
  triangle: 'M12 4.5l7.5 13h-15z',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  cake: 'M4 20v-8h16v8zM4 15c3 2.5 5-2 8 0s5 2 8 0M8 12V9M12 12V8M16 12V9M8 6v.2M12 5v.2M16 6v.2',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  heart: 'M12 20C-2 11 6 0 12 8c6-8 14 3 0 12',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
