// A whole arcade in one file, and what bringing one in will add.
import type { CreationKind } from './creations';
import type { Player } from './players';

export const BACKUP_FORMAT = 2;
export const BACKUP_EXTENSION = 'glassbackup';

export interface MergePreview {
  /** Those who are new here, and those who are here already but gain some progress or controls. */
  players: (Pick<Player, 'name' | 'picture'> & { isNew: boolean })[];
  /** Those who are taken for one person only because both arcades have the name. */
  namesakes: string[];
  hasSettings: boolean;
  runs: number;
  /** Runs that are here as a guest's, and become the arcade's own. */
  reclaimedRuns: number;
  knownRuns: number;
  unfinished: number;
  creations: Record<CreationKind, number>;
  /** What cannot come, and why, each in a sentence. */
  leftOut: string[];
}

export function bringsAnything(preview: MergePreview): boolean {
  const { players, hasSettings, runs, reclaimedRuns, unfinished, creations } = preview;
  const counts = [players.length, runs, reclaimedRuns, unfinished, ...Object.values(creations)];
  return hasSettings || counts.some((count) => count > 0);
}
