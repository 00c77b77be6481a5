import type { Painter } from '#stage/painter';
import type { Context } from '#stage/sprite';
import { INK, label } from '#stage/xray';
import { FIELD } from '../../rules/world';
import { backdropOf } from './backdrop';
import type { Sky } from './sky';
import { tintOf } from './sky';
import type { Star, StarLayer } from './stars';
import { NEBULA_SPEED, STAR_LAYERS, starsOf, starY } from './stars';

interface Placing {
  /** The top left corner of the farthest sheet. */
  x: number;
  y: number;
  scale: number;
  write?: typeof label;
}

/** How far a sheet is squeezed and tipped, to look as if seen from the side. */
const SQUEEZE = 0.3;
const TIP = 0.14;
const SHEET_GAP = 215;

/** The five layers of the sky as sheets of glass, pulled apart and still moving. */
export function drawLayerStack(
  painter: Painter,
  sky: Sky,
  { x, y, scale, write = label }: Placing,
  travelled: (star: Star) => number,
  sheets = STAR_LAYERS.length + 1,
): void {
  [null, ...STAR_LAYERS].slice(0, sheets).forEach((layer, depth) => {
    const left = x + depth * SHEET_GAP * scale;
    painter.vector((context) => {
      context.transform(scale * SQUEEZE, scale * TIP, 0, scale, left, y);
      if (layer) paintSheet(context, layer, travelled, scale);
      else
        context.drawImage(
          painter.imageOf(backdropOf(sky.scene, tintOf(sky))),
          0,
          0,
          FIELD.width,
          FIELD.height,
        );
      context.strokeStyle = INK.structure;
      context.lineWidth = 1.2 / scale;
      context.strokeRect(0, 0, FIELD.width, FIELD.height);
    });
    const at = {
      x: left + FIELD.width * SQUEEZE * scale * 0.6,
      y: y + FIELD.height * scale * 1.25 + 10,
    };
    write(painter, (layer?.name ?? 'Nebula').replace(/ stars|Cosmic /, '').toLowerCase(), at);
    write(
      painter,
      `${layer?.speed[1] ?? NEBULA_SPEED}`,
      { x: at.x, y: at.y + 8 + scale * 28 },
      INK.motion,
    );
  });
}

function paintSheet(
  context: Context,
  layer: StarLayer,
  travelled: (star: Star) => number,
  scale: number,
): void {
  const size = (0.7 + layer.radius[1] * 0.4) / Math.sqrt(scale * 0.3);
  context.fillStyle = 'rgba(10,30,60,.45)';
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  context.fillStyle = layer.look === 'glowing' ? '#00e6ff' : '#fff';
  for (const star of starsOf(layer)) {
    const y = starY(star, travelled(star));
    if (y > 0 && y < FIELD.height - size) context.fillRect(star.x, y, size / SQUEEZE, size);
  }
}
