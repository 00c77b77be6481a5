import type { Progress } from './progress';
import type { RunFile, RunSummary } from './run';
import type { Settings } from './settings';

/** What the command line asked for. The page checks the ids, since main knows no game. */
export interface GameRequest {
  game: string;
  mode: string | null;
}

export interface Opening {
  settings: Settings;
  progress: Progress;
  /** At most one for each game. */
  suspended: RunSummary[];
  version: string;
  focused: boolean;
}

/** `saved` is true only once the data is safely on disk. Otherwise main keeps it and retries. */
export interface Saved {
  saved: boolean;
}

/** All that the page can ask of the main process. */
export interface Requests {
  /** The page's first call. Main holds its reports back until then. */
  open(): Promise<Opening>;
  /** Also applies `fullscreen`. */
  saveSettings(settings: Settings): Promise<Saved>;
  saveProgress(progress: Progress): Promise<Saved>;

  /** Stores a run and puts it on its board. A run whose id is already stored changes nothing. */
  saveRun(run: RunFile): Promise<Saved & { isNew: boolean }>;
  renameRun(id: string, name: string): Promise<Saved>;
  /** Null when the file is gone or damaged. */
  readRun(id: string): Promise<RunFile | null>;
  /** The next best run takes the freed place on its board. */
  deleteRun(id: string): Promise<Saved>;
  /** Newest first, `HISTORY_PAGE_RUNS` at a time; pages count from 0. */
  listRuns(page: number, game: string | null): Promise<{ runs: RunSummary[]; total: number }>;
  /** The best `BOARD_PLACES`, best first. */
  readBoard(key: string): Promise<RunSummary[]>;
  /** The key of each of a game's boards that holds a run. Keys begin with the game's id and `/`. */
  listBoards(game: string): Promise<string[]>;

  suspendRun(run: RunFile): Promise<Saved>;
  readSuspended(game: string): Promise<RunFile | null>;
  dropSuspended(game: string): Promise<void>;

  /** Both show a save dialog, and resolve to false if it is cancelled or the write fails. */
  exportRun(id: string): Promise<boolean>;
  exportOwnGame(html: string): Promise<boolean>;
  /** Shows an open dialog. The chosen file arrives as a `runFileOpened` report. */
  chooseRunFile(): Promise<void>;
  openDataFolder(): Promise<void>;

  /** Keeps the display awake while true. */
  setPlaying(playing: boolean): Promise<void>;
  logFault(text: string): Promise<void>;
  /** Closes the window, by way of a `closing` report. */
  quit(): Promise<void>;
  /** The page's answer to `closing`, once it has handed over all that it wants kept. */
  readyToClose(): Promise<void>;
}

/** All that the main process tells the page unasked. */
export type Report =
  /** False on blur, minimise, lock and sleep. */
  | { type: 'focus'; focused: boolean }
  | { type: 'fullscreen'; fullscreen: boolean }
  | { type: 'gameRequested'; request: GameRequest }
  | { type: 'runFileOpened'; fileName: string; bytes: Uint8Array }
  /** One sentence for the player: a recovered file, a failed save, a file too large to open. */
  | { type: 'notice'; text: string }
  /** Everything that had failed to save has now been written. */
  | { type: 'savesCaughtUp' }
  | { type: 'closing' };

/** `window.arcade` */
export interface Bridge extends Requests {
  onReport(listener: (report: Report) => void): void;
}
