import type { Knob } from '#engine/knobs';
import type { Choice, Draft, Panel } from '#games/editor';
import { changed, panel } from '#games/edits';
import type { Hazard } from '../rules/knobs/course';
import { LIGHTS } from '../view/palette';
import { changeHazard, selectedHazard } from './edits';
import { nameOf } from './grips';
import type { Level } from './level';
import { HAZARD, SETTINGS, SHORTCUT } from './level';
import { lightPicture } from './pictures';
import { nameOfHazard } from './problems';

/** Its places are dragged, a vessel's size goes with its look, and the rest could bring boats to a stop. */
const UNDIALLED = ['at', 'ends', 'route', 'look', 'halfKeel', 'drag', 'safeThrottle'];

const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

const CHOICES: Record<string, Choice[]> = {
  light: (Object.keys(LIGHTS) as Level['light'][]).map((value) => ({
    value,
    name: capitalised(value),
    picture: lightPicture(value),
  })),
};

function hazardPanel(draft: Draft<Level>, hazard: Hazard): Panel<Level> {
  const { options } = HAZARD as Knob & { kind: 'either' };
  const knobs = Object.entries(options[hazard.kind]).filter(
    ([key]) => !UNDIALLED.includes(key) && !(hazard.kind === 'vessel' && key === 'radius'),
  );
  return panel(capitalised(nameOfHazard(hazard)), Object.fromEntries(knobs), hazard, (settings) =>
    changeHazard(draft, settings),
  );
}

function selectedPanels(draft: Draft<Level>): Panel<Level>[] {
  const { hazards, shortcut } = draft.level;
  const hazard = selectedHazard(draft);
  if (hazard >= 0) return [hazardPanel(draft, hazards[hazard])];
  if (!shortcut || draft.selected !== nameOf({ sort: 'shortcut', index: 0 })) return [];
  const { name, width } = SHORTCUT;
  return [
    panel('Shortcut', { name, width }, shortcut, (settings) =>
      changed(draft, { shortcut: { ...shortcut, ...settings } }),
    ),
  ];
}

export function panels(draft: Draft<Level>): Panel<Level>[] {
  return [
    ...selectedPanels(draft),
    panel('Course', SETTINGS, draft.level, (settings) => changed(draft, settings), CHOICES),
  ];
}
