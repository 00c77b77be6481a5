import { count } from '#engine/knobs';
import type { Choice, Draft, Panel } from '#games/editor';
import { changed, panel } from '#games/edits';
import { ARCADE } from '../content/modes';
import { byId } from '../rules/schema/index';
import type { Force } from '../rules/schema/sectors';
import { SHAPES } from '../rules/schema/sectors';
import { FIELD } from '../rules/world';
import { BOSS, changeSelected, changeWave, selectedThing, waveOf } from './edits';
import type { Level, Squad } from './level';
import {
  boss,
  enemiesIn,
  HAZARDS,
  LARGEST_SQUAD,
  LEVEL_SETTINGS,
  MOST_ENEMIES,
  NONE,
  pickup,
  shape,
  WAVE_SETTINGS,
} from './level';
import {
  bossPicture,
  hazardPicture,
  NONE_PICTURE,
  pickupArt,
  shapePicture,
  skyPicture,
} from './pictures';

const HAZARD_NAMES: Record<Force['kind'], string> = {
  comets: 'Comets',
  flares: 'Flares',
  showers: 'Rockfalls',
  hulks: 'Hulks',
  gales: 'Gales',
  spores: 'Spores',
  well: 'Black hole',
};

const NOTHING: Choice = { value: NONE, name: 'None', picture: NONE_PICTURE };
const CHOICES: Record<string, Choice[]> = {
  shape: SHAPES.map((value) => ({
    value,
    name: value[0].toUpperCase() + value.slice(1),
    picture: shapePicture(value),
  })),
  pickup: ARCADE.pickups.kinds.map(({ id, name }) => ({ value: id, name, picture: pickupArt(id) })),
  sector: ARCADE.sectors.map(({ id, name }) => ({ value: id, name, picture: skyPicture(id) })),
  hazard: [
    NOTHING,
    ...HAZARDS.map(({ kind }) => ({
      value: kind,
      name: HAZARD_NAMES[kind],
      picture: hazardPicture(kind),
    })),
  ],
  boss: [
    NOTHING,
    ...ARCADE.bosses.map(({ id, name }) => ({ value: id, name, picture: bossPicture(id) })),
  ],
};

function squadPanel(draft: Draft<Level>, squad: Squad): Panel<Level> {
  const room = MOST_ENEMIES - enemiesIn(waveOf(draft).things) + squad.size;
  const { name } = byId(ARCADE.enemies, squad.enemy);
  const knobs = { shape, size: count('How many', 1, Math.min(LARGEST_SQUAD, room)) };
  const across = { ...count('How far down its side', 0, FIELD.width), step: 40 };
  const set = (settings: Partial<Squad>): Draft<Level> => changeSelected(draft, settings);
  return panel(
    `${name} squad`,
    squad.edge === 'top' ? knobs : { ...knobs, across },
    squad,
    set,
    CHOICES,
  );
}

function selectedPanels(draft: Draft<Level>): Panel<Level>[] {
  const thing = selectedThing(draft);
  if (thing?.kind === 'squad') return [squadPanel(draft, thing)];
  if (thing?.kind === 'pickup')
    return [
      panel('Pickup', { pickup }, thing, (settings) => changeSelected(draft, settings), CHOICES),
    ];
  if (draft.selected !== BOSS) return [];
  return [panel('Boss', { boss }, draft.level, (settings) => changed(draft, settings), CHOICES)];
}

export function panels(draft: Draft<Level>): Panel<Level>[] {
  return [
    ...selectedPanels(draft),
    panel(`Wave ${draft.page + 1}`, WAVE_SETTINGS, waveOf(draft), (settings) =>
      changeWave(draft, settings),
    ),
    panel('Sector', LEVEL_SETTINGS, draft.level, (settings) => changed(draft, settings), CHOICES),
  ];
}
