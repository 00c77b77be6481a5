import type { Box } from '../../../../engine/geometry';
import type { Frame } from '../../../../stage/view';
import { leadingPlayer } from '../../rules/result';
import type { Boat, World } from '../../rules/world';
import { drawHelm, drawWindDial } from './instruments';
import { drawMinimap } from './minimap';
import { drawNotice } from './notices';
import { Panel } from './panel';
import { drawScoreboard } from './scoreboard';

export function drawHud(
  { painter, comfort, ghost }: Frame<World>,
  world: World,
  boat: Boat,
  pane: Box,
  ticksSinceTow: number,
): void {
  const isSplit = world.players > 1;
  const growth = comfort.textScale - 1;
  const scale = isSplit ? 0.9 + growth * 0.2 : 1 + growth * 0.6;
  const [left, right] = [pane.x, pane.x + pane.width];
  // A split screen's inner corners are lowered and raised, to clear the shell's buttons and hints.
  const inset = (x: number): number => (x > 0 && x < painter.width - 1 ? 56 : 0);
  const panel = (x: number, y: number): Panel => new Panel(painter, { x, y }, scale);
  drawScoreboard(panel(left, inset(left)), world, boat, ghost);
  drawMinimap(panel(right, inset(right)), world, boat, ghost && leadingPlayer(ghost.state));
  drawHelm(panel(left, pane.height - inset(left)), world, boat);
  drawWindDial(panel(right, pane.height - inset(right)), world, boat);
  drawNotice(
    panel(left + pane.width / 2, isSplit ? 270 : 150 + growth * 60),
    world,
    boat,
    ticksSinceTow,
  );
}
