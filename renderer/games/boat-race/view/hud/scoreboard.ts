import { TICKS_PER_SECOND } from '#formats/limits';
import { fillPath, strokePath } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Ghost } from '#stage/view';
import { gatesOf } from '../../rules/gates';
import { signalFlying } from '../../rules/perks';
import { leadingPlayer, medalFor, medalTicks } from '../../rules/result';
import { gatesToFinish, lapOf, placeOf, standings } from '../../rules/route';
import { formatPlace, formatTime, nameOf } from '../../rules/wording';
import type { Boat, World } from '../../rules/world';
import { captainOf, courseOf, isPlayer, lapsOf, raceClock } from '../../rules/world';
import { CREAM, GOLD, GOOD, MEDAL_COLOURS, NAVY } from '../palette';
import { cameo } from './cameo';
import type { Panel } from './panel';
import { plaque } from './panel';

const BOARD = plaque(236, 78, 14);
const STRIP = plaque(270, 32);
const SPLIT_TICKS = 130;
const PENNANT = 'M-12 -9 H12 L0 15 Z';

/** One for each clean gate. A hollow one is still to be won. */
const [HOLLOW, FLYING] = ['rgba(16,41,74,0.45)', GOOD].map((colour) =>
  sprite(32, 36, (context) => {
    strokePath(context, NAVY, 5, PENNANT);
    fillPath(context, colour, PENNANT);
    strokePath(context, 'rgba(255,246,223,0.7)', 1.2, PENNANT);
  }),
);

const flagOf = memoise((colour: string) =>
  sprite(36, 30, (context) => {
    fillPath(context, colour, 'M-13 -10 H15 L7 -1 L15 8 H-13 Z');
    strokePath(context, CREAM, 2, 'M-13 -12 V12');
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
  const pennants = world.content.skills.streak?.most ?? 0;
  for (let pennant = 0; pennant < pennants; pennant++)
    panel.blit(
      pennant < boat.streak ? FLYING : HOLLOW,
      120 + (pennant * 175) / Math.max(5, pennants),
      105,
    );
  panel.blit(BOARD, 170, 56);
  panel.blit(cameo(captainOf(world, boat), 88), 56, 56);
  panel.text(formatTime(clock), 112, 41, 34, CREAM, 'left');
  panel.text(`Lap ${lapOf(world, boat) + 1}/${lapsOf(world)}`, 112, 76, 20, CREAM, 'left');
  if (world.boats.length > 1 && clock > 0)
    panel.text(formatPlace(placeOf(world, boat)), 276, 74, 28, GOLD, 'right');

  const signal = signalFlying(world);
  if (signal) {
    panel.blit(STRIP, 153, 146);
    panel.blit(flagOf(signal.colour), 42, 146);
    panel.text(signal.name, 66, 147, 19, CREAM, 'left');
  }
  const lines = [...medalLine(world, clock), ...splitLines(world, boat, ghost)];
  lines.forEach(({ name, figure, colour }, index) => {
    const y = 146 + (index + (signal ? 1 : 0)) * 38;
    panel.blit(STRIP, 153, y);
    panel.text(name, 30, y + 1, 19, CREAM, 'left');
    panel.text(figure, 276, y + 1, 20, colour, 'right');
  });
}

/** The captains, first to last, under the map. The panel's origin is the map's top right corner. */
export function drawOrder(panel: Panel, world: World): void {
  standings(world).forEach((boat, place, all) => {
    const x = -115 + (place - (all.length - 1) / 2) * 35;
    panel.blit(cameo(captainOf(world, boat), isPlayer(world, boat) ? 42 : 30), x, 188);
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

/** For a moment after each gate: the gap to the ghost and to the nearest threat. */
function splitLines(world: World, boat: Boat, ghost: Ghost<World> | null): Line[] {
  const number = boat.splits.length - 1;
  const split = boat.splits.at(-1);
  if (split === undefined || raceClock(world) - split > SPLIT_TICKS) return [];
  const lines: Line[] = [];
  const ghostSplit = ghost ? leadingPlayer(ghost.finalState).splits.at(number) : undefined;
  if (ghostSplit !== undefined) lines.push(gapLine('Ghost', split - ghostSplit));
  const rival = standings(world).find((other) => other !== boat);
  const shared = Math.min(number, (rival?.splits.length ?? 0) - 1);
  if (rival && shared >= 0)
    lines.push(gapLine(nameOf(world, rival), boat.splits[shared] - rival.splits[shared]));
  if (
    !rival &&
    !ghost &&
    world.content.medals &&
    (number + 1) % gatesOf(courseOf(world)).length === 0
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
    : { name, figure: `−${seconds}`, colour: GOOD };
}
