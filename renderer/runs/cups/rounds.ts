// A round is a plan, packed, with a time limit and a number of tries.
import { canonicalJson, hashOf } from '#engine/hash';
import type { Cup, Round } from '#formats/cup';
import { refuseOversizedCup } from '#formats/cup-text';
import { TICKS_PER_SECOND } from '#formats/limits';
import { packContent } from '#formats/packing';
import { Refusal } from '#formats/refusal';
import { requireGame } from '#games/catalogue';
import { startOf } from '../checking';
import { playsItsLevel } from '../levels';
import type { Plan } from '../plan';
import { withEndless, withMark } from '../plan';

export type Terms = Pick<Round, 'seconds' | 'tries'>;

/** Of a plan for one player. */
export function roundOf(plan: Plan, { seconds, tries }: Terms): Round {
  const { game, mode, edition, level, start } = withEndless(plan, [false]);
  const { revision, seed, setup, content } = start;
  const packed = { setup: { ...setup }, content: packContent(content), ...(level && { level }) };
  return { game, mode, revision, edition, seed, ...packed, seconds, tries };
}

export function roundPlan(round: Round, isEndless = false): Plan {
  const { game, mode, edition, level } = round;
  const start = startOf(round);
  if (start.setup.players.length > 1) throw new Refusal('A round is for one player at a time.');
  const marks: Plan['marks'] = isEndless ? ['cup', 'assisted'] : ['cup'];
  const plan = { game, mode, edition, start, marks, daily: null, variant: null };
  return withEndless({ ...plan, ...(level && { level }) }, [isEndless]);
}

/** A round that is not what its level builds here is marked, so that no rematch of it can rank. */
export async function tryPlan(round: Round, isEndless = false): Promise<Plan> {
  const plan = roundPlan(round, isEndless);
  const isAstray = plan.level && !(await playsItsLevel(requireGame(round.game), plan));
  return isAstray ? withMark(plan, 'workshop') : plan;
}

export function lastTickOf({ seconds }: Round): number {
  return seconds * TICKS_PER_SECOND;
}

export function cupOf(name: string, rounds: Round[]): Cup {
  const cup = { id: hashOf(name, canonicalJson(rounds)), name, rounds };
  refuseOversizedCup(cup);
  return cup;
}

/** Says which round a refusal is about. */
export async function inRound<Value>(
  round: number,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Round ${round + 1}: ${error.message}`) : error;
  }
}

/** For one from a file. Better that it is refused now than that its hand-ins are, once played. */
export async function checkCup({ id, name, rounds }: Cup): Promise<void> {
  if (cupOf(name, rounds).id !== id)
    throw new Refusal('The cup was edited or damaged. Ask for a new copy.');
  for (const [place, round] of rounds.entries())
    await inRound(place, () => playsItsLevel(requireGame(round.game), roundPlan(round)));
}
