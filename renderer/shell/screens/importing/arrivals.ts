// Files arrive from a dialog, a drop or a command line, and all join one batch.
import type { RunFile } from '#formats/run';
import { pause } from '../../session/flow';
import { open, replace, route } from '../../state/routes';
import { arcade } from '../../state/store';
import { RunWorker } from '../../worker/run-worker';
import type { CupIntake } from '../cup/intake';
import { adoptVariant } from '../workshop/saved-variants';
import { ImportBatch } from './batch';

export function listenToDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void arcade.importDropped(files);
  });
}

async function adopt(run: RunFile): ReturnType<typeof adoptVariant> {
  return 'level' in run ? (await import('../../state/levels')).adoptLevel(run) : adoptVariant(run);
}

export function showImport(): void {
  const shown = route.peek();
  if (shown.name === 'importing' && shown.batch.expectMore()) return;
  pause();
  const worker = new RunWorker();
  const openCups = async (): Promise<CupIntake> =>
    new (await import('../cup/intake')).CupIntake(worker, shown);
  const batch = new ImportBatch(arcade, worker, adopt, openCups);
  // A file manager may open many files one by one, and their screens must not pile up.
  const show = shown.name === 'importing' || shown.name === 'replay' ? replace : open;
  const screen = { name: 'importing', batch } as const;
  show(screen);
  const stopWatching = route.subscribe((now) => {
    if (now === screen) return;
    stopWatching();
    void batch.cancel();
  });
  void batch.run();
}
