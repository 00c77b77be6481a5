import { Recording } from '#engine/recording';
import { ignoreEvent } from '#engine/rules';
import { Tape } from '#engine/tape';
import { unpackTape } from '#engine/tape-packing';
import type { CurrentRun } from '#formats/run';
import type { Game } from '#games/game';
import { narrowed } from './content';
import type { Plan } from './plan';
import { botAttempt, draftOf, packRun } from './writing';

/** The run that a game ships for a plan's mode and shared picks, played out into a whole run file. */
export async function authorRunFor(game: Game, { mode, start }: Plan): Promise<CurrentRun | null> {
  const shipped = await game.authorRun?.(mode, start.setup)?.();
  if (!shipped) return null;
  const { setup, seed, ticks, inputs } = shipped;
  const { modes, revision } = game.rules;
  const plan: Plan = {
    game: game.id,
    mode,
    edition: modes[mode].edition,
    start: { content: narrowed(game, modes[mode].content, setup), setup, seed, revision },
    marks: [],
    daily: null,
    variant: null,
  };
  const tape = new Tape(unpackTape(inputs, setup.players.length, ticks));
  const recording = new Recording(game.rules, plan.start);
  while (recording.state.tick < ticks) recording.step(tape.read(recording.state.tick), ignoreEvent);
  return packRun(draftOf(game, plan, recording, botAttempt(plan, 'Author')));
}
