import type { VNode } from 'preact';
import type { Sprite } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { useCanvas } from '../../ui/use-canvas';

/** Enough for a button at 1080p. */
const SIDE_PIXELS = 96;

/** A sprite, fitted to a square. */
export function SpritePicture({ sprite }: { sprite: Sprite }): VNode {
  const element = useCanvas(
    (canvas) => {
      const side = Math.round(SIDE_PIXELS * Math.max(1, (devicePixelRatio * innerHeight) / 1080));
      Object.assign(canvas, { width: side, height: side });
      const scale = side / Math.max(sprite.width, sprite.height);
      stamp(contextOf(canvas, false), sprite, [side / 2, side / 2, scale]);
    },
    [sprite],
  );
  return <canvas ref={element} class="sprite-picture" aria-hidden="true" />;
}
