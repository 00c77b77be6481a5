// The time trial's ghosts. `tests/bench/boat-race-times.ts` finds them by search.
import type { AuthorRun } from '#games/game';
import type { Setup } from '../rules/setup';

export function authorRun(
  mode: string,
  { course, difficulty }: Setup,
): (() => Promise<AuthorRun<Setup>>) | null {
  if (mode !== 'time-trial') return null;
  return async () => {
    const runs = (await import('./runs.json', { with: { type: 'json' } })).default;
    const { boat, captain, ticks, inputs } = runs[`${course}/${difficulty}` as keyof typeof runs];
    const players = [{ boat, captain, endless: false }];
    return { setup: { course, difficulty, players }, seed: 1, ticks, inputs };
  };
}
