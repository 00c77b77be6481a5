// Signs that travel with the boats: whose each one is, and which way the next gate lies.
import { grown } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { TAU } from '#engine/trig';
import { angleTo, pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { cssFont } from '#stage/painter';
import { fillPath, fillWith, oval, strokePath, strokeWith, trace } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Frame } from '#stage/view';
import { gatesAhead } from '../rules/route';
import { leadingPlayer } from '../rules/result';

import type { Boat, World } from '../rules/world';
import { captainOf } from '../rules/world';
import { nameOf } from '../rules/wording';
import { drawBoat, lookOf, screenPlace, wantedSailSet } from './boat-art';
import { shoreRuns } from './chart/rocks';
import { CREAM, GOLD, NAVY, RED } from './palette';

const POINTER_PATH = 'M15 0 L-10 -13 L-4 0 L-10 13 Z';
const POINTER_ORBIT = 92;
const CROWDED = 190;

const pointer = memoise((colour: string): Sprite =>
  sprite(
    38,
    36,
    (context) => {
      strokePath(context, colour === RED ? CREAM : NAVY, 5, POINTER_PATH);
      fillPath(context, colour, POINTER_PATH);
    },
    72,
  ),
);

const tag = memoise((colour: string) =>
  memoise((name: string): Sprite =>
    sprite(name.length * 15 + 26, 34, (context) => {
      context.font = cssFont(FONTS.chartBold, 15);
      const half = context.measureText(name).width / 2 + 8;
      context.beginPath();
      context.roundRect(-half, -13, half * 2, 20, 10);
      fillWith(context, 'rgba(16,41,74,0.8)');
      fillPath(context, colour, 'M-5 8 H5 L0 14 Z');
      context.textAlign = 'center';
      context.fillText(name, 0, 2.5);
    }),
  ),
);

function drawTag(
  painter: Painter,
  world: World,
  boat: Boat,
  blend: number,
  name: string,
  colour: string,
): void {
  const { x, y } = screenPlace(painter, boat, blend);
  const above = (lookOf(world, boat).hasSails ? 66 : 44) + Math.abs(Math.sin(boat.heading)) * 22;
  painter.blit(tag(colour)(name), x, y - above);
}

const HALO = sprite(150, 150, (context) => {
  oval(context, 'rgba(255,216,77,0.16)', [0, 0, 70]);
  strokeWith(context, 'rgba(255,216,77,0.8)', 3);
});

/** Rings a player's boat in gold while others are near enough to be mistaken for it. */
export function drawHalo({ painter, blend }: Frame<World>, world: World, own: Boat): void {
  const gaps = world.boats.filter((boat) => boat !== own).map((boat) => distance(boat, own));
  const opacity = (CROWDED + 60 - Math.min(...gaps)) / 80;
  const { x, y } = screenPlace(painter, own, blend);
  if (opacity > 0 && own.finishTicks === null)
    painter.faded(opacity, () => painter.blit(HALO, x, y));
}

export function drawMarkers({ painter, blend }: Frame<World>, world: World, own: Boat): void {
  if (own.finishTicks !== null || world.hasTimedOut) return;
  const isCrowded = world.boats.some((boat) => boat !== own && distance(boat, own) < CROWDED);
  for (const boat of world.boats) {
    // In a crowd tags would hide one another, and what matters is which boat is yours.
    if (boat === own ? !isCrowded : distance(boat, own) < CROWDED) continue;
    const name = boat === own ? 'You' : nameOf(world, boat);
    drawTag(painter, world, boat, blend, name, captainOf(world, boat).colour);
  }
  drawPointer(
    painter,
    screenPlace(painter, own, blend),
    gatesAhead(world, own)[0],
    own.hasMissedGate,
  );
}

function drawPointer(painter: Painter, from: Point, gate: Point, isUrgent: boolean): void {
  const radians = angleTo(from, gate);
  const { x, y } = pointAlong(from, radians, POINTER_ORBIT);
  painter.faded(isUrgent ? 1 : (distance(from, gate) - 130) / 80, () =>
    painter.blit(pointer(isUrgent ? RED : GOLD), x, y, radians),
  );
}

export function drawGhost({ painter, blend, ghost }: Frame<World>): void {
  if (!ghost) return;
  const boat = leadingPlayer(ghost.state);
  if (boat.finishTicks !== null) return;
  painter.faded(0.42, () =>
    drawBoat(painter, ghost.state, boat, wantedSailSet(ghost.state, boat), blend, ghost.state.tick),
  );
  painter.faded(0.8, () => drawTag(painter, ghost.state, boat, blend, ghost.name, CREAM));
}

/** For high contrast: darkens the scenery, and rims the shore and every hull. */
export function drawRims(
  { painter, blend }: Frame<World>,
  world: World,
  own: Boat,
  view: Box,
): void {
  painter.vector((context) => {
    context.fillStyle = 'rgba(2,12,32,0.55)';
    context.fillRect(view.x - 20, view.y - 20, view.width + 40, view.height + 40);
    context.beginPath();
    for (const run of shoreRuns(grown(view, 30))) trace(context, run);
    strokeWith(context, '#ffffff', 3);
    for (const boat of world.boats) {
      const { x, y } = screenPlace(painter, boat, blend);
      const { halfKeel, radius } = boat.hull;
      context.beginPath();
      context.ellipse(x, y, halfKeel + radius + 16, radius + 18, boat.heading, 0, TAU);
      strokeWith(context, boat === own ? GOLD : '#ffffff', boat === own ? 5 : 2);
    }
  });
}
