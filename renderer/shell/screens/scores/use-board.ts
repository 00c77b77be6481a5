import type { BoardQuery } from '#formats/bridge';
import type { RunSummary } from '#formats/run';
import { saver } from '../../session/saving';
import { arcade } from '../../state/store';
import { useLoaded } from '../../ui/hooks';

/** A board's best runs. They are read again whenever `changed` changes. */
export function useBoard(
  key: string | null,
  query: BoardQuery = {},
  changed?: unknown,
): RunSummary[] {
  const read = async (): Promise<RunSummary[]> => {
    if (key === null) return [];
    await saver.whenAllSent();
    return (await arcade.readBoard(key, query)).runs;
  };
  const { house, ...filter } = query;
  const name = `board ${JSON.stringify(filter)} ${'house' in query}`;
  return useLoaded(name, read, [key, house, changed]) ?? [];
}
