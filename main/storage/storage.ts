// All of the player's data behind one door. Nothing in this folder knows Electron.
import type { Opening, StorageReport, StorageRequests } from '#formats/bridge';
import { MAX_UNFINISHED_RUNS } from '#formats/limits';
import { renamedRun, ROSTER } from '#formats/players';
import { PROGRESS } from '#formats/progress';
import type { Settings } from '#formats/settings';
import { SETTINGS } from '#formats/settings';
import { boardKeys, boardPage, historyPage, placeOf, runsOf } from './boards';
import { careerOn, careersOf } from './careers';
import { Creations } from './creations';
import type { Disk } from './disk';
import { inheritFormat1 } from './format-1-progress';
import { JsonStore } from './json-store';
import { MirroredFiles } from './mirrored-files';
import { RunRepository } from './run-repository';
import { UnfinishedRuns } from './unfinished-runs';
import { daysOf } from '#formats/dailies';

/** What the disk has refused, and why, to follow "because". */
export interface Unsaved {
  files: { name: string; text: string }[];
  cause: string;
}

export interface Storage {
  requests: StorageRequests;
  files: MirroredFiles;
  runs: RunRepository;
  settings: JsonStore<Settings>;
  opening(): Pick<Opening, 'settings' | 'progress' | 'roster' | 'unfinished'>;
  /** Starts the scan of the runs, if nothing has yet, and waits for it. */
  ready(): Promise<void>;
  /** Waits for the writes under way, tries the failed ones once more, and gives what is left. */
  flush(): Promise<Unsaved>;
}

const OVER_THE_LIMIT = `A game keeps ${MAX_UNFINISHED_RUNS} unfinished runs, so its oldest is now in History.`;

export function openStorage(options: {
  disk: Disk;
  report: (report: StorageReport) => void;
}): Storage {
  const { disk, report } = options;
  const files = new MirroredFiles(disk, report);
  const settings = new JsonStore(files, SETTINGS);
  const progress = new JsonStore(files, PROGRESS);
  const roster = new JsonStore(files, ROSTER);
  const creations = new Creations(files, inheritFormat1(files, progress));
  const unfinished = new UnfinishedRuns(files);
  const runs = new RunRepository(files, (run, isSafe) => unfinished.supersede(run, isSafe));
  // A kill may have come between storing a run and removing its unfinished state.
  for (const game of new Set(unfinished.list().map(({ run }) => run.game))) runs.peekLatest(game);

  const requests: StorageRequests = {
    saveSettings: (value) => settings.save(value),
    saveProgress: (value) => progress.save(value),
    savePlayers: (value) => roster.save(value),

    saveRun: (run) => runs.add(run),
    renameRun: (id, name) => runs.change(id, (run) => renamedRun(run, name, roster.value.players)),
    readRun: (id) => Promise.resolve(runs.read(id)),
    deleteRun: (id) => runs.delete(id),
    listRuns: async (page, game) => historyPage(await runs.summaries(), page, game),
    readBoard: async (key, query) =>
      boardPage(await runs.summaries(), key, query, roster.value.players),
    readPlace: async (id) => placeOf(await runs.summaries(), id),
    listBoards: async (game) => boardKeys(await runs.summaries(), game),
    listCareers: async (whose) => careersOf(await runs.summaries(), whose, roster.value.players),
    readCareer: async (board, whose) =>
      careerOn(await runs.summaries(), board, whose, roster.value.players),
    listDailies: async (game, whose) =>
      daysOf(runsOf(await runs.summaries(), whose, roster.value.players), game),

    saveUnfinished(run, started) {
      const saving = unfinished.save(run, started);
      for (const oldest of unfinished.excessBeside(run)) {
        void runs.add(oldest);
        report({ type: 'notice', text: OVER_THE_LIMIT });
      }
      return saving;
    },
    async readUnfinished(attempt) {
      // Only the scan can say for sure that this attempt has not finished.
      await runs.scan();
      return unfinished.read(attempt);
    },
    dropUnfinished: (attempt) => unfinished.drop(attempt),

    listCreations: (kind) => Promise.resolve(creations.list(kind)),
    saveCreation: (creation) => creations.save(creation),
    deleteCreation: (kind, id) => creations.delete(kind, id),
  };

  return {
    requests,
    files,
    runs,
    settings,
    opening: () => ({
      settings: settings.value,
      progress: progress.value,
      roster: roster.value,
      unfinished: unfinished.list(),
    }),
    ready: () => runs.scan(),
    async flush() {
      await runs.saveIndex();
      await files.writer.flush();
      const left = [...files.writer.waiting].flatMap(([name, { text }]) =>
        text === null || unfinished.isSuperseded(name) ? [] : { name, text },
      );
      return { files: left, cause: files.writer.cause };
    },
  };
}
