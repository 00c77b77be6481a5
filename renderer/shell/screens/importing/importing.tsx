import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isCupName, isCupsFile } from '#formats/cup-names';
import type { RunFile } from '#formats/run';
import { focusFirst } from '../../input/focus';
import { notify } from '../../state/notices';
import type { RouteNamed } from '../../state/routes';
import { back, replace, route as currentRoute } from '../../state/routes';
import { arcade } from '../../state/store';
import { Button } from '../../ui/button';
import { Meter } from '../../ui/fields';
import { Dialog } from '../../ui/page';
import type { ImportBatch, ImportSummary } from './batch';
import { CODE_FILE, filesIn } from './batch';
import { Summary } from './summary';

export function Importing({ route }: { route: RouteNamed<'importing'> }): VNode {
  const { batch } = route;
  const { summary } = batch;
  const stage = batch.stage.value;
  const isSingle = stage === 'done' && filesIn(summary) === 1;
  const isAllKept = ![...summary.variants, ...summary.levels].some(({ refusal }) => refusal);
  // One run that came in whole needs no summary: it opens.
  const toWatch = isSingle && isAllKept ? summary.lastRun : null;
  const toRead = isSingle ? summary.code.at(0) : undefined;
  const { cups, refused: allRefused } = summary;
  const isAllCups =
    cups?.table !== undefined && filesIn(summary) === cups.taken.length + allRefused.length;
  const toTable = stage === 'done' && isAllCups ? cups : undefined;
  const isFruitless = stage === 'cancelled' && filesIn(summary) === 0;
  useLayoutEffect(() => {
    if (toWatch) void watch(route, toWatch);
    else if (toRead) read(toRead);
    else if (toTable) void toTable.show(allRefused);
    else if (isFruitless) back();
    else focusFirst();
  }, [stage]);

  if (stage === 'checking' || toWatch || toRead || toTable || isFruitless)
    return <Progress batch={batch} />;
  const refused = isSingle && summary.refused.at(0);
  return refused ? <Refused {...refused} /> : <Summary batch={batch} />;
}

async function watch(route: RouteNamed<'importing'>, run: RunFile): Promise<void> {
  const { summary } = route.batch;
  notify(welcomeFor(summary, run), summary.known > 0 ? 'plain' : 'good');
  for (const { name } of summary.variants)
    notify(`Its variant, “${name}”, is now in your workshop.`);
  for (const { name } of summary.levels) notify(`Its level, “${name}”, is now under Make, Level.`);
  const stored = await arcade.readRun(run.id);
  if (currentRoute.peek() === route) replace({ name: 'replay', run: stored ?? run });
}

function read({ piece, isNew }: ImportSummary['code'][number]): void {
  notify(isNew ? 'Imported. You will find it under Make.' : 'You already have this code.');
  replace({ name: 'code', piece });
}

function welcomeFor({ known, mended, unsaved }: ImportSummary, { board }: RunFile): string {
  if (unsaved > 0) return 'Its inputs earn its score, but it is not saved yet.';
  if (known > 0) return 'You already have this run.';
  if (mended > 0) return 'Your copy of this run was damaged, and this one has put it right.';
  return board === null
    ? 'Imported. It is not ranked, so you will find it in History.'
    : 'Imported. Its inputs earn its score.';
}

function kindOf(name: string): string {
  if (isCupsFile(name)) return isCupName(name) ? 'cup' : 'hand-in';
  return CODE_FILE.test(name) ? 'program' : 'run';
}

function Progress({ batch }: { batch: ImportBatch }): VNode {
  const { name, number, total, share } = batch.progress.value;
  const title =
    total > 1 ? `Checking ${kindOf(name)} ${number} of ${total}` : `Checking a ${kindOf(name)}`;
  return (
    <Dialog title={title}>
      <bdi class="dim file-name">{name}</bdi>
      <Meter label="Importing" share={share} />
      <div class="row">
        <Button first onPress={() => batch.cancel()}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}

function Refused({ name, cause }: ImportSummary['refused'][number]): VNode {
  return (
    <Dialog title={`That ${kindOf(name)} cannot be opened`}>
      <bdi class="dim">{name}</bdi>
      <p role="alert">{cause}</p>
      <div class="row">
        <Button first onPress={back}>
          Back
        </Button>
      </div>
    </Dialog>
  );
}
