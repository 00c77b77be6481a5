import type { Painter } from '#stage/painter';
import type { Context, Sprite } from '#stage/sprite';

const baked = new WeakMap<Painter, Map<string, { look: string; sprite: Sprite }>>();

/** Copies a painting that covers the whole window. Each `slot` keeps only its latest `look`. */
export function drawBackdrop(
  painter: Painter,
  slot: string,
  look: string,
  paint: (context: Context) => void,
): void {
  const { width, height } = painter;
  const slots = baked.get(painter) ?? new Map<string, { look: string; sprite: Sprite }>();
  let kept = slots.get(slot);
  if (kept?.look !== look) {
    if (kept) painter.forget(kept.sprite);
    kept = { look, sprite: { width, height, opaque: true, paint } };
    baked.set(painter, slots.set(slot, kept));
  }
  painter.blit(kept.sprite, width / 2, height / 2);
}
