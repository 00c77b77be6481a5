// Levels made by pressing tools and turning knobs at random, for the tests.
import { between, chance, pick, seedRandom, wholeBetween } from '#engine/random';
import { drag } from '#games/edits';
import { GAMES } from '#games/index';
import { levelProblems } from '#runs/levels';
import { alteredContent } from '../contract/arbitraries';

/** Zombies' own tests make its maps. */
export const PIECES = await Promise.all(
  GAMES.filter(({ id, loadEditor }) => loadEditor && id !== 'zombies').map(async (game) => ({
    game,
    kit: await game.loadLevels(),
    editor: await game.loadEditor(),
  })),
);

function anyEdit({ editor }, draft, random) {
  const { level } = draft;
  const { pages } = editor;
  if (chance(random, 0.25)) {
    const panel = pick(random, editor.panels(draft));
    return panel.set(alteredContent(panel.knob, panel.value, wholeBetween(random, 0, 1e6)));
  }
  if (pages && pages.of(level).length < pages.most && chance(random, 0.06)) {
    const all = pages.of(level);
    const next = pages.with(level, [...all, pages.fresh(all.at(-1))]);
    return { level: next, page: all.length, selected: null };
  }
  const { x, y, width, height } = editor.camera?.home(level) ?? editor.bounds(level);
  const places = Array.from({ length: wholeBetween(random, 1, 3) }, () => [
    x + between(random, 0, width),
    y + between(random, 0, height),
  ]);
  const { apply } = pick(random, [...editor.tools(draft), { apply: editor.erase }]);
  return drag(apply, ...places.flat())(draft);
}

/** As a maker would, it takes back each edit that leaves a problem. */
export function randomLevel(piece, seed, edits = 40) {
  const { game, kit } = piece;
  const random = seedRandom(seed);
  const level = seed % 3 === 0 ? pick(random, kit.starters).level : kit.blank;
  let draft = { level, page: 0, selected: null };
  for (let edit = 0; edit < edits; edit++) {
    const next = anyEdit(piece, draft, random);
    if (typeof next === 'string') continue;
    kit.schema.parse(next.level);
    if (levelProblems(game, kit, next.level).length === 0) draft = next;
  }
  return draft.level;
}
