import type { Checkpoint, RunFile } from '../../formats/run';
import { RUN_FORMAT } from '../../formats/run';
import { canonicalJson, hashOf } from '../engine/hash';
import type { Recording } from '../engine/recording';
import type { BaseState } from '../engine/rules';
import type { TapeData } from '../engine/tape';
import { packTape } from '../engine/tape-packing';
import { boardOf } from './boards';
import type { Game } from './game';
import type { Plan } from './plan';

/** A run as far as it has been played. It is cheap to take, and leaves the packing for later. */
export interface Draft {
  plan: Plan;
  board: string | null;
  tape: TapeData;
  checkpoints: Checkpoint[];
  result: RunFile['result'];
  name: string;
  date: string;
}

export function resultOf(game: Game, state: BaseState): RunFile['result'] {
  return { ...game.rules.status(state), ticks: state.tick, detail: game.describe(state) };
}

export function draftOf(game: Game, plan: Plan, recording: Recording, name: string): Draft {
  const result = resultOf(game, recording.state);
  return {
    plan,
    board: result.rank === null ? null : boardOf(game, plan),
    tape: recording.tape.copy(),
    checkpoints: [...recording.checkpoints],
    result,
    name,
    date: new Date().toISOString(),
  };
}

/** A run is its start and its inputs. Its name and date are no part of what makes it that run. */
export function runIdOf({ game, start }: Plan, tape: TapeData): string {
  return hashOf(game, canonicalJson(start), tape.values);
}

export function packRun({ plan, board, tape, checkpoints, result, name, date }: Draft): RunFile {
  const { game, mode, edition, marks, daily, variant, start } = plan;
  return {
    format: RUN_FORMAT,
    id: runIdOf(plan, tape),
    game,
    mode,
    name,
    date,
    origin: 'local',
    marks,
    daily,
    variant,
    board,
    result,
    revision: start.revision,
    edition,
    seed: start.seed,
    setup: { ...start.setup },
    tuning: start.tuning as RunFile['tuning'],
    checkpoints,
    inputs: packTape(tape),
  };
}
