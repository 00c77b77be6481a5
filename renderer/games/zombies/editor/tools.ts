import type { Tool } from '#games/editor';
import { crack, inTurn, thump } from '#stage/sound/layers';
import type { Sound } from '#stage/sound/synth';
import type { Sprite } from '#stage/sprite';
import type { ThemeLook } from '../rules/knobs/looks';
import { throat } from '../view/audio/sounds';
import { BARREL } from '../view/gear-art';
import type { Level } from './level';
import { hazardPicture, PAVING, START, SUPPLIES, themePictures } from './pictures';
import type { TileEdit } from './tiles';
import { brush, layHazard, moveStart, openGate, placeLandmark, single } from './tiles';

const SOUNDS = {
  stone: { layers: [thump(0.1, 0.3, 220, 110), crack(0.05, 0.14, 2600, 700)] },
  wood: { layers: [thump(0.07, 0.26, 440, 300), crack(0.03, 0.1, 3400, 1400)] },
  boom: { layers: [thump(0.25, 0.36, 130, 55), crack(0.16, 0.14, 1100, 200)] },
  splash: { layers: [thump(0.11, 0.2, 260, 640), crack(0.14, 0.1, 1500, 5000)] },
  drum: { layers: [{ wave: 'triangle', hertz: [196, 185], seconds: 0.25, volume: 0.3, decay: 3 }] },
  chime: {
    layers: inTurn({ wave: 'triangle', seconds: 0.18, volume: 0.14, decay: 3 }, [784, 1175], 0.04),
  },
  groan: { layers: throat(0.3, 0.14, 130, 95) },
} satisfies Record<string, Sound>;

/** Small, long and large scenery, and the landmark. */
const SCENERY_NAMES: Record<ThemeLook, string[]> = {
  cemetery: ['Graves', 'Tombs', 'Yews', 'Crypt'],
  mall: ['Palms', 'Shelves', 'Stalls', 'Fountain'],
  railyard: ['Crates', 'Timber', 'Containers', 'Tower'],
  outpost: ['Rocks', 'Crates', 'Huts', 'Radar'],
};

export const HAZARD_WORDS: Record<Level['hazard'], { name: string; hint: string }> = {
  bog: { name: 'Bog', hint: 'Paint it. It slows everyone.' },
  ice: { name: 'Ice', hint: 'Paint it. Everyone slides on it.' },
  wires: { name: 'Live water', hint: 'Paint it. Now and then it shocks whoever is in it.' },
  train: { name: 'Track', hint: 'Lay it across the map. The train stops for nobody.' },
};

function tool(
  id: string,
  [name, hint]: [string, string],
  picture: Sprite,
  sound: Sound,
  edit: TileEdit,
): Tool<Level> {
  return { id, name, hint, picture, sound, apply: asEdit(edit) };
}

export function asEdit(edit: TileEdit): Tool<Level>['apply'] {
  return (draft, stroke) => {
    const level = edit(draft.level, stroke);
    return typeof level === 'string' ? level : { ...draft, level };
  };
}

export function toolsFor({ theme, hazard }: Level): Tool<Level>[] {
  const art = themePictures(theme);
  const [small, long, large, landmark] = SCENERY_NAMES[theme];
  const cover = 'Paint some cover. A boss can break it.';
  const { name, hint } = HAZARD_WORDS[hazard];
  const { stone, wood, boom, splash, drum, chime, groan } = SOUNDS;
  return [
    tool('wall', ['Wall', 'Drag to build. Nothing breaks it.'], art.wall, stone, brush('#')),
    tool('small', [small, cover], art.small, wood, brush('o')),
    tool('long', [long, cover], art.long, wood, brush('s', 2)),
    tool('large', [large, cover], art.large, stone, brush('t', 2, 2)),
    tool('landmark', [landmark, 'Drag it out to any size.'], art.landmark, boom, placeLandmark),
    tool('hazard', [name, hint], hazardPicture(hazard), splash, layHazard),
    tool('paving', ['Path', 'Paint it. It is only for looks.'], PAVING, wood, brush(',')),
    tool('lamp', ['Lamp', 'In the dark, zombies show in its light.'], art.lamp, chime, single('*')),
    tool('barrel', ['Barrel', 'Shoot one, and it sets off the next.'], BARREL, drum, single('B')),
    tool(
      'supplies',
      ['Supplies', 'Weapons land here between waves.'],
      SUPPLIES,
      chime,
      single('+'),
    ),
    tool(
      'gate',
      ['Gate', 'Opens the nearest outer wall. Drag to widen it.'],
      art.gate,
      groan,
      openGate,
    ),
    tool('start', ['Start', 'Put yourself where the night begins.'], START, chime, moveStart),
  ];
}
