// A level or a variant travels in its sharer's best run of it, which is the score to beat.
import { canonicalJson } from '#engine/hash';
import { compareRuns } from '#formats/run';
import type { RunSummary } from '#formats/run';
import type { Game } from '#games/game';
import { boardOf, levelKey, nameBoard } from '#runs/boards';
import { planOf } from '#runs/checking';
import { narrowed } from '#runs/content';
import { saver } from '../../session/saving';
import { notify } from '../../state/notices';
import { ownRuns } from '../../state/people';
import type { Route } from '../../state/routes';
import { open } from '../../state/routes';
import { arcade } from '../../state/store';
import type { PlayableLevel } from './level-plans';
import { planOfLevel, playLevel } from './level-plans';

/** A variant has no board, so its runs are looked for in this many pages of History. */
const HISTORY_PAGES = 20;

export async function shareLevel(level: PlayableLevel, from: Route): Promise<void> {
  await saver.whenAllSent();
  await share(level.name, await bestOnLevel(level), () => playLevel(level, from));
}

export async function shareVariant(
  game: Game,
  { name, content }: { name: string; content: unknown },
  play: () => unknown,
): Promise<void> {
  await saver.whenAllSent();
  await share(name, await bestOfVariant(game, content), play);
}

async function share(
  name: string,
  run: RunSummary | undefined,
  play: () => unknown,
): Promise<void> {
  if (run === undefined) {
    open({
      name: 'confirm',
      question: 'Set the score to beat',
      detail: `You share “${name}” by sending your best run of it, as it is now. Play until you have a score, and then choose Share.`,
      verb: 'Play',
      isHarmless: true,
      act: play,
    });
  } else if (await arcade.exportRun(run.id, name)) {
    notify(`Send that file. Whoever imports it gets “${name}”, and your score to beat.`, 'good');
  }
}

/** On the board that the player would play for now, or else on another of the level's. */
async function bestOnLevel(level: PlayableLevel): Promise<RunSummary | undefined> {
  const { game } = level;
  const key = levelKey(level.data);
  const boards = (await arcade.listBoards(game.id)).filter((board) => {
    const name = nameBoard(game, board);
    return name.level === key && name.isCurrentEdition;
  });
  for (const board of [boardOf(game, planOfLevel(level)) ?? [], boards].flat()) {
    const best = (await arcade.readBoard(board, ownRuns())).runs.at(0);
    if (best) return best;
  }
  return undefined;
}

async function bestOfVariant(game: Game, content: unknown): Promise<RunSummary | undefined> {
  const pages = Array.from({ length: HISTORY_PAGES }, (_, page) => arcade.listRuns(page, game.id));
  const candidates = (await Promise.all(pages))
    .flatMap(({ runs }) => runs)
    .filter(({ origin, result }) => origin === 'local' && result.rank !== null)
    .filter(({ marks }) => marks.includes('workshop') && !marks.includes('practice'));
  for (const run of candidates.sort(compareRuns)) {
    const file = await arcade.readRun(run.id);
    const start = file && planOf(file).start;
    if (
      start &&
      canonicalJson(narrowed(game, content, start.setup)) === canonicalJson(start.content)
    )
      return run;
  }
  return undefined;
}
