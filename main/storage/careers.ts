// One person's runs in the order that they were played, for the charts on their page.
import type { Career, Whose } from '#formats/bridge';
import { CAREER_POINTS } from '#formats/limits';
import type { Player } from '#formats/players';
import type { RunSummary } from '#formats/run';
import { beats } from '#formats/run';
import { ranks, runsOf } from './boards';

function inOrder(runs: RunSummary[], whose: Whose, players: readonly Player[]): RunSummary[] {
  return runsOf(runs.filter(ranks), whose, players)
    .map((run) => ({ run, time: Date.parse(run.date) }))
    .sort((a, b) => a.time - b.time)
    .map(({ run }) => run);
}

export function careersOf(all: RunSummary[], whose: Whose, players: readonly Player[]): string[] {
  const latestFirst = inOrder(all, whose, players).reverse();
  return [...new Set(latestFirst.flatMap(({ board }) => board ?? []))];
}

export function careerOn(
  all: RunSummary[],
  board: string,
  whose: Whose,
  players: readonly Player[],
): Career {
  const onBoard = all.filter((run) => run.board === board);
  const runs = inOrder(onBoard, whose, players);
  let best: RunSummary | undefined;
  const points = runs.map((run, place) => {
    const wasBest = best === undefined || beats(run.result, best.result);
    if (wasBest) best = run;
    return { number: place + 1, wasBest, run };
  });
  return {
    total: runs.length,
    victories: runs.filter(({ result }) => result.wonAt !== null).length,
    ticks: runs.reduce((sum, { result }) => sum + result.ticks, 0),
    points: thinned(points),
  };
}

/** One from each stretch of runs: its last best if it has one, and otherwise its last. */
function thinned(points: Career['points']): Career['points'] {
  const stretch = Math.max(1, points.length / CAREER_POINTS);
  return Array.from({ length: Math.min(points.length, CAREER_POINTS) }, (_, place) => {
    const some = points.slice(Math.round(place * stretch), Math.round((place + 1) * stretch));
    return some.findLast(({ wasBest }) => wasBest) ?? some[some.length - 1];
  });
}
