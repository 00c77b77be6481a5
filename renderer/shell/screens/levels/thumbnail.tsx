import pLimit from 'p-limit';
import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { Painter } from '#stage/painter';
import { contextOf } from '#stage/sprite';
import { PICTURE } from '#stage/view';
import { nextTask } from '../../speed-tricks';
import { loadGameFonts } from '../../ui/art';
import { Camera } from '../editor/camera';
import { useCanvas } from '../../ui/use-canvas';

const inTurn = pLimit(1);

/** A level as its editor first shows it. It is painted when it comes into view. */
export function Thumbnail({ game, level }: { game: Game; level: unknown }): VNode {
  const element = useCanvas(
    (canvas) => {
      const observer = new IntersectionObserver((entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        void inTurn(() => paint(canvas, game, level));
      });
      observer.observe(canvas);
      return () => observer.disconnect();
    },
    [game, level],
  );
  return <canvas ref={element} class="art" {...PICTURE} />;
}

async function paint(canvas: HTMLCanvasElement, game: Game, level: unknown): Promise<void> {
  const [editor] = await Promise.all([game.loadEditor?.(), loadGameFonts(), nextTask()]);
  if (!editor || !canvas.isConnected) return;
  const width = Math.max(PICTURE.width, Math.round(canvas.clientWidth * devicePixelRatio));
  const pixels = { width, height: Math.round((width * PICTURE.height) / PICTURE.width) };
  const draft = { level, page: 0, selected: null };
  const camera = Object.assign(new Camera(editor, { peek: () => draft }), { pixels });
  const { view, pixelsPerUnit } = camera;
  const painter = new Painter(
    contextOf(Object.assign(canvas, pixels), true),
    pixels,
    pixelsPerUnit,
  );
  painter.setCamera(view.x, view.y);
  editor.createArtist()(painter, { ...draft, view, pointer: null, tool: null, seconds: 0 });
  painter.dispose();
}
