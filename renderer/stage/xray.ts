// One visual language for every game's X-ray and lessons.
import type { Box, Circle, Point } from '#engine/geometry';
import type { Grid } from '#engine/grid';
import { TAU } from '#engine/trig';
import { FONTS } from './fonts';
import { veil } from './overlays';
import type { Painter } from './painter';
import type { Context } from './sprite';

export const INK = {
  /** The player, and whatever is on their side. */
  friend: '#5dffb0',
  foe: '#ff6b8b',
  /** Velocities and forces. */
  motion: '#ffd75e',
  /** Grids, fields and walls. */
  structure: '#5ec8ff',
  label: '#ffffff',
};

/** Sizes follow the canvas, so that lines and labels look alike whatever a game's field units. */
function hairline(painter: Painter): number {
  return painter.height / 720;
}

/** Dims the game so that the machinery stands out. Call it first. */
export function dimForXray(painter: Painter): void {
  veil(painter, 'rgba(2,10,24,0.55)');
}

/** Strokes all that `trace` adds as one path, which is far cheaper than a stroke for each shape. */
export function sketch(
  painter: Painter,
  ink: string,
  trace: (pen: Pen) => void,
  weight = 1.5,
): void {
  painter.vector((context) => {
    context.beginPath();
    trace(new Pen(context, hairline(painter) * 8));
    context.strokeStyle = ink;
    context.lineWidth = hairline(painter) * weight;
    context.stroke();
  });
}

export function label(
  painter: Painter,
  text: string,
  at: Point,
  ink = INK.label,
  align: CanvasTextAlign = 'center',
): void {
  const size = hairline(painter) * 15;
  painter.text(text, at.x, at.y, {
    font: FONTS.mono,
    size,
    colour: ink,
    align,
    outline: '#020a18',
  });
}

/** A grid's lines, with each cell lit by how much it holds. */
export function drawGrid(painter: Painter, grid: Grid): void {
  const { columns, rows, cellSize } = grid;
  painter.vector((context) => {
    context.fillStyle = INK.structure;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const held = grid.countIn(column, row);
        if (held === 0) continue;
        context.globalAlpha = Math.min(0.45, 0.1 + held * 0.06);
        context.fillRect(column * cellSize, row * cellSize, cellSize, cellSize);
      }
    }
    const thickness = 1 / painter.pixelsPerUnit;
    context.globalAlpha = 0.25;
    for (let column = 0; column <= columns; column++)
      context.fillRect(column * cellSize, 0, thickness, rows * cellSize);
    for (let row = 0; row <= rows; row++)
      context.fillRect(0, row * cellSize, columns * cellSize, thickness);
  });
}

export class Pen {
  constructor(
    private readonly context: Context,
    private readonly arrowhead: number,
  ) {}

  circle({ x, y, radius }: Circle): void {
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, TAU);
  }

  box({ x, y, width, height }: Box): void {
    this.context.rect(x, y, width, height);
  }

  line(from: Point, to: Point): void {
    this.context.moveTo(from.x, from.y);
    this.context.lineTo(to.x, to.y);
  }

  arrow(from: Point, dx: number, dy: number): void {
    const tip = { x: from.x + dx, y: from.y + dy };
    const heading = Math.atan2(dy, dx);
    const barb = Math.min(this.arrowhead, Math.hypot(dx, dy) / 2);
    this.line(from, tip);
    for (const side of [heading - 0.5, heading + 0.5]) {
      this.line(tip, { x: tip.x - Math.cos(side) * barb, y: tip.y - Math.sin(side) * barb });
    }
  }
}
