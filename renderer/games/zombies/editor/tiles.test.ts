import { expect, test } from 'vitest';
import { levelProblems } from '#runs/levels';
import { zombies } from '../index';
import { arenaOf, blocksOf, planOf, TILE } from '../rules/arena';
import { editor } from './index';
import { levels } from './levels';
import { withHazard } from './tiles';

/** A stroke through these tiles. */
function draw(level, id, ...cells) {
  const points = cells.map(([x, y]) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }));
  const draft = { level, page: 0, selected: null };
  const apply = editor.tools(draft).find((tool) => tool.id === id)?.apply ?? editor.erase;
  const next = apply(draft, { from: points[0], to: points.at(-1), points, reach: 0 });
  return typeof next === 'string' ? next : next.level;
}

const TOOLS = {
  '#': 'wall',
  o: 'small',
  s: 'long',
  t: 'large',
  '~': 'hazard',
  ',': 'paving',
  '*': 'lamp',
  B: 'barrel',
  '+': 'supplies',
  '.': 'erase',
};

test.each(levels.shipped)('$name can be drawn with the tools', ({ level: wanted }) => {
  const arena = arenaOf(planOf(wanted));
  const cellOf = (tile) => [tile % arena.columns, Math.floor(tile / arena.columns)];
  let level = { ...wanted, tiles: levels.blank.tiles };
  level = draw(level, 'start', cellOf(arena.marks.indexOf('P')));
  [...arena.marks].forEach((mark, tile) => {
    if (TOOLS[mark] && level.tiles.join('')[tile] !== mark)
      level = draw(level, TOOLS[mark], cellOf(tile));
  });
  for (const [mark, id] of [
    ['L', 'landmark'],
    ['E', 'gate'],
  ]) {
    for (const { x, y, width, height } of blocksOf(arena, mark))
      level = draw(
        level,
        id,
        [x / TILE, y / TILE],
        [(x + width) / TILE - 1, (y + height) / TILE - 1],
      );
  }
  expect(level.tiles).toEqual(wanted.tiles);
});

test('a gate that is walled in is marked where it is', () => {
  const level = draw(levels.blank, 'wall', [1, 8], [1, 9]);
  expect(levelProblems(zombies, levels, level)).toContainEqual({
    text: 'This gate is sealed off from the start.',
    at: { x: 20, y: 340 },
  });
});

test('tracks stay whole: a new one replaces those that it touches, and the eraser takes all of one', () => {
  const rows = ({ tiles }) => tiles.flatMap((marks, row) => (marks.includes('~') ? row : []));
  const one = draw(withHazard(draw(levels.blank, 'hazard', [5, 14]), 'train'), 'hazard', [5, 2]);
  expect(rows(one)).toEqual([2, 3]);
  expect(rows(draw(one, 'hazard', [5, 4]))).toEqual([4, 5]);
  const two = draw(one, 'hazard', [5, 5]);
  expect(rows(two)).toEqual([2, 3, 5, 6]);
  expect(levelProblems(zombies, levels, two)).toEqual([]);
  expect(draw(two, 'erase', [9, 6])).toEqual(one);
  expect(draw(one, 'hazard', [5, 8])).toBe('The track would run over the start.');
  expect(withHazard(two, 'bog')).toEqual(levels.blank);
});

test('one barrel too many is refused, with the limit', () => {
  let level = levels.blank;
  for (let column = 1; column <= 25; column++) level = draw(level, 'barrel', [column, 2]);
  expect(level).toBe('A map may have 24 barrels at most.');
});
