import type { RunSummary } from '#formats/run';
import { arcade } from '../../state/store';
import { useLoaded } from '../../ui/hooks';

/** A board's runs, read again whenever `changed` changes. */
export function useBoard(key: string | null, changed?: unknown): RunSummary[] {
  const read = async (): Promise<RunSummary[]> =>
    key === null ? [] : (await arcade.readBoard(key)).runs;
  return useLoaded('board-runs', read, [key, changed]) ?? [];
}
