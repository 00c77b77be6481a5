import type { VNode } from 'preact';
import type { Point } from '#engine/geometry';
import { CHECKPOINT_TICKS } from '#formats/limits';
import type { Result } from '#formats/run';
import { beats } from '#formats/run';
import { boardOf } from '#runs/boards';
import type { Story, Trace } from '#stage/story';
import type { Ladder } from '../../house/ladder';
import { houseRun } from '../../house/ladder';
import type { LiveRun } from '../../session/live-run';
import { saver } from '../../session/saving';
import { ownRuns } from '../../state/people';
import { arcade } from '../../state/store';
import { Chart, pathThrough, placedAt } from '../../ui/chart';
import { formatTicks } from '../../ui/format';
import { useLoaded } from '../../ui/hooks';
import { measureOf } from '../scores/run-words';

/** A far longer run is cut off at this many times this one's length, which would otherwise be a speck. */
const MOST_LONGER = 1.4;

const SCORE_CHART: NonNullable<Story['chart']> = {
  label: 'Score',
  valuesOf: ({ checkpoints, result }) => [...checkpoints.map(([score]) => score), result.score],
  format: (score) => score.toLocaleString('en-US', { notation: 'compact' }),
};

interface Other extends Trace {
  name: string;
}

/** The player's best on this board, other than this run. */
async function readBest({ game, session, launch }: LiveRun, own: Result): Promise<Other | 'none'> {
  const board = boardOf(game, session.plan.peek());
  await saver.whenAllSent();
  const rows = board === null ? [] : (await arcade.readBoard(board, ownRuns())).runs;
  const best = rows.find(({ attempt }) => attempt !== launch.attempt.id);
  const file = best && (await arcade.readRun(best.id));
  if (!file) return 'none';
  const name = beats(own, best.result) ? 'Your old best' : 'Your best';
  return { name, checkpoints: file.checkpoints, result: best.result };
}

function nextBot(ladder: Ladder | null, own: Result): Other | undefined {
  const runs = ladder?.runs.value ?? [];
  const next = runs.findLast(({ result }) => !beats(own, result)) ?? runs.at(0);
  const file = next && houseRun(next.id);
  return file && { name: next.name, checkpoints: file.checkpoints, result: next.result };
}

/** Ticks across and values up. Empty for a run that was stored without what the chart follows. */
function lineOf({ result }: Trace, values: number[]): Point[] {
  if (!values.every(Number.isFinite)) return [];
  const ticksAt = (place: number): number => Math.min(result.ticks, (place + 1) * CHECKPOINT_TICKS);
  return [{ x: 0, y: 0 }, ...values.map((y, place) => ({ x: ticksAt(place), y }))];
}

function cutOff(line: Point[], x: number): Point[] {
  const beyond = line.findIndex((point) => point.x > x);
  if (beyond < 1) return line;
  const [from, to] = [line[beyond - 1], line[beyond]];
  const y = from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
  return [...line.slice(0, beyond), { x, y }];
}

interface RunChartProps {
  run: LiveRun;
  result: Result;
  ladder: Ladder | null;
}

/** This run against the player's best or, on a first run, against the next house bot. */
export function RunChart({ run, result, ladder }: RunChartProps): VNode {
  const { recording, loop } = run.play;
  const chart = loop.presentation.story?.chart ?? SCORE_CHART;
  const best = useLoaded('best', () => readBest(run, result), [run]);
  const other = best === 'none' ? nextBot(ladder, result) : best;
  const trace = (of: Trace): Point[] => lineOf(of, chart.valuesOf(of, recording.state));

  const longest = Math.min(other?.result.ticks ?? 0, result.ticks * MOST_LONGER);
  const ticks = Math.max(1, result.ticks, longest);
  const lines = [
    trace({ checkpoints: recording.checkpoints, result }),
    other ? cutOff(trace(other), ticks) : [],
  ];
  const top = Math.max(1, ...lines.flat().map(({ y }) => y));
  const [own, others] = lines.map((line) => line.map(({ x, y }) => ({ x: x / ticks, y: y / top })));
  const end = own.at(-1) ?? { x: 0, y: 0 };
  const against =
    other &&
    others.length > 0 &&
    `${other.name}: ${measureOf({ game: run.game.id, result: other.result }).words}`;
  return (
    <div class="story-card run-chart">
      <header>
        <h2>{chart.label}</h2>
        <small class="key own">This run</small>
        {against && <small class="key other">{against}</small>}
      </header>
      <Chart
        label={`${chart.label} over ${formatTicks(result.ticks)}`}
        up={[chart.format(0), chart.format(Math.round(top))]}
        across={['0:00', formatTicks(ticks)]}
        lines={{
          area: pathThrough([...own, { x: end.x, y: 0 }]),
          own: pathThrough(own),
          other: pathThrough(others),
        }}
      >
        <span class="chart-dot" style={placedAt(end)} />
      </Chart>
    </div>
  );
}
