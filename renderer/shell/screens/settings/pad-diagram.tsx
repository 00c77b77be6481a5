import type { VNode } from 'preact';
import type { Binding } from '#engine/controls';

type Shape = [x: number, y: number, width: number, height: number];

/** Where each standard button is, by its number. */
const BUTTONS: Shape[] = [
  [150, 62, 11, 11],
  [161, 51, 11, 11],
  [139, 51, 11, 11],
  [150, 40, 11, 11],
  [52, 18, 32, 7],
  [148, 18, 32, 7],
  [52, 7, 22, 10],
  [148, 7, 22, 10],
  [88, 48, 12, 6],
  [112, 48, 12, 6],
  [76, 76, 20, 20],
  [124, 76, 20, 20],
  [50, 41, 9, 11],
  [50, 61, 9, 11],
  [40, 51, 11, 9],
  [60, 51, 11, 9],
];
const FIRST_STICK_CLICK = 10;
const STICK_THROW = 9;

function shapeOf(control: Binding): Shape {
  if (control.startsWith('Pad')) return BUTTONS[Number(control.slice(3))];
  const axis = Number(control[4]);
  const [x, y] = BUTTONS[FIRST_STICK_CLICK + Math.floor(axis / 2)];
  const push = control.endsWith('+') ? STICK_THROW : -STICK_THROW;
  return axis % 2 === 0 ? [x + push, y, 14, 14] : [x, y + push, 14, 14];
}

function Control({
  shape: [x, y, width, height],
  isLit,
}: {
  shape: Shape;
  isLit?: boolean;
}): VNode {
  const corner = width === height ? width / 2 : 2.5;
  return (
    <rect
      class={isLit ? 'lit' : ''}
      x={x - width / 2}
      y={y - height / 2}
      rx={corner}
      {...{ width, height }}
    />
  );
}

/** A gamepad, with one control lit. */
export function PadDiagram({ lit }: { lit: Binding }): VNode {
  return (
    <svg class="pad-diagram" viewBox="0 0 200 118" aria-hidden="true">
      <path d="M50 24h100c22 0 30 16 38 62 4 26-20 36-36 12-2-4-6-6-10-6H58c-4 0-8 2-10 6-16 24-40 14-36-12 8-46 16-62 38-62z" />
      {BUTTONS.map((shape, number) => (
        <Control key={number} shape={shape} />
      ))}
      <Control shape={shapeOf(lit)} isLit />
    </svg>
  );
}
