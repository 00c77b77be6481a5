import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import type { Size } from '#engine/geometry';
import type { Game } from '#games/game';
import { loadFonts } from '#stage/font-loading';
import type { Context } from '#stage/sprite';
import { contextOf, memoise } from '#stage/sprite';
import type { PictureId, Presentation } from '#stage/view';
import { MARQUEE, PICTURE } from '#stage/view';
import { afterFirstPaint, nextTask } from '../speed-tricks';
import { settings } from '../state/store';
import { useCanvas } from './use-canvas';

let gameFonts: Promise<unknown> | undefined;

export function loadGameFonts(): Promise<unknown> {
  return (gameFonts ??= afterFirstPaint().then(() => loadFonts()));
}

export const presentationOf = memoise(async (game: Game): Promise<Presentation> => {
  const [presentation] = await Promise.all([game.loadPresentation(), loadGameFonts()]);
  effect(() => {
    if (game.birthday) presentation.celebrate?.(settings.value.birthday ?? game.birthday.usual);
  });
  return presentation;
});

type Paint = (presentation: Presentation, context: Context, pixelsPerUnit: number) => void;

/** Painted at the size that it is shown, and again only if it grows. */
export function Art(props: { game: Game; size: Size; name: string; paint: Paint }): VNode {
  const { game, size, name, paint } = props;
  const element = useCanvas(
    (canvas) => {
      let paintedWidth = 0;
      const repaint = async (width: number): Promise<void> => {
        await afterFirstPaint();
        const presentation = await presentationOf(game);
        await nextTask();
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
      observer.observe(canvas);
      return () => {
        paintedWidth = -1;
        observer.disconnect();
        // Gives the pixels back now, without waiting for the collector.
        canvas.width = 0;
      };
    },
    [game, name],
  );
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
