import * as z from 'zod';
import { MAX_PLAYERS } from './limits';
import type { RunFile, RunSummary } from './run';
import { runId } from './run';

/** How a run was started, beyond what the run itself says. Continue and Restart follow it. */
export const startedSchema = z.object({
  /** Whether Restart plays this seed again. */
  keepsSeed: z.boolean(),
  /** The id of the run that is being raced, the player's `best` on this board, or the `author`'s. */
  ghost: z.union([runId, z.enum(['best', 'author'])]).nullable(),
  /** What each seat plays with. Empty when that is not known. */
  devices: z.array(z.string().max(240)).max(MAX_PLAYERS),
  /** The tick at which a replay was taken over, which is where Restart goes back to. */
  fromTick: z.int().min(0),
});
export type Started = z.infer<typeof startedSchema>;

/** Format 1 kept no such record. */
export const DEFAULT_STARTED: Started = { keepsSeed: false, ghost: null, devices: [], fromTick: 0 };

export interface UnfinishedRun {
  run: RunFile;
  started: Started;
}

export interface UnfinishedSummary {
  run: RunSummary;
  started: Started;
  /** False while its latest state is waiting for the disk. */
  saved: boolean;
}
