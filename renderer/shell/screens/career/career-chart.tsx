import type { VNode } from 'preact';
import type { Career } from '#formats/bridge';
import type { RunSummary } from '#formats/run';
import { beats } from '#formats/run';
import { HouseFace } from '../../house/house-face';
import { isTimed } from '../../house/rivals';
import { Chart, pathThrough, placedAt } from '../../ui/chart';
import { formatDate } from '../../ui/format';
import { measureOf } from '../scores/run-words';

/** A bot's label needs this share of the height, clear of the one above. */
const LABEL_ROOM = 0.09;
/** The next bot is left out if it would squeeze the player's own runs below this share of the height. */
const LEAST_OWN_SHARE = 0.3;

/** A dot for each run, in order, with better always higher. A line steps up at each best. */
export function CareerChart({ career, house }: { career: Career; house: RunSummary[] }): VNode {
  const { points, total } = career;
  const runs = points.map(({ run }) => run);
  const best = points.findLast(({ wasBest }) => wasBest)?.run ?? runs[0];
  const isRace = isTimed(best.result);
  const worthOf = (run: RunSummary): number => measureOf(run).value * (isRace ? -1 : 1);
  const own = runs.toSorted((a, b) => worthOf(a) - worthOf(b));
  const [worst, peak] = [own[0], own[own.length - 1]];
  const floor = isRace ? worthOf(worst) : 0;
  const next = house.findLast(({ result }) => !beats(best.result, result));
  const isNear = (bot: RunSummary): boolean =>
    worthOf(bot) > worthOf(peak) &&
    (isRace || worthOf(peak) - floor >= (worthOf(bot) - floor) * LEAST_OWN_SHARE);
  const top = next && isNear(next) ? next : peak;
  const range = worthOf(top) - floor;
  const heightOf = (run: RunSummary): number => (range > 0 ? (worthOf(run) - floor) / range : 0);

  const dots = points.map((point) => ({
    ...point,
    x: (point.number - 0.5) / total,
    y: heightOf(point.run),
  }));
  const steps = dots
    .filter(({ wasBest }) => wasBest)
    .flatMap(({ x, y }, place, bests) => [
      { x, y },
      { x: bests.at(place + 1)?.x ?? 1, y },
    ]);
  const levels = house
    .map((run) => ({ run, y: heightOf(run) }))
    .filter(({ run }) => worthOf(run) >= floor && worthOf(run) <= worthOf(top))
    .filter(({ y }, place, all) => place === 0 || all[place - 1].y - y > LABEL_ROOM);
  return (
    <Chart
      label={`${total} runs. The best is ${measureOf(best).words}.`}
      up={[isRace ? measureOf(worst).words : '0', range > 0 ? measureOf(top).words : '']}
      across={[formatDate(runs[0].date), formatDate(runs[runs.length - 1].date)]}
      lines={{
        other: levels.map(({ y }) => pathThrough([0, 1].map((x) => ({ x, y })))).join(''),
        own: pathThrough(steps),
      }}
    >
      {dots.map((dot) => (
        <span
          key={dot.run.id}
          class={`chart-dot ${dot.wasBest ? 'best' : ''}`}
          style={placedAt(dot)}
          title={`${measureOf(dot.run).words}, ${formatDate(dot.run.date)}`}
        />
      ))}
      {levels.map(({ run, y }) => (
        <span key={run.id} class="chart-level" style={placedAt({ x: 1, y })}>
          <HouseFace name={run.name} /> {run.name}
        </span>
      ))}
    </Chart>
  );
}
