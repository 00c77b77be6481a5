import { TICKS_PER_SECOND } from '#formats/limits';
import type { OpenRun } from '#runs/checking';
import { ignoreEvent } from '#engine/rules';

/** Reads a trace's columns from a game's state. It follows the state's shape; its columns are fixed. */
export type Probe<State = unknown> = (state: State) => Record<string, number | string>;

/** A run as a table: a heading, then a row for each second and one for the last tick. */
export function traceOf({ game: { rules }, plan, tape }: OpenRun, probe: Probe): string {
  const state = rules.start(plan.start);
  const rows = [['tick', 'score', ...Object.keys(probe(state))].join('\t')];
  const addRow = () =>
    rows.push(
      [state.tick, rules.status(state).score, ...Object.values(probe(state))].map(cell).join('\t'),
    );
  addRow();
  while (state.tick < tape.ticks) {
    rules.step(state, tape.read(state.tick), ignoreEvent);
    if (state.tick % TICKS_PER_SECOND === 0 || state.tick === tape.ticks) addRow();
  }
  const { over, rank } = rules.status(state);
  return `${rows.join('\n')}\nover ${over}, rank ${JSON.stringify(rank)}\n`;
}

function cell(value: number | string): string {
  return String(typeof value === 'number' ? Math.round(value * 100) / 100 : value);
}
