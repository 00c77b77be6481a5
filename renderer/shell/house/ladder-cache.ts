// The bots' results, in the browser engine's own storage. Whatever is lost here is played again.
import * as z from 'zod';
import { runSummary } from '#formats/run';

const PREFIX = 'house ';
/** Well within the storage's quota, at about 15 KB each. */
const MOST_LADDERS = 150;

const rung = z.object({
  /** With the board's plan and the rung's place, its recipe. */
  seed: z.int(),
  run: runSummary,
  checkpoints: z.array(z.array(z.number())),
});
export type Rung = z.infer<typeof rung>;

export function recallRungs(key: string): Rung[] {
  try {
    return z.array(rung).parse(JSON.parse(localStorage.getItem(PREFIX + key) ?? '[]'));
  } catch {
    return [];
  }
}

export function keepRungs(key: string, rungs: readonly Rung[]): void {
  try {
    const kept = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    if (kept.length > MOST_LADDERS) for (const name of kept) localStorage.removeItem(name);
    localStorage.setItem(PREFIX + key, JSON.stringify(rungs));
  } catch {
    // They last until the arcade closes.
  }
}
