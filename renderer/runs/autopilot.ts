import type { Skill, Style } from '#engine/bot';
import { SKILLS } from '#engine/bot';
import type { Input } from '#engine/input';
import { Recording } from '#engine/recording';
import type { BaseState, Start } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';
import type { Game } from '#games/game';

/** A bot in every seat of a run. */
export function autopilot<State extends BaseState>(
  game: Game<State>,
  start: Start,
  skill: Skill = SKILLS.regular,
  style?: Style,
): (state: State) => Input {
  const bots = start.setup.players.map((_, player) =>
    game.createBot({ player, skill, style, seed: start.seed + player + 1 }),
  );
  return (state) => bots.map((bot) => bot.play(state));
}

/** Lets bots play until the run is over or has lasted `ticks`. */
export function botRun<State extends BaseState>(
  game: Game<State>,
  start: Start,
  ticks: number,
  skill?: Skill,
): Recording<State> {
  const recording = new Recording(game.rules, start);
  const play = autopilot(game, start, skill);
  while (recording.state.tick < ticks && !recording.isOver)
    recording.step(play(recording.state), ignoreEvent);
  return recording;
}
