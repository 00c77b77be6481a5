import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sprite } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';

/** Enough for a button at 1080p. */
const SIDE_PIXELS = 96;

/** A sprite, fitted to a square. */
export function SpritePicture({ sprite }: { sprite: Sprite }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const side = Math.round(SIDE_PIXELS * Math.max(1, (devicePixelRatio * innerHeight) / 1080));
    const element = Object.assign(canvas.current as HTMLCanvasElement, {
      width: side,
      height: side,
    });
    const scale = side / Math.max(sprite.width, sprite.height);
    const paint = (): void => stamp(contextOf(element, false), sprite, [side / 2, side / 2, scale]);
    paint();
    element.addEventListener('contextrestored', paint);
    return () => element.removeEventListener('contextrestored', paint);
  }, [sprite]);
  return <canvas ref={canvas} class="sprite-picture" aria-hidden="true" />;
}
