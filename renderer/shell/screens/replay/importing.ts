import type { RunFile } from '#formats/run';
import { refuseOversized } from '#formats/run-text';
import { pause } from '../../session/flow';
import { notify } from '../../state/notices';
import { open, replace, route } from '../../state/routes';
import { arcade } from '../../state/store';
import { adoptVariant } from '../workshop/saved-variants';

type ReadBytes = () => Promise<Uint8Array>;

/** Files that arrive together are checked one after another. */
const waiting: { fileName: string; read: ReadBytes }[] = [];

export function listenToDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) {
      importRun(file.name, async () => {
        refuseOversized(file.size);
        return new Uint8Array(await file.arrayBuffer());
      });
    }
  });
  route.subscribe(() => queueMicrotask(checkNext));
}

export async function takeBatch(): Promise<void> {
  for (let file = await arcade.nextImport(); file; file = await arcade.nextImport()) {
    if ('refusal' in file) notify(file.refusal, 'warning');
    else importRun(file.name, Promise.resolve.bind(Promise, file.bytes) as ReadBytes);
  }
}

function importRun(fileName: string, read: ReadBytes): void {
  waiting.push({ fileName, read });
  checkNext();
}

function checkNext(): void {
  const next = route.peek().name === 'checking' ? undefined : waiting.shift();
  if (next === undefined) return;
  pause();
  open({
    name: 'checking',
    title: 'Checking a run',
    subject: next.fileName,
    async work(worker, onWorkProgress) {
      const run = await worker.admit(await next.read(), onWorkProgress);
      const isNew = (await arcade.saveRun(run)).outcome !== 'known';
      if (isNew) await adoptVariant(run);
      notify(isNew ? welcomeFor(run) : 'You already have this run.', isNew ? 'good' : 'plain');
      const stored = await arcade.readRun(run.id);
      return () => replace({ name: 'replay', run: stored ?? run });
    },
  });
}

function welcomeFor({ board }: RunFile): string {
  return board === null
    ? 'Imported. It is not ranked, so you will find it in History.'
    : 'Imported. Its inputs earn its score.';
}
