import type { Body } from '#engine/body';
import { blendX, blendY, moveBy } from '#engine/body';
import type { Box, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { CHART } from '../rules/chart';
import { gatesAhead } from '../rules/route';
import type { Boat, World } from '../rules/world';

export const SCREEN = { width: 1280, height: 720 };

const LOOK_AHEAD_TICKS = 38;
const LOOK_TO_GATE = 70;
const EASING = 0.035;

/** A player's part of the screen: all of it, or the left or right half. */
export function paneOf(seat: number, players: number): Box {
  const width = SCREEN.width / players;
  return { x: seat * width, y: 0, width, height: SCREEN.height };
}

/** Where a finisher's party is centred: clear of the results, which cover the right of the screen. */
export function partyMiddle(pane: Box): number {
  return Math.min(pane.width, SCREEN.width * 0.55) / 2;
}

/** Keeps a boat off centre, so that most of the pane shows where it is going. */
export class Camera {
  private readonly lead: Body;

  constructor(
    world: World,
    readonly seat: number,
    readonly pane: Box,
  ) {
    const { x, y } = this.wantedLead(world, world.boats[seat]);
    this.lead = { x, y, lastX: x, lastY: y };
  }

  afterTick(world: World): void {
    const { lead } = this;
    const wanted = this.wantedLead(world, world.boats[this.seat]);
    moveBy(lead, (wanted.x - lead.x) * EASING, (wanted.y - lead.y) * EASING);
  }

  /** The part of the chart to show, given where the boat is drawn. */
  viewFrom(boat: Point, blend: number): Box {
    const { width, height } = this.pane;
    return {
      x: clamp(boat.x + blendX(this.lead, blend) - width / 2, 0, CHART.width - width),
      y: clamp(boat.y + blendY(this.lead, blend) - height / 2, 0, CHART.height - height),
      width,
      height,
    };
  }

  private wantedLead(world: World, boat: Boat): Point {
    const { width, height } = this.pane;
    if (boat.finishTicks !== null || world.hasTimedOut)
      return { x: width / 2 - partyMiddle(this.pane), y: 20 };
    const [gate] = gatesAhead(world, boat);
    const pull = LOOK_TO_GATE / Math.max(LOOK_TO_GATE, distance(boat, gate));
    const x = (boat.x - boat.lastX) * LOOK_AHEAD_TICKS + (gate.x - boat.x) * pull;
    const y = (boat.y - boat.lastY) * LOOK_AHEAD_TICKS + (gate.y - boat.y) * pull;
    // On a split screen the instruments fill the foot of the pane, and the boat must stay above them.
    const reach = height * (world.players > 1 ? 0.17 : 0.26);
    return { x: clamp(x, -width * 0.28, width * 0.28), y: clamp(y, -reach, reach) };
  }
}
