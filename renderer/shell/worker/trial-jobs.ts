// The page asks for a bot's try a slice at a time, so an edit can stop it without ending the worker.
import { requireGame } from '#games/catalogue';
import type { TrialNews } from '#runs/level-trial';
import { LevelTrial } from '#runs/level-trial';

const SLICE_MS = 80;

let trial: LevelTrial | undefined;

export async function beginTrial(gameId: string, level: unknown): Promise<void> {
  const game = requireGame(gameId);
  const kit = await game.loadLevels?.();
  trial = kit && new LevelTrial(game, kit, level);
}

export function advanceTrial(): TrialNews | undefined {
  const until = performance.now() + SLICE_MS;
  return trial?.advance(() => performance.now() > until);
}
