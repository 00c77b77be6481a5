import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '#engine/geometry';
import type { Game } from '#games/game';
import { loadFonts } from '#stage/font-loading';
import type { Context } from '#stage/sprite';
import { contextOf, memoise } from '#stage/sprite';
import type { PictureId, Presentation } from '#stage/view';
import { MARQUEE, PICTURE } from '#stage/view';

/** Art and the lobby's lights wait for this, so that they do not hold up the first frame of the app. */
const lobbyShown = new Promise((resolve) => {
  const observer = new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve(undefined);
  });
  observer.observe({ type: 'paint', buffered: true });
  // A window that opens hidden reports no paint.
  setTimeout(resolve, 1000);
});

void lobbyShown.then(() => (document.documentElement.dataset.lit = 'true'));

/** The menus' own typefaces load at once, and the games' wait their turn. */
void loadFonts(['ui', 'uiBold', 'neon']);
export const fontsLoaded = lobbyShown.then(() => loadFonts());

export const presentationOf = memoise(async (game: Game): Promise<Presentation> => {
  const [presentation] = await Promise.all([game.loadPresentation(), fontsLoaded]);
  return presentation;
});

type Paint = (presentation: Presentation, context: Context, pixelsPerUnit: number) => void;

/** Painted at the size that it is shown, and again only if it grows. */
function Art(props: { game: Game; size: Size; name: string; paint: Paint }): VNode {
  const { game, size, name, paint } = props;
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    let paintedWidth = 0;
    const repaint = async (width: number): Promise<void> => {
      await lobbyShown;
      const presentation = await presentationOf(game);
      // A task for each picture, so that a screenful of them never holds up a press.
      await new Promise((resolve) => setTimeout(resolve));
      if (width !== paintedWidth) return;
      const pixelsPerUnit = width / size.width;
      Object.assign(canvas, { width, height: Math.round(size.height * pixelsPerUnit) });
      const context = contextOf(canvas, false);
      context.scale(pixelsPerUnit, pixelsPerUnit);
      paint(presentation, context, pixelsPerUnit);
    };
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const width = Math.round(contentRect.width * devicePixelRatio);
      if (width > paintedWidth) void repaint((paintedWidth = width));
    });
    canvas.addEventListener('contextrestored', () => void repaint(paintedWidth));
    observer.observe(canvas);
    return () => {
      paintedWidth = -1;
      observer.disconnect();
      // Gives the pixels back now, without waiting for the collector.
      canvas.width = 0;
    };
  }, [game, name]);
  return (
    <canvas
      key={`${game.id}/${name}`}
      ref={element}
      class="art"
      style={{ aspectRatio: `${size.width} / ${size.height}` }}
      aria-hidden="true"
    />
  );
}

export function Marquee({ game }: { game: Game }): VNode {
  const paint: Paint = (art, context, scale) => art.paintMarquee(context, MARQUEE, scale);
  return <Art game={game} size={MARQUEE} name="marquee" paint={paint} />;
}

export function Picture({ game, field, value }: PictureId & { game: Game }): VNode {
  const paint: Paint = (art, context, scale) =>
    art.paintPicture(context, { field, value }, PICTURE, scale);
  return <Art game={game} size={PICTURE} name={`${field}=${value}`} paint={paint} />;
}
