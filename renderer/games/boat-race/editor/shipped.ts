// The courses that come with the game, as the strokes that make them.
import type { Edit, Step } from '#games/edits';
import { afterSteps, changed, drag } from '#games/edits';
import type { NamedLevel } from '#games/levels';
import { charted } from '../rules/chart';
import { addHazard, addStream, changeHazard, HAZARD_TOOLS, setWind } from './edits';
import { addShortcut, drawCourse } from './gate-edits';
import type { Level } from './level';
import { BLANK } from './level';

/** Its places are in metres, as those of the game's own courses are. */
function stroke(edit: Edit<Level>, ...metres: number[]): Step<Level> {
  return drag(edit, ...metres.map((each) => charted(each, 0).x));
}

function hazard(
  tool: keyof typeof HAZARD_TOOLS,
  settings: object,
  ...metres: number[]
): Step<Level>[] {
  return [
    stroke(addHazard(HAZARD_TOOLS[tool]), ...metres),
    (draft) => changeHazard(draft, settings),
  ];
}

function shortcut(name: string, ...metres: number[]): Step<Level>[] {
  const naming: Step<Level> = (draft) =>
    changed(draft, { shortcut: draft.level.shortcut && { ...draft.level.shortcut, name } });
  return [stroke(addShortcut, ...metres), naming];
}

function made(settings: Partial<Level>, ...steps: (Step<Level> | Step<Level>[])[]): Level {
  return afterSteps({ ...BLANK, ...settings }, steps.flat());
}

// prettier-ignore
export const SHIPPED: NamedLevel<Level>[] = [
  { name: 'Crazy Eight', blurb: 'Round two islands, and across the fleet’s bows where the whale plays.',
    level: made({ light: 'sunset', tune: 'reel', laps: 3 },
      stroke(drawCourse, 7000, 5650, 6750, 5150, 6150, 4450, 6050, 3700, 6500, 3200, 7050, 3300, 7130, 3750, 6950, 4430,
        6100, 5100, 5650, 5550, 5700, 6300, 6300, 6750, 6950, 6600, 7100, 6000),
      stroke(setWind, 5000, 5000, 6000, 5000),
      hazard('whale', { radius: 95 }, 6350, 4800, 6650, 4800),
      stroke(addStream, 6050, 4050, 6030, 3700), stroke(addStream, 5650, 5950, 5680, 6300),
      hazard('pots', {}, 6450, 6480, 6480, 6700)) },
  { name: 'Corkscrew', blurb: 'A slalom of whirlpools. Hug each rim, and it slings you to the next.',
    level: made({ light: 'storm', tune: 'hornpipe', laps: 4 },
      stroke(drawCourse, 3200, 3250, 2650, 3100, 2370, 2450, 2700, 1980, 3200, 2300, 3700, 2620, 4200, 2300, 4700, 1980,
        5050, 2400, 4650, 2950, 4200, 3250, 3600, 3250),
      stroke(setWind, 3500, 1500, 3500, 2500),
      hazard('whirlpool', { swirl: 2.4 }, 2780, 2400, 3200, 2400),
      hazard('whirlpool', { swirl: -2.4 }, 3720, 2250, 4140, 2250),
      hazard('whirlpool', { swirl: 2.4 }, 4680, 2400, 5100, 2400),
      shortcut('Against the Spin', 2700, 1980, 3700, 1900, 4700, 1980)) },
  { name: 'Rush Hour', blurb: 'Up and down the channel by night, across six lanes of traffic.',
    level: made({ light: 'night', tune: 'jig', laps: 4 },
      stroke(drawCourse, 11330, 4800, 11400, 5500, 11600, 6200, 11650, 6750, 11950, 6550, 12200, 6100, 12150, 5300, 11950, 4500,
        11700, 3980, 11400, 3850, 11250, 4250),
      stroke(setWind, 11000, 5000, 12000, 5000),
      hazard('tender', { speed: 1.6 }, 11150, 5080, 12400, 5080),
      hazard('ferry', {}, 12400, 5400, 11150, 5400),
      hazard('lobsterBoat', { speed: 1.4 }, 11200, 5680, 12300, 5680),
      hazard('tender', { speed: 2 }, 12350, 5900, 11100, 5900),
      hazard('ferry', { speed: 1.2 }, 11100, 6180, 12400, 6180),
      hazard('lobsterBoat', {}, 11700, 4650, 12150, 4650)) },
];
