import type { Choice, Draft, Panel } from '#games/editor';
import { changed, panel } from '#games/edits';
import { ENTRANCES } from '../content/entrances';
import { SKIES } from '../rules/schema/looks';
import { zoneUnder } from './build';
import { changeWave, waveOf } from './edits';
import type { Level, Wave } from './level';
import { DRAWN, LEVEL_SETTINGS, WAVE_SETTINGS } from './level';
import {
  entrancePicture,
  FLIGHT_PICTURE,
  motionPicture,
  rulePicture,
  skyPicture,
} from './pictures';

const MOTION_NAMES: Record<Wave['motion'], string> = {
  patrol: 'Patrol',
  weave: 'Weave',
  shear: 'Shear',
  breathe: 'Breathe',
  wheel: 'Wheel',
  orbit: 'Orbit',
  hover: 'Hover',
  ripple: 'March',
};

const RULE_NAMES: Record<Level['rule'], string> = {
  none: 'None',
  wind: 'Wind',
  mirrors: 'Mirrors',
  conveyor: 'Moving shields',
  ice: 'Ice',
  lowGravity: 'Bouncing bombs',
  storm: 'Lightning',
  sun: 'Hot gun',
  well: 'Pull to the middle',
  meteors: 'Meteors',
};

function choicesOf<Value extends string>(
  names: Record<Value, string>,
  pictureOf: (value: Value) => Choice['picture'],
): Choice[] {
  return (Object.keys(names) as Value[]).map((value) => ({
    value,
    name: names[value],
    picture: pictureOf(value),
  }));
}

const CHOICES = {
  entrance: ENTRANCES.map(({ id, name }) => ({ value: id, name, picture: entrancePicture(id) })),
  motion: choicesOf(MOTION_NAMES, motionPicture),
  sky: SKIES.map((sky) => ({ value: sky, name: zoneUnder(sky).name, picture: skyPicture(sky) })),
  rule: choicesOf(RULE_NAMES, rulePicture),
};

/** Leaves out what would do nothing to this wave. */
function settingsFor({ entrance, motion, giant }: Wave): typeof WAVE_SETTINGS {
  const unused = [
    ...(entrance === DRAWN ? [] : ['isMirrored']),
    ...(giant ? ['name', 'motion'] : motion === 'ripple' ? ['speed', 'sink'] : []),
  ];
  const used = Object.entries(WAVE_SETTINGS).filter(([key]) => !unused.includes(key));
  return Object.fromEntries(used) as typeof WAVE_SETTINGS;
}

export function panels(draft: Draft<Level>): Panel<Level>[] {
  const wave = waveOf(draft);
  const own =
    wave.flight.length > 0 ? [{ value: DRAWN, name: 'Your own', picture: FLIGHT_PICTURE }] : [];
  const choices = { ...CHOICES, entrance: [...CHOICES.entrance, ...own] };
  return [
    panel(
      `Wave ${draft.page + 1}`,
      settingsFor(wave),
      wave,
      (settings) => changeWave(draft, settings),
      choices,
    ),
    panel('Zone', LEVEL_SETTINGS, draft.level, (settings) => changed(draft, settings), choices),
  ];
}
