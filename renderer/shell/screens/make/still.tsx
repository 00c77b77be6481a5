import type { VNode } from 'preact';
import pLimit from 'p-limit';
import type { GameInput } from '#code/game/screen';
import { gameInput, SCREEN } from '#code/game/screen';
import { contextOf } from '#stage/sprite';
import { CodeWorker } from '../code/worker/code-worker';
import { useCanvas } from '../../ui/use-canvas';

/** Long enough for a game to have something going on. */
const POSE_TICKS = 170;
const POSE_FIRE_TICKS = 40;

const inTurn = pLimit(1);
let worker: CodeWorker | null = null;

/** A picture of a game, taken by running it for a moment. */
export function Still({ code }: { code: string }): VNode {
  const element = useCanvas(
    (canvas) => {
      const observer = new IntersectionObserver(([{ isIntersecting }]) => {
        if (!isIntersecting) return;
        observer.disconnect();
        void inTurn(async () => {
          if (canvas.isConnected) await photograph((worker ??= new CodeWorker()), code, canvas);
          if (inTurn.pendingCount > 0) return;
          worker?.dismiss();
          worker = null;
        });
      });
      observer.observe(canvas);
      return () => observer.disconnect();
    },
    [code],
  );
  return <canvas ref={element} class="art" {...SCREEN} />;
}

async function photograph(
  camera: CodeWorker,
  code: string,
  canvas: HTMLCanvasElement,
): Promise<void> {
  const width = Math.max(SCREEN.width, Math.ceil(canvas.clientWidth * devicePixelRatio));
  const pixels = { width, height: Math.round((width * SCREEN.height) / SCREEN.width) };
  const tape = Array.from({ length: POSE_TICKS }, (_, tick): GameInput => {
    const keys = new Set(tick > POSE_TICKS - POSE_FIRE_TICKS ? ['Space'] : []);
    return gameInput(keys, { x: SCREEN.width, y: SCREEN.height / 2 });
  });
  let { fault } = await camera.load((jobs) => jobs.loadGame(code, 1, tape));
  while (fault === null && canvas.isConnected) {
    const outcome = await camera.ask((jobs) => jobs.showGame({ tick: POSE_TICKS, pixels }));
    const { picture, tick, ending } = outcome.value ?? {};
    if (picture) contextOf(Object.assign(canvas, pixels), true).drawImage(picture, 0, 0);
    picture?.close();
    if (tick === POSE_TICKS || typeof ending === 'string') return;
    fault = outcome.fault;
  }
}
