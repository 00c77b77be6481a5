// The bay under a course. Like a race's, it is baked in tiles, and an edit repaints none of them.
import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import type { Painter } from '#stage/painter';
import { shape } from '#stage/shapes';
import { CHART } from '../rules/chart';
import { shore } from '../rules/shore';
import { paintDistantChart } from '../view/chart/overview';
import type { TileStyle } from '../view/chart/tiles';
import { Tiles } from '../view/chart/tiles';
import type { Light } from '../view/palette';
import { CREAM, NAVY } from '../view/palette';

/** Farther out than this, a race's tiles would be too many, and their trees too small to see. */
const WIDEST_CLOSE_VIEW = 4600;
const LEAST_CLOSE_PIXELS_PER_UNIT = 0.22;
/** A multiple of the distant woods' pattern, so that they meet without a seam. */
const DISTANT_TILE_PIXELS = 280;

export function isClose({ pixelsPerUnit }: Painter, view: Box): boolean {
  return view.width <= WIDEST_CLOSE_VIEW && pixelsPerUnit >= LEAST_CLOSE_PIXELS_PER_UNIT;
}

function distantStyle({ pixelsPerUnit: scale }: Painter): TileStyle {
  return {
    units: (DISTANT_TILE_PIXELS - 1) / scale,
    paint(context, box, light) {
      const { x, y } = middleOf(box);
      const size = { width: DISTANT_TILE_PIXELS, height: DISTANT_TILE_PIXELS };
      context.scale(1 / scale, 1 / scale);
      paintDistantChart(context, { x, y, scale }, light, size);
      context.scale(scale, scale);
      context.translate(-x, -y);
      for (const { ring, isRock } of shore().polygons)
        if (!isRock) shape(context, CREAM, ring, { colour: NAVY, width: 6 });
    },
  };
}

/** From far off the view is wider than the chart, and the land's cut ends would show. */
function drawMargins(painter: Painter, view: Box): void {
  if (view.width <= CHART.width && view.height <= CHART.height) return;
  painter.vector((context) => {
    context.beginPath();
    context.rect(view.x - 50, view.y - 50, view.width + 100, view.height + 100);
    context.rect(0, 0, CHART.width, CHART.height);
    context.fillStyle = NAVY;
    context.fill('evenodd');
  });
}

/** The distant tiles are few and quick, so they also stand in while the close ones are baked. */
export class Chart {
  private shown: { painter: Painter; close: Tiles; distant: Tiles } | null = null;

  draw(painter: Painter, light: Light, view: Box): void {
    if (this.shown?.painter !== painter || this.shown.close.light !== light) {
      this.shown?.close.free();
      this.shown?.distant.free();
      const distant = new Tiles(painter, light, distantStyle(painter));
      this.shown = { painter, close: new Tiles(painter, light), distant };
    }
    const { close, distant } = this.shown;
    if (isClose(painter, view)) {
      close.draw(view, () => distant.draw(view));
      close.bakeAhead([view]);
    } else distant.draw(view);
    distant.bakeAhead([view]);
    drawMargins(painter, view);
  }
}
