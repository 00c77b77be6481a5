import type { Editor, Pages } from '#games/editor';
import { arenaOf, FIELD, markAt, planOf, TILE } from '../rules/arena';
import type { Content } from '../rules/content';
import { mapProblems } from '../rules/problems';
import { createArtist } from './artist';
import type { Level, Wave } from './level';
import { build, MOST_WAVES, MOST_ZOMBIES } from './level';
import { panelsFor, pictureOfWave } from './panels';
import { moveStart, rubOut } from './tiles';
import { asEdit, toolsFor } from './tools';

const pages: Pages<Level, Wave> = {
  noun: 'Wave',
  most: MOST_WAVES,
  of: ({ waves }) => waves,
  with: (level, waves) => ({ ...level, waves }),
  fresh: ({ size }) => ({ size: Math.min(MOST_ZOMBIES, Math.round(size * 1.2) + 10) }),
  pictureOf: pictureOfWave,
};

export const editor: Editor<Level, Content> = {
  bounds: () => ({ x: 0, y: 0, ...FIELD }),
  step: TILE,
  tile: { width: TILE, height: TILE },
  tools: ({ level }) => toolsFor(level),
  erase: asEdit(rubOut),
  panels: panelsFor,
  pages,
  createArtist,
  buildFrom({ level, page }, at) {
    const usual = build(level, page + 1);
    const isOpen = at && '.,'.includes(markAt(arenaOf(planOf(level)), at.x, at.y));
    const moved = isOpen && moveStart(level, { from: at, to: at, points: [at], reach: 0 });
    if (!moved || typeof moved === 'string') return usual;
    // A start in a sealed room, or beside the only gate, could not be played.
    const built = build(moved, page + 1);
    return mapProblems(built.content, built.content.maps[0]).length === 0 ? built : usual;
  },
};
