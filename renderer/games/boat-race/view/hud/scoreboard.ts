import { TICKS_PER_SECOND } from '#formats/limits';
import { oval, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Ghost } from '#stage/view';
import { gatesOf } from '../../rules/gates';
import { gatesToFinish, placeOf, standings } from '../../rules/progress';
import { formatPlace, formatTime, leadingPlayer, medalFor, medalTicks } from '../../rules/result';
import type { CaptainId } from '../../rules/setup';

import type { Boat, World } from '../../rules/world';
import { nameOf, raceClock } from '../../rules/world';
import { BRASS, CAPTAIN_COLOURS, CREAM, GOLD, MEDAL_COLOURS } from '../palette';
import { paintPortrait } from '../pictures/portraits';
import type { Panel } from './panel';
import { plaque } from './panel';

const BOARD = plaque(236, 78, 14);
const STRIP = plaque(270, 32);
const SPLIT_TICKS = 130;

const cameo = memoise((captain: CaptainId): Sprite =>
  sprite(92, 92, (context) => {
    oval(context, CAPTAIN_COLOURS[captain], [0, 0, 41]);
    strokeWith(context, BRASS, 6);
    context.clip();
    context.scale(0.52, 0.52);
    context.translate(0, 8);
    paintPortrait(context, captain);
  }),
);

/** The panel's origin is the pane's top left corner. */
export function drawScoreboard(
  panel: Panel,
  world: World,
  boat: Boat,
  ghost: Ghost<World> | null,
): void {
  const clock = Math.max(0, raceClock(world));
  const { laps } = world.content.courses[world.course];
  const lap = 1 + Math.floor(boat.splits.length / gatesOf(world.course).length);
  panel.blit(BOARD, 170, 56);
  panel.blit(cameo(boat.captain), 56, 56);
  panel.text(formatTime(clock), 112, 41, 34, CREAM, 'left');
  panel.text(`Lap ${lap}/${laps}`, 112, 76, 20, CREAM, 'left');
  if (world.boats.length > 1 && clock > 0)
    panel.text(formatPlace(placeOf(world, boat)), 276, 74, 28, GOLD, 'right');

  const lines = [...medalLine(world, clock), ...splitLines(world, boat, ghost)];
  lines.forEach(({ name, figure, colour }, index) => {
    const y = 124 + index * 38;
    panel.blit(STRIP, 153, y);
    panel.text(name, 30, y + 1, 19, CREAM, 'left');
    panel.text(figure, 276, y + 1, 20, colour, 'right');
  });
}

interface Line {
  name: string;
  figure: string;
  colour: string;
}

/** The best medal that is still to be had. */
function medalLine(world: World, clock: number): Line[] {
  const medal = medalFor(world, clock);
  if (!medal) return [];
  const name = medal[0].toUpperCase() + medal.slice(1);
  return [{ name, figure: formatTime(medalTicks(world, medal)), colour: MEDAL_COLOURS[medal] }];
}

/** For a moment after each gate: its time, and the gap to the ghost and to the nearest threat. */
function splitLines(world: World, boat: Boat, ghost: Ghost<World> | null): Line[] {
  const number = boat.splits.length - 1;
  const split = boat.splits.at(-1);
  if (split === undefined || raceClock(world) - split > SPLIT_TICKS) return [];
  const lines = [
    {
      name: `Buoy ${(number % gatesOf(world.course).length) + 1}`,
      figure: formatTime(split),
      colour: CREAM,
    },
  ];
  const ghostSplit = ghost ? leadingPlayer(ghost.finalState).splits.at(number) : undefined;
  if (ghostSplit !== undefined) lines.push(gapLine('Ghost', split - ghostSplit));
  const rival = standings(world).find((other) => other !== boat);
  const shared = Math.min(number, (rival?.splits.length ?? 0) - 1);
  if (rival && shared >= 0)
    lines.push(gapLine(nameOf(world, rival), boat.splits[shared] - rival.splits[shared]));
  if (
    !rival &&
    !ghost &&
    world.content.race.medals &&
    (number + 1) % gatesOf(world.course).length === 0
  ) {
    lines.push(
      gapLine(
        'Gold pace',
        split - (medalTicks(world, 'gold') * (number + 1)) / gatesToFinish(world),
      ),
    );
  }
  return lines;
}

function gapLine(name: string, ticks: number): Line {
  const seconds = (Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2);
  return ticks > 0
    ? { name, figure: `+${seconds}`, colour: '#ff9d8a' }
    : { name, figure: `−${seconds}`, colour: '#8dffa8' };
}
