import { wrap } from 'comlink';
import { isRendered, keepRendered } from '#stage/sound/buffers';
import type { renderSound } from '#stage/sound/synth';
import type { Presentation } from '#stage/view';

/** Renders a game's sounds in a worker before they are played: a long one takes several frames' time. */
export async function prepareSounds({ sounds, songs }: Presentation): Promise<void> {
  const wanted = [
    ...Object.values(songs).flatMap(({ tracks }) => tracks.map(({ instrument }) => instrument)),
    ...Object.values(sounds),
  ];
  if (wanted.every(isRendered)) return;
  const worker = new Worker(new URL('./synth.worker.ts', import.meta.url), { type: 'module' });
  const render = wrap<typeof renderSound>(worker);
  for (const sound of wanted) if (!isRendered(sound)) keepRendered(sound, await render(sound));
  worker.terminate();
}
