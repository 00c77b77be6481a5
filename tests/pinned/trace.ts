import { TICKS_PER_SECOND } from '#formats/limits';
import type { OpenRun } from '#runs/checking';
import type { BaseState } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';

/** Reads a trace's columns from a game's state. It follows the state's shape; its columns are fixed. */
export type Probe<State = unknown> = (state: State) => Record<string, number | string>;

/** Writes a run as a table: a heading, then a row for each second and one for the last tick. */
export function tracer({ game: { rules }, plan, tape }: OpenRun, probe: Probe) {
  const rowOf = (state: BaseState) =>
    [state.tick, rules.status(state).score, ...Object.values(probe(state))].map(cell).join('\t');
  const first = rules.start(plan.start);
  const rows = [['tick', 'score', ...Object.keys(probe(first))].join('\t'), rowOf(first)];
  return {
    onEvent: ignoreEvent,
    onTick(state: BaseState) {
      if (state.tick % TICKS_PER_SECOND === 0 || state.tick === tape.ticks) rows.push(rowOf(state));
    },
    textAt(last: BaseState) {
      const { over, rank } = rules.status(last);
      return `${rows.join('\n')}\nover ${over}, rank ${JSON.stringify(rank)}\n`;
    },
  };
}

/** It goes on where `verifyRun` would refuse, to show how a run strays. */
export function traceOf(run: OpenRun, probe: Probe): string {
  const { game, plan, tape } = run;
  const trace = tracer(run, probe);
  const state = game.rules.start(plan.start);
  while (state.tick < tape.ticks) {
    game.rules.step(state, tape.read(state.tick), ignoreEvent);
    trace.onTick(state);
  }
  return trace.textAt(state);
}

function cell(value: number | string): string {
  return String(typeof value === 'number' ? Math.round(value * 100) / 100 : value);
}
