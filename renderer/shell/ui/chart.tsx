import type { ComponentChildren, VNode } from 'preact';
import type { Point } from '#engine/geometry';
import './chart.css';

/** Charts are drawn in shares of their box, with (0, 0) at the bottom left, so they fit any box. */
export function pathThrough(points: readonly Point[]): string {
  return points.map(({ x, y }, place) => `${place === 0 ? 'M' : 'L'}${x} ${1 - y}`).join('');
}

/** Puts an element of the page at a point of the chart. */
export function placedAt({ x, y }: Point): Record<string, string> {
  return { left: `${x * 100}%`, bottom: `${y * 100}%` };
}

interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** The words at the ends of each axis. */
  up: [bottom: string, top: string];
  across: [left: string, right: string];
  /** The class of each line, and its path. */
  lines: Record<string, string>;
  children?: ComponentChildren;
}

export function Chart({ label, up, across, lines, children }: ChartProps): VNode {
  return (
    <div class="chart" role="img" aria-label={label}>
      <div class="chart-up">
        <small>{up[1]}</small>
        <small>{up[0]}</small>
      </div>
      <div class="chart-plot">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          <path class="chart-grid" d="M0 0H1M0 .25H1M0 .5H1M0 .75H1" />
          {Object.entries(lines).map(([look, path]) => (
            <path key={look} class={`chart-${look}`} d={path} />
          ))}
        </svg>
        {children}
      </div>
      <div class="chart-across">
        <small>{across[0]}</small>
        <small>{across[1]}</small>
      </div>
    </div>
  );
}
