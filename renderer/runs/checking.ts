// Nothing that a run file says of its outcome is believed: the inputs are played again to find out.
import { CHECKPOINT_TICKS } from '#formats/limits';
import { Refusal } from '#formats/refusal';
import type { CurrentRun, RunFile } from '#formats/run';
import { parseOrRefuse } from '#formats/run-text';
import { canonicalJson } from '#engine/hash';
import { checkpointOf } from '#engine/recording';
import type { BaseEvent, BaseState, Start } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';
import { Tape } from '#engine/tape';
import { unpackTape } from '#engine/tape-packing';
import { unpackContent } from '#formats/packing';
import { boardOf } from './boards';
import { parseContent, refuseNonsense } from './content';
import { isTrueDaily } from './daily';
import { requireGame, requireMode } from '#games/catalogue';
import type { Game } from '#games/game';
import type { Plan } from './plan';
import { hasStandardContent, withMark } from './plan';
import { upgradeRun } from './upgrading';
import { runIdOf } from './run-id';
import { resultOf } from './writing';

export interface OpenRun {
  file: RunFile;
  game: Game;
  plan: Plan;
  tape: Tape;
}

type PackedStart = Pick<CurrentRun, 'game' | 'mode' | 'content' | 'setup' | 'seed' | 'revision'>;

/** Of a run, or of a cup's round. It is refused unless this version can play it. */
export function startOf(packed: PackedStart): Start {
  const game = requireGame(packed.game);
  const { rules } = game;
  const { mode, seed, revision } = packed;
  if (revision > rules.revision) {
    throw new Refusal(`The run follows newer rules of ${game.name}, so it needs a newer version.`);
  }
  const { maxPlayers, name } = rules.modes[requireMode(game, mode)];
  const content = parseContent(game, unpackContent(packed.content));
  const setup = parseOrRefuse(rules.setup, packed.setup, ['setup']);
  if (setup.players.length > maxPlayers) {
    throw new Refusal(`The run has more players than ${name} has seats.`);
  }
  const start = { content, setup, seed, revision };
  refuseNonsense(game, start);
  return start;
}

export function planOf(stored: RunFile): Plan {
  const { game, mode, edition, marks, daily, variant } = stored;
  // Before the upgrade, which would blame its tuning.
  requireMode(requireGame(game), mode);
  const file = upgradeRun(stored);
  const start = startOf(file);
  return {
    game,
    mode,
    edition,
    marks,
    daily,
    variant,
    start,
    ...(file.level && { level: file.level }),
  };
}

export function openRun(file: RunFile): OpenRun {
  const plan = planOf(file);
  const tape = unpackTape(file.inputs, plan.start.setup.players.length, file.result.ticks);
  return { file, game: requireGame(file.game), plan, tape: new Tape(tape) };
}

export interface Watcher {
  onEvent(event: BaseEvent, state: BaseState): void;
  onTick(state: BaseState): void;
}

/** Plays the whole run and gives its last state, or refuses it if it does not go as it says. */
export function verifyRun({ file, game, plan, tape }: OpenRun, watcher?: Watcher): BaseState {
  const { rules } = game;
  if (file.checkpoints.length !== Math.floor(tape.ticks / CHECKPOINT_TICKS)) {
    throw new Refusal('The run was edited: its checkpoints do not cover its length.');
  }
  const state = rules.start(plan.start);
  const emit = watcher ? (event: BaseEvent): void => watcher.onEvent(event, state) : ignoreEvent;
  while (state.tick < tape.ticks) {
    if (rules.status(state).over) {
      throw new Refusal(
        `The run was edited: its inputs end the game early, at tick ${state.tick}.`,
      );
    }
    rules.step(state, tape.read(state.tick), emit);
    if (state.tick % CHECKPOINT_TICKS === 0) passCheckpoint(file, game, state);
    watcher?.onTick(state);
  }
  matchResult(file, game, state);
  return state;
}

function passCheckpoint(file: RunFile, game: Game, state: BaseState): void {
  const stored = file.checkpoints[state.tick / CHECKPOINT_TICKS - 1];
  const reached = checkpointOf(game.rules, state);
  if (stored.some((number, place) => number !== reached[place])) {
    throw new Refusal(
      `The run was edited: its replay misses the checkpoint at tick ${state.tick}.`,
    );
  }
}

function matchResult({ result }: RunFile, game: Game, state: BaseState): void {
  const { score, rank, over } = game.rules.status(state);
  if (score !== result.score) {
    throw new Refusal(`The run claims a score of ${result.score}, but its inputs earn ${score}.`);
  }
  if (over !== result.over || canonicalJson(rank) !== canonicalJson(result.rank)) {
    throw new Refusal('The run was edited: its inputs do not lead to the ending that it claims.');
  }
}

/**
 * A verified run as it is stored after an import, with its id, seats, marks and board worked out
 * afresh. A level's run ranks only with the word of `playsItsLevel`.
 */
export function asGuest(run: OpenRun, lastState: BaseState, isTrueLevel = false): RunFile {
  const { file, game, tape } = run;
  const isStandard = run.plan.level ? isTrueLevel : hasStandardContent(game, run.plan);
  const plan = earnedPlan(run, isStandard);
  const result = resultOf(game, lastState);
  const ranks = result.rank !== null && isStandard;
  const earned = {
    id: runIdOf(file, tape.copy()),
    origin: 'guest' as const,
    marks: plan.marks,
    daily: plan.daily,
    board: ranks ? boardOf(game, plan) : null,
  };
  if (file.format === 1) return { ...file, ...earned };
  // Whatever the file says, nobody who plays here sat in it.
  const seats = file.seats
    .slice(0, plan.start.setup.players.length)
    .map(({ name }) => ({ player: null, name }));
  return { ...file, ...earned, seats, result };
}

function earnedPlan({ game, plan: claimed }: OpenRun, isStandard: boolean): Plan {
  const { mode, edition, start } = claimed;
  let plan: Plan = { ...claimed, marks: [...new Set(claimed.marks)] };
  if (start.setup.players.some(({ endless }) => endless)) plan = withMark(plan, 'assisted');
  // A later edition's content is not known here, but that does not make it a workshop's.
  const isLater = edition > game.rules.modes[mode].edition && !plan.level;
  if (!isStandard && !isLater) plan = withMark(plan, 'workshop');
  return isStandard && !plan.level && isTrueDaily(game, plan) ? plan : { ...plan, daily: null };
}
