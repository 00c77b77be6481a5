import type { MergePreview } from './backup';
import type { Creation, CreationKind } from './creations';
import { CUP_EXTENSION, HAND_IN_EXTENSION } from './cup-names';
import type { Roster } from './players';
import type { Progress } from './progress';
import type { DailyDay } from './dailies';
import type { RunFile, RunSummary } from './run';
import type { Settings } from './settings';
import type { Started, UnfinishedRun, UnfinishedSummary } from './unfinished';

/** What the command line asked for. The page checks the ids, since main knows no game. */
export interface GameRequest {
  game: string;
  mode: string | null;
}

/** The files at the top of the data folder, of which the page has a copy. */
export interface Stores {
  settings: Settings;
  /** The first player's. */
  progress: Progress;
  roster: Roster;
}

export interface Opening extends Stores {
  /** The latest first. `unfinishedChanged` reports keep it up to date. */
  unfinished: UnfinishedSummary[];
  version: string;
  focused: boolean;
}

/** `saved` is true only once the data is safely on disk. Otherwise main keeps it and retries. */
export interface Saved {
  saved: boolean;
}

export interface SavedRun extends Saved {
  /** `mended`: a run of this id was stored but damaged, and this one has put it right. */
  outcome: 'added' | 'known' | 'mended';
}

/** Some rows of a list, and how many it has in all. */
export interface RunPage {
  runs: RunSummary[];
  total: number;
}

export interface BoardQuery {
  /** `BOARD_PLACES` rows to a page, counted from 0. */
  page?: number;
  /** Only each person's best. A person is the seats' players or, with none, the run's name. */
  bestOfEach?: boolean;
  origin?: RunSummary['origin'];
  /** Only this player's runs. */
  player?: string;
  /** Rows that are not stored, to be placed among those that the query leaves. */
  house?: RunSummary[];
}

/** Whose runs. */
export type Whose = Pick<BoardQuery, 'origin' | 'player'>;

/** Someone's runs on one board, from the first to the latest. */
export interface Career {
  total: number;
  victories: number;
  ticks: number;
  /** At most `CAREER_POINTS` of them, spread evenly but with the bests. `number` counts from 1. */
  points: { number: number; wasBest: boolean; run: RunSummary }[];
}

/** One file of the batch that is being imported. `number` counts from 1, and `total` may grow. */
export type ImportFile = { name: string; number: number; total: number } & (
  { bytes: Uint8Array } | { refusal: string }
);

/** What the page can ask about the player's data. Requests take effect in the order of the calls. */
export interface StorageRequests {
  /** In the app, this also applies `fullscreen`. */
  saveSettings(settings: Settings): Promise<Saved>;
  saveProgress(progress: Progress): Promise<Saved>;
  savePlayers(roster: Roster): Promise<Saved>;

  /**
   * Stores a run and puts it on its board, without waiting for any rebuild. The unfinished run of
   * the same attempt leaves the list at once, and the disk only when this one is safely there.
   */
  saveRun(run: RunFile): Promise<SavedRun>;
  /** A run for one goes to the player of that name. */
  renameRun(id: string, name: string): Promise<Saved>;
  /** Null when the file is gone or damaged. */
  readRun(id: string): Promise<RunFile | null>;
  deleteRun(id: string): Promise<Saved>;

  // These wait for a rebuild, and include every run that has been handed over, saved or not.
  /** Newest first, `HISTORY_PAGE_RUNS` at a time; pages count from 0. */
  listRuns(page: number, game: string | null): Promise<RunPage>;
  /** Best first. */
  readBoard(key: string, query?: BoardQuery): Promise<RunPage>;
  /** A run's place among all the rows of its board, from 1. Null if it is on none. */
  readPlace(id: string): Promise<{ place: number; total: number } | null>;
  /** The key of each of a game's boards that holds a run. Keys begin with the game's id and `/`. */
  listBoards(game: string): Promise<string[]>;
  /** The boards of every game that someone is on, the most lately played first. */
  listCareers(whose: Whose): Promise<string[]>;
  readCareer(board: string, whose: Whose): Promise<Career>;
  /** The days on which someone played a game's daily. */
  listDailies(game: string, whose: Whose): Promise<DailyDay[]>;

  /** Replaces only the same attempt's earlier state. Does nothing once that attempt has finished. */
  saveUnfinished(run: RunFile, started: Started): Promise<Saved>;
  /** Null when it has finished or been dropped. */
  readUnfinished(attempt: string): Promise<UnfinishedRun | null>;
  /** Throws it away. To keep it in History, hand it to `saveRun` instead. */
  dropUnfinished(attempt: string): Promise<Saved>;

  /** The oldest first. */
  listCreations(kind: CreationKind): Promise<Creation[]>;
  /** Replaces the one of the same kind and id. A new one past its kind's limit is refused. */
  saveCreation(creation: Creation): Promise<Saved | { refusal: string }>;
  deleteCreation(kind: CreationKind, id: string): Promise<Saved>;
}

/** The files that the page writes itself. */
export const TEXT_EXTENSIONS = ['html', 'js', 'csv', CUP_EXTENSION, HAND_IN_EXTENSION] as const;
export type TextExtension = (typeof TEXT_EXTENSIONS)[number];

export const UNSAVED_CHOICES = [
  'Save elsewhere…',
  'Try again',
  'Stay open',
  'Quit without saving',
] as const;
export type UnsavedChoice = (typeof UNSAVED_CHOICES)[number];

/** Asked on quitting, when the disk has refused something. */
export interface UnsavedQuestion {
  message: string;
  detail: string;
}

/** All that the page can ask of the main process. */
export interface Requests extends StorageRequests {
  /** The page's first call. Main holds its reports back until then. */
  open(): Promise<Opening>;

  /** Both show a save dialog, and resolve to false if it is cancelled or the write fails. */
  exportRun(id: string, levelOrVariantName?: string): Promise<boolean>;
  exportText(extension: TextExtension, name: string, text: string): Promise<boolean>;
  openDataFolder(): Promise<void>;

  /** Shows an open dialog. What is chosen joins the batch, with an `importWaiting` report. */
  chooseImport(what: 'files' | 'folder'): Promise<void>;
  /** Reads the batch's next file. Null ends the batch. */
  nextImport(): Promise<ImportFile | null>;
  /** Ends the batch, and forgets the files that are left in it. */
  cancelImport(): Promise<void>;

  /** As `exportRun`, of the whole arcade. */
  exportBackup(): Promise<boolean>;
  /** What the arcade of the last `arcadeWaiting` report would add to this one. */
  previewMerge(): Promise<MergePreview | { refusal: string }>;
  merge(): Promise<Saved | { refusal: string }>;
  /** Forgets that arcade, and stops a merge that is under way. */
  dismissMerge(): Promise<void>;

  /** Keeps the display awake while true. */
  setPlaying(playing: boolean): Promise<void>;
  logFault(text: string): Promise<void>;
  /**
   * Closes the window, by way of a `closing` report. If something cannot be saved the window stays,
   * with an `unsaved` report, and the player's `choice` comes with the next call.
   */
  quit(choice?: UnsavedChoice): Promise<void>;
  /** Says at once, after `closing`, that the page has not hung and is worth waiting for. */
  preparingToClose(): Promise<void>;
  /**
   * The page's answer to `closing`, once it has handed over all that it wants kept. If some of that
   * cannot be saved the player is asked, and may choose to stay: the page must then still work.
   */
  readyToClose(): Promise<void>;
}

/** A dropped file's path or, where it has none, its contents. Null bytes could not be had. */
export type Dropped = string | { name: string; size: number; bytes: Uint8Array | null };

/** All that main answers. The one request that takes a path is kept from the page by the preload. */
export interface PreloadRequests extends Requests {
  addDropped(dropped: Dropped[]): Promise<void>;
}

export type StorageReport =
  /** One sentence for the player, such as of a recovered file or a failed save. */
  | { type: 'notice'; text: string }
  /** A run that was answered with `saved: false` is now on disk. */
  | { type: 'runSaved'; id: string }
  | { type: 'unfinishedChanged'; unfinished: UnfinishedSummary[] }
  /** Everything that had failed to save has now been written. */
  | { type: 'savesCaughtUp' }
  /** Many runs are being read for the boards. The last report has `done` equal to `total`. */
  | { type: 'rebuilding'; done: number; total: number };

/** All that the main process tells the page unasked. */
export type Report =
  | StorageReport
  /** False on blur, minimise, lock and sleep. */
  | { type: 'focus'; focused: boolean }
  | { type: 'fullscreen'; fullscreen: boolean }
  | { type: 'gameRequested'; request: GameRequest }
  /** Files have joined the batch, from a dialog, a drop or a command line. */
  | { type: 'importWaiting'; total: number }
  /** A backup or a data folder has come by one of those ways, alone. */
  | { type: 'arcadeWaiting'; name: string }
  /** A merge has changed these. The page must take them before it next saves its own. */
  | { type: 'storesMerged'; stores: Stores }
  | { type: 'merging'; share: number }
  | { type: 'closing' }
  | { type: 'unsaved'; question: UnsavedQuestion };

/** `window.arcade` */
export interface Bridge extends Requests {
  /** Adds the files and folders of a drop to the batch. The page never learns their paths. */
  importDropped(files: File[]): Promise<void>;
  onReport(listener: (report: Report) => void): void;
}
