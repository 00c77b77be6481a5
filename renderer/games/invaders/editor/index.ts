import type { Editor, Pages, Tool } from '#games/editor';
import { MOVE_PICTURE } from '#stage/editor-marks';
import { PITCH } from '../content/drafting';
import { GIANTS } from '../content/giants';
import type { Content } from '../rules/content';
import { SOUNDS } from '../view/sound/sounds';
import { createArtist } from './artist';
import { build } from './build';
import { callGiant, drawEntrance, erase, mirror, paint, shift } from './edits';
import { BOUNDS, breedAt, filledCells, giantOf } from './grid';
import type { Level, Wave } from './level';
import { FIRST_WAVE, MOST_WAVES, PAINTABLE } from './level';
import { panels } from './panels';
import { breedPicture, FLIGHT_PICTURE, MIRROR_PICTURE } from './pictures';

const HABITS: Record<string, string> = {
  gazer: 'It aims at the cannon.',
  pod: 'It bursts into two diving mites.',
  lantern: 'It shields its neighbours.',
  wisp: 'It fades out of reach, and drops seekers.',
  swift: 'It dives.',
  flit: 'It hops away from a shot.',
  bat: 'It throws a shell that bursts.',
  beetle: 'It takes four shots.',
  lancer: 'It burns a beam straight down.',
  buckler: 'It throws cold shots back.',
  keg: 'It blows up its neighbours, and other kegs carry it on.',
  urchin: 'It fires three ways.',
  thorn: 'It sets the ground alight.',
  mule: 'It carries a capsule.',
  herald: 'Shot early, it stuns its wave.',
  coin: 'It is harmless, and worth points.',
};
const PLAIN_HABIT = 'It drops bombs. Four of one colour in a row make a set.';

// prettier-ignore
const PAINTS: Tool<Level>[] = [
  ...PAINTABLE.map((breed): Tool<Level> => ({
    id: breed.id, name: breed.name, picture: breedPicture(breed), sound: SOUNDS.pop, apply: paint(breed.letter),
    hint: breed.boss ? 'Press to place this captain, which is three places wide.' : `Drag to paint. ${HABITS[breed.id] ?? PLAIN_HABIT}`,
  })),
  ...GIANTS.map((breed): Tool<Level> => ({
    id: breed.id, name: breed.name, picture: breedPicture(breed), sound: SOUNDS.clank, apply: callGiant(breed.id),
    hint: 'Press to hang this giant over the wave. Paint an escort beside or below it.',
  })),
];

// prettier-ignore
const ARRANGING_TOOLS: Tool<Level>[] = [
  { id: 'entrance', name: 'Entrance', picture: FLIGHT_PICTURE, apply: drawEntrance, sound: SOUNDS.dodge,
    hint: 'Draw the way that the wave flies in, starting near an edge.' },
  { id: 'mirror', name: 'Mirror', picture: MIRROR_PICTURE, apply: mirror, sound: SOUNDS.mirror,
    hint: 'Press one half of the wave to copy it on to the other.' },
  { id: 'move', name: 'Move', picture: MOVE_PICTURE, apply: shift, hint: 'Drag the whole formation.' },
];
const TOOLS = [...PAINTS, ...ARRANGING_TOOLS];

const pages: Pages<Level, Wave> = {
  noun: 'Wave',
  most: MOST_WAVES,
  of: ({ waves }) => waves,
  with: (level, waves) => ({ ...level, waves }),
  fresh: () => FIRST_WAVE,
  pictureOf(wave) {
    const breeds = filledCells(wave).flatMap((cell) => breedAt(wave, cell) ?? []);
    const star = giantOf(wave) ?? breeds.sort((a, b) => b.points - a.points).at(0);
    return star ? breedPicture(star) : null;
  },
};

export const editor: Editor<Level, Content> = {
  bounds: () => BOUNDS,
  step: PITCH,
  tile: { width: PITCH, height: PITCH },
  tools: () => TOOLS,
  erase,
  panels,
  pages,
  createArtist,
  buildFrom: ({ level, page }) => build(level, page),
};
