import type { Recording } from '#engine/recording';
import type { BaseState } from '#engine/rules';
import type { TapeData } from '#engine/tape';
import { packTape } from '#engine/tape-packing';
import { packContent } from '#formats/packing';
import type { Checkpoint, CurrentRun, Result, Seat } from '#formats/run';
import { RUN_FORMAT } from '#formats/run';
import { APP_VERSION } from '#formats/version';
import type { Game } from '#games/game';
import { boardOf } from './boards';
import type { Plan } from './plan';
import { runIdOf } from './run-id';

/** Who is playing, and which game of theirs it is. */
export interface Attempt {
  id: string;
  name: string;
  seats: Seat[];
}

/** A run as far as it has been played. It is cheap to take, and leaves the packing for later. */
export interface Draft {
  plan: Plan;
  attempt: Attempt;
  board: string | null;
  tape: TapeData;
  checkpoints: Checkpoint[];
  result: Result;
  date: string;
}

/** A bot that plays a start twice plays the same game, so its attempt is not drawn at random. */
export function botAttempt({ start }: Plan, name = 'Bot'): Attempt {
  return {
    id: '0'.repeat(16),
    name,
    seats: start.setup.players.map(() => ({ player: null, name })),
  };
}

export function resultOf({ rules }: Game, state: BaseState): Result {
  return { ...rules.status(state), ticks: state.tick, stats: rules.stats?.(state) ?? {} };
}

export function draftOf(game: Game, plan: Plan, recording: Recording, attempt: Attempt): Draft {
  const result = resultOf(game, recording.state);
  return {
    plan,
    attempt,
    board: result.rank === null ? null : boardOf(game, plan),
    tape: recording.tape.copy(),
    checkpoints: [...recording.checkpoints],
    result,
    date: new Date().toISOString(),
  };
}

export function packRun(draft: Draft): CurrentRun {
  const { plan, attempt, board, tape, checkpoints, result, date } = draft;
  const { game, mode, edition, marks, daily, variant, start } = plan;
  const run: CurrentRun = {
    format: RUN_FORMAT,
    id: '',
    game,
    mode,
    name: attempt.name,
    date,
    origin: 'local',
    marks,
    daily,
    variant,
    board,
    attempt: attempt.id,
    seats: attempt.seats,
    result,
    app: APP_VERSION,
    content: packContent(start.content),
    ...(plan.level && { level: plan.level }),
    revision: start.revision,
    edition,
    seed: start.seed,
    setup: { ...start.setup },
    checkpoints,
    inputs: packTape(tape),
  };
  return { ...run, id: runIdOf(run, tape) };
}
