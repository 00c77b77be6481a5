import type { VNode } from 'preact';
import type { RunSummary } from '#formats/run';
import { beats } from '#formats/run';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { measureOf } from '../screens/scores/run-words';
import { HouseFace } from './house-face';
import { useLadder } from './use-ladder';

interface NextBotProps {
  game: Game;
  plan: Plan;
  ownBest?: RunSummary;
}

/** The weakest house bot that the player has yet to beat. Showing it sets the bots playing before the run. */
export function NextBot({ game, plan, ownBest }: NextBotProps): VNode | null {
  const house = useLadder(game, plan)?.runs.value ?? [];
  const next = house.findLast(({ result }) => !ownBest || !beats(ownBest.result, result));
  if (!next) return null;
  return (
    <small class="next-bot">
      <HouseFace name={next.name} /> Beat {next.name}: <b>{measureOf(next).words}</b>
    </small>
  );
}
