import type { RunFile } from '#formats/run';
import { refuseOversized } from '#formats/run-text';
import { planOf } from '#runs/checking';
import { requireGame } from '#games/catalogue';
import { pause } from '../../session/flow';
import { notify } from '../../state/notices';
import { open, replace, route } from '../../state/routes';
import { arcade, changeProgress, progress } from '../../state/store';
import { variantBroughtBy, withVariant } from '../workshop/variants';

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

export function importRun(fileName: string, read: ReadBytes): void {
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
      const { isNew } = await arcade.saveRun(run);
      if (isNew) adoptVariant(run);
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

/** A workshop run brings its content to the workshop. */
function adoptVariant(run: RunFile): void {
  const { variants } = progress.value;
  const game = requireGame(run.game);
  const isMade = run.marks.includes('workshop');
  const variant = isMade ? variantBroughtBy(game, variants, planOf(run), run.name) : null;
  if (variant === null) return;
  const saving = withVariant(game, variants, variant);
  if ('refusal' in saving) return notify(`Its variant was not added. ${saving.refusal}`, 'warning');
  changeProgress({ variants: saving.variants });
  notify(`Its variant, “${variant.name}”, is now in your workshop.`);
}
