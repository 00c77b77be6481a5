// Bringing in another arcade: first a plan, which changes nothing, and then its steps.
import type { MergePreview } from '#formats/backup';
import type { Saved, Stores } from '#formats/bridge';
import type { Creation, CreationKind } from '#formats/creations';
import { CREATION_PLURALS, creationKind, limitOf } from '#formats/creations';
import type { Storage } from '../storage/storage';
import { newCreations } from './merge-creations';
import { joinedCups, withOurPlayers } from './merge-cups';
import type { Side } from './merge-people';
import { mergePeople } from './merge-people';
import { mergeRuns, reseated } from './merge-runs';
import type { OtherArcade } from './other-arcade';

interface MergePlan {
  preview: MergePreview;
  stores: Stores;
  /** Each only adds, so that a merge which stops part-way is finished by doing it again. */
  steps: (() => Promise<Saved>)[];
}

export async function planMerge(
  ours: Storage,
  { storage: theirs, unreadable }: OtherArcade,
): Promise<MergePlan> {
  const { stores, ids, changed, namesakes, hasSettings } = mergePeople(
    await sideOf(ours),
    await sideOf(theirs),
  );
  const runs = await mergeRuns(ours, theirs, ids);
  const { requests } = ours;
  const leftOut = [...unreadable];
  const creations: Creation[] = [];
  for (const kind of creationKind.options) {
    const here = await requests.listCreations(kind);
    let incoming = await theirs.requests.listCreations(kind);
    if (kind === 'cup') {
      incoming = incoming.map((cup) => withOurPlayers(cup, ids));
      const cups = joinedCups(here, incoming);
      creations.push(...cups.joined);
      leftOut.push(...cups.leftOut);
    }
    const added = newCreations(here, incoming, ids);
    const room = Math.max(0, limitOf(kind) - here.length);
    if (added.length > room)
      leftOut.push(
        `${added.length - room} of its ${CREATION_PLURALS[kind]} would pass the limit of ${limitOf(kind)}. Delete some here, and bring it in again.`,
      );
    creations.push(...added.slice(0, room));
  }
  const bringRun = (id: string, isReclaimed: boolean) => async (): Promise<Saved> => {
    const found = theirs.runs.read(id);
    if (found === null) return { saved: false };
    const run = reseated(found, ids);
    return isReclaimed ? ours.runs.change(id, () => run) : requests.saveRun(run);
  };
  const steps = [
    ...creations.map((creation) => async () => {
      const outcome = await requests.saveCreation(creation);
      return 'saved' in outcome ? outcome : { saved: false };
    }),
    // These must be in History before anything takes their place under Continue.
    ...runs.ended.map((run) => () => requests.saveRun(run)),
    ...runs.added.map((id) => bringRun(id, false)),
    ...runs.reclaimed.map((id) => bringRun(id, true)),
    ...runs.unfinished.toReversed().map(
      ({ run, started }) =>
        () =>
          requests.saveUnfinished(run, started),
    ),
  ];
  const counts = creationKind.options.map((kind) => [
    kind,
    creations.filter((each) => each.kind === kind).length,
  ]);
  const preview = {
    players: changed,
    namesakes,
    hasSettings,
    runs: runs.added.length + runs.ended.length,
    reclaimedRuns: runs.reclaimed.length,
    knownRuns: runs.known,
    unfinished: runs.unfinished.length,
    creations: Object.fromEntries(counts) as Record<CreationKind, number>,
    leftOut,
  };
  return { preview, stores, steps };
}

interface MergeWatcher {
  onStores(stores: Stores): void;
  onStep(done: number, total: number): void;
  signal: AbortSignal;
}

/** It stops at the first thing that cannot be saved, or a full disk would fill the memory too. */
export async function carryOut(
  { requests }: Storage,
  { stores, steps }: MergePlan,
  watcher: MergeWatcher,
): Promise<Saved> {
  const isWithdrawn = (): boolean => watcher.signal.aborted;
  if (isWithdrawn()) return { saved: false };
  const saving = Promise.all([
    requests.savePlayers(stores.roster),
    requests.saveSettings(stores.settings),
    requests.saveProgress(stores.progress),
  ]);
  watcher.onStores(stores);
  if ((await saving).some(({ saved }) => !saved)) return { saved: false };
  for (const [done, step] of steps.entries()) {
    watcher.onStep(done, steps.length);
    if (isWithdrawn() || !(await step()).saved) return { saved: false };
  }
  return { saved: true };
}

async function sideOf(storage: Storage): Promise<Side> {
  const finished = await storage.runs.summaries();
  const { unfinished, ...stores } = storage.opening();
  return { ...stores, runs: [...finished, ...unfinished.map(({ run }) => run)] };
}
