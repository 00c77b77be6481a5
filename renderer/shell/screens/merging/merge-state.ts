// The page's side of bringing in another arcade.
import { signal } from '@preact/signals';
import type { MergePreview } from '#formats/backup';
import { pause } from '../../session/flow';
import { saver } from '../../session/saving';
import { saveProgress } from '../../state/belongings';
import { reloadCreations } from '../../state/creations';
import { open, replace, route } from '../../state/routes';
import { arcade } from '../../state/store';

export type MergeState =
  | { stage: 'reading' }
  | { stage: 'refused'; cause: string }
  | { stage: 'asking' | 'merging' | 'done' | 'stopped'; preview: MergePreview };

export const mergeState = signal<MergeState>({ stage: 'reading' });
export const mergedShare = signal(0);

let latest: object | undefined;

export async function showMerge(source: string): Promise<void> {
  pause();
  const screen = { name: 'merging', source } as const;
  const show = route.peek().name === 'merging' ? replace : open;
  latest = screen;
  mergeState.value = { stage: 'reading' };
  show(screen);
  const stopWatching = route.subscribe((now) => {
    if (now === screen) return;
    stopWatching();
    // If another arcade has taken this one's place, that one is now what main holds.
    if (latest === screen) void arcade.dismissMerge();
  });
  await handOver();
  const answer = await arcade.previewMerge();
  if (latest !== screen) return;
  mergeState.value =
    'refusal' in answer
      ? { stage: 'refused', cause: answer.refusal }
      : { stage: 'asking', preview: answer };
}

export async function merge(preview: MergePreview): Promise<void> {
  const screen = latest;
  mergedShare.value = 0;
  mergeState.value = { stage: 'merging', preview };
  const answer = await arcade.merge();
  await reloadCreations();
  if (latest !== screen) return;
  mergeState.value =
    'refusal' in answer
      ? { stage: 'refused', cause: answer.refusal }
      : { stage: answer.saved ? 'done' : 'stopped', preview };
}

/** Main must have all that the page knows before it backs the arcade up or merges into it. */
export async function handOver(): Promise<void> {
  await Promise.all([saver.whenAllSent(), saveProgress()]);
}
