import type { VNode } from 'preact';
import type { Lesson } from '#stage/lesson';
import { Painter } from '#stage/painter';
import { contextOf } from '#stage/sprite';
import { initialValues } from './scene-player';
import { useCanvas } from '../../ui/use-canvas';

/** Long enough for a scene to have something going on. */
const POSE_TICKS = 150;

/** A still from the lesson's own scene. */
export function Thumbnail({ lesson }: { lesson: Lesson }): VNode {
  const element = useCanvas(
    (canvas) => {
      // A task for each picture, so that a shelf of them never holds up a press.
      const task = setTimeout(() => photograph(lesson, canvas));
      return () => clearTimeout(task);
    },
    [lesson],
  );
  return <canvas ref={element} aria-hidden="true" />;
}

function photograph(lesson: Lesson, canvas: HTMLCanvasElement): void {
  const width = Math.ceil(canvas.clientWidth * devicePixelRatio);
  const pixelsPerUnit = width / lesson.size.width;
  const pixels = { width, height: Math.round(lesson.size.height * pixelsPerUnit) };
  const painter = new Painter(
    contextOf(Object.assign(canvas, pixels), true),
    pixels,
    pixelsPerUnit,
  );
  const reader = { values: initialValues(lesson), drag: null, keys: new Set<string>() };
  const scene = lesson.createScene();
  for (let tick = 0; tick < POSE_TICKS; tick++) scene.tick(reader);
  scene.draw(painter, 1, reader);
  painter.dispose();
}
