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
  drawNotice(
    panel(pane.x + pane.width / 2, (world.players > 1 ? 280 : 150) * scale),
    world,
    boat,
    ticksSinceTow,
  );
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
