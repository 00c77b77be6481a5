import type { CurrentRun } from '#formats/run';

export const SAMPLE_BOARD = 'sample/classic';

/** A well-formed run of no real game. `number` sets its id, its date and its score. */
export function sampleRun(number: number, changes: Partial<CurrentRun> = {}): CurrentRun {
  return {
    format: 2,
    id: number.toString(16).padStart(16, '0'),
    game: 'sample',
    mode: 'classic',
    name: 'Ada',
    date: new Date(Date.UTC(2026, 0, 1, 12, number)).toISOString(),
    origin: 'local',
    marks: [],
    daily: null,
    variant: null,
    board: SAMPLE_BOARD,
    result: { score: number, ticks: 60, over: true, rank: [number], wonAt: null, stats: {} },
    attempt: number.toString(16).padStart(16, 'a'),
    seats: [{ player: null, name: 'Ada' }],
    app: '2.0.0',
    revision: 1,
    edition: 1,
    seed: 1,
    setup: {},
    content: '',
    checkpoints: [],
    inputs: '',
    ...changes,
  };
}
