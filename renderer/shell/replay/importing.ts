import { MAX_VARIANT_NAME_LENGTH } from '../../../formats/limits';
import { MAX_VARIANTS } from '../../../formats/progress';
import type { RunFile } from '../../../formats/run';
import { refuseOversized } from '../../../formats/run-text';
import { canonicalJson } from '../../engine/hash';
import { requireGame } from '../../games/catalogue';
import { pause } from '../play/flow';
import { notify } from '../state/notices';
import { open, replace, route } from '../state/routes';
import { arcade, changeProgress, progress } from '../state/store';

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
    async work(clerk, onHeadway) {
      const run = await clerk.ask('admit', await next.read(), onHeadway);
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

/** A workshop run brings its tuning to the workshop, under a name that is not taken. */
function adoptVariant({ game, mode, tuning, marks, variant, name: author }: RunFile): void {
  const { variants } = progress.value;
  const known = [...requireGame(game).variants, ...variants.filter((each) => each.game === game)];
  const isKnown = known.some((each) => canonicalJson(each.tuning) === canonicalJson(tuning));
  if (!marks.includes('workshop') || isKnown || variants.length >= MAX_VARIANTS) return;
  const wanted = variant ?? `From ${author}`;
  let name = wanted;
  for (let copy = 2; known.some((each) => each.name === name); copy++) {
    name = `${wanted.slice(0, MAX_VARIANT_NAME_LENGTH - 4)} ${copy}`;
  }
  changeProgress({ variants: [...variants, { game, mode, name, tuning }] });
  notify(`Its variant, “${name}”, is now in your workshop.`);
}
