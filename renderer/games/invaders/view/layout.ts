import type { Box, Size } from '#engine/geometry';
import { Painter } from '#stage/painter';
import { memoise } from '#stage/sprite';

/** The narrowest that a side panel may be, as a share of the playfield's width. */
const MIN_SIDE_SHARE = 1 / 6;
/** A HUD pixel for every this many of the window's height gives letters 28 px tall at 1080p. */
const HUD_ROWS = 270;
/** The HUD needs this many of its own pixels across a side panel, and down the window. */
const HUD_ROOM: Size = { width: 50, height: 130 };

/** Where the playfield sits in the window, in device pixels. */
export interface Layout extends Box {
  /** Device pixels to one of the field's. In the cabinet it is whole, unless the window is too small. */
  scale: number;
}

/** The largest whole scale that fits, so that every pixel of the art is the same square. */
export function crispScale(fit: number): number {
  return fit < 1 ? fit : Math.floor(fit);
}

/** An open field gives up whole pixels to fill the window. */
export function layOut(pixels: Size, field: Size & { isOpen: boolean }): Layout {
  const widthWithSides = field.width * (1 + 2 * MIN_SIDE_SHARE);
  const fit = Math.min(pixels.height / field.height, pixels.width / Math.round(widthWithSides));
  const filling = Math.min(pixels.height / field.height, pixels.width / field.width);
  const scale = field.isOpen ? filling : crispScale(fit);
  const [width, height] = [field.width * scale, field.height * scale];
  const [x, y] = [pixels.width - width, pixels.height - height].map((gap) => Math.floor(gap / 2));
  return { x, y, width, height, scale };
}

export function hudScale(pixels: Size, layout: Layout, textScale: number): number {
  const room = Math.min(layout.x / HUD_ROOM.width, pixels.height / HUD_ROOM.height);
  if (room < 1) return Math.max(room, 0.1);
  return Math.min(
    Math.floor(room),
    Math.max(1, Math.round((pixels.height / HUD_ROWS) * textScale)),
  );
}

const rescaled = new WeakMap<Painter, (scale: number) => Painter>();

/** A painter on the same canvas with a scale of our choosing. It lives as long as the first. */
export function painterAt(base: Painter, scale: number): Painter {
  const make =
    rescaled.get(base) ??
    memoise((each: number) => {
      const made = new Painter(base.context, base.pixels, each);
      base.whenDisposed(() => made.dispose());
      return made;
    });
  rescaled.set(base, make);
  const painter = make(scale);
  painter.setCamera(0, 0);
  return painter;
}

/** A painter whose (0, 0) is the playfield's corner. */
export function fieldPainter(base: Painter, { x, y, scale }: Layout): Painter {
  const painter = painterAt(base, scale);
  painter.setCamera(-x / scale, -y / scale);
  return painter;
}
