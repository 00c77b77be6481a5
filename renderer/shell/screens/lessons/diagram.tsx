import type { VNode } from 'preact';
import type { Point } from '#engine/geometry';
import type { Figure } from '#stage/exercise';
import { DIAGRAM } from '#stage/exercise';
import { INK } from '#stage/xray';

const BARB = 5;

export function Diagram({ figures, label }: { figures: readonly Figure[]; label: string }): VNode {
  return (
    <svg
      class="diagram"
      viewBox={`0 0 ${DIAGRAM.width} ${DIAGRAM.height}`}
      role="img"
      aria-label={label}
    >
      {figures.map((figure, place) => (
        <g key={place} style={{ color: INK[figure.ink] }}>
          {partFor(figure)}
        </g>
      ))}
    </svg>
  );
}

function pointsOf(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

function partFor(figure: Figure): VNode {
  if ('box' in figure) return <rect {...figure.box} />;
  if ('circle' in figure)
    return <circle cx={figure.circle.x} cy={figure.circle.y} r={figure.circle.radius} />;
  if ('dot' in figure) return <circle class="solid" cx={figure.dot.x} cy={figure.dot.y} r={2.6} />;
  if ('polygon' in figure) return <polygon points={pointsOf(figure.polygon)} />;
  if ('line' in figure) return <polyline points={pointsOf(figure.line)} />;
  if ('text' in figure)
    return (
      <text x={figure.at.x} y={figure.at.y}>
        {figure.text}
      </text>
    );
  const [from, to] = figure.arrow;
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const barb = (turn: number): Point => ({
    x: to.x + Math.cos(back + turn) * BARB,
    y: to.y + Math.sin(back + turn) * BARB,
  });
  return <polyline points={pointsOf([from, to, barb(0.5), to, barb(-0.5)])} />;
}
