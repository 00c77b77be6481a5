import type { Box } from '#engine/geometry';
import type { Frame } from '#stage/view';
import { leadingPlayer } from '../../rules/result';
import type { Boat, World } from '../../rules/world';
import { SCREEN } from '../camera';
import { drawHelm, drawWindDial } from './instruments';
import { drawMinimap } from './minimap';
import { drawNotice } from './notices';
import { Panel } from './panel';
import { drawOrder, drawScoreboard } from './scoreboard';
import { drawTrickDial } from './trick-dial';

const SCOREBOARD_WIDTH = 304;
const MAP_WIDTH = 226;
/** With less than this to itself, the notice leaves the middle of the screen. */
const NOTICE_ROOM = 560;
const HELM_WIDTH = 464;

function scaleOf({ comfort }: Frame<World>, world: World): number {
  const growth = comfort.textScale - 1;
  return world.players > 1 ? 0.9 + growth * 0.35 : 1 + growth * 0.6;
}

/** On a split screen each player's instruments keep to the outer side, away from the divide. */
export function drawHud(
  frame: Frame<World>,
  world: World,
  boat: Boat,
  pane: Box,
  ticksSinceTow: number,
): void {
  const scale = scaleOf(frame, world);
  const panel = (x: number, y: number): Panel => new Panel(frame.painter, { x, y }, scale);
  const outer = (width: number): number => (pane.x === 0 ? 0 : SCREEN.width - width * scale);
  const dialRight = world.players > 1 ? outer(HELM_WIDTH) + HELM_WIDTH * scale : SCREEN.width;
  drawScoreboard(panel(outer(SCOREBOARD_WIDTH), 0), world, boat, frame.ghost);
  drawHelm(panel(outer(HELM_WIDTH), pane.height), world, boat);
  drawWindDial(panel(dialRight, pane.height), world, boat);
  drawTrickDial(panel(dialRight, pane.height), world, boat);
  // Alone, the notice stands between the scoreboard and the map. With two, it is below them.
  const [left, right] = [SCOREBOARD_WIDTH * scale, SCREEN.width - MAP_WIDTH * scale];
  const middle = Math.max(SCREEN.width / 2, Math.min(left + NOTICE_ROOM / 2, (left + right) / 2));
  const [origin, room] =
    world.players > 1
      ? [panel(pane.x + pane.width / 2, 280 * scale), pane.width]
      : [panel(middle, 150 * scale), 2 * Math.min(middle - left, right - middle)];
  drawNotice(origin, world, boat, ticksSinceTow, room / scale);
}

/** Two players share one, on the divide and below the pause button. */
export function drawSharedHud(frame: Frame<World>, world: World): void {
  const scale = world.players > 1 ? 0.85 : scaleOf(frame, world);
  const corner =
    world.players > 1 ? { x: SCREEN.width / 2 + 115 * scale, y: 44 } : { x: SCREEN.width, y: 0 };
  const panel = new Panel(frame.painter, corner, scale);
  drawMinimap(panel, world, frame.ghost && leadingPlayer(frame.ghost.state));
  if (world.boats.length > 1) drawOrder(panel, world);
}
