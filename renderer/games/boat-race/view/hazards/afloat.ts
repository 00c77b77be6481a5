import { grown, holds } from '#engine/boxes';
import { pointAlong } from '#engine/vectors';
import { fillPath, oval, polyline, strokePath } from '#stage/shapes';
import { sprite } from '#stage/sprite-making';
import { potsAt, underWayOn, vesselAt } from '../../rules/hazards/places';
import { reachOf } from '../../rules/hull';
import type { HazardOf } from '../../rules/knobs/course';
import { drawHull, hullSprite } from '../boat-art';
import { drawLamp } from '../lamps';
import { VESSEL_LOOKS } from '../models/vessels';
import { CREAM, lightOf, NAVY } from '../palette';
import type { Scene } from './scene';

const POTS = ['#ff3d6e', '#c6ff3d'].map((colour) =>
  sprite(40, 60, (context) => {
    oval(context, 'rgba(255,255,255,0.55)', [0, 4, 17, 9]);
    strokePath(context, '#3b2c22', 2, 'M2 0 L7 -26');
    fillPath(context, NAVY, 'M7 -27 l11 5 l-13 5 Z');
    oval(context, colour, [0, 0, 12, 8.5, -0.35], { colour: NAVY, width: 1.5 });
    strokePath(context, CREAM, 4, 'M-2 -6 L2 6');
  }),
);

const FROTH = sprite(30, 30, (context) => {
  for (let bubble = 0; bubble < 9; bubble++)
    oval(context, 'rgba(255,255,255,0.7)', [
      Math.cos(bubble * 2.4) * bubble * 1.3,
      Math.sin(bubble * 2.4) * bubble * 1.3,
      3.4 - bubble * 0.2,
    ]);
});

const WARNING_ARROW = sprite(
  20,
  34,
  (context) => strokePath(context, CREAM, 4, 'M-5 -12 L5 0 L-5 12'),
  48,
);

export function drawPots({ painter, view, clock }: Scene, string: HazardOf<'pots'>): void {
  const pots = potsAt(string, clock);
  if (!pots.some((pot) => holds(grown(view, 120), pot))) return;
  painter.vector((context) => {
    context.setLineDash([7, 4]);
    polyline(context, 'rgba(255,236,170,0.75)', 2, pots);
  });
  pots.forEach(({ x, y }, pot) => painter.blit(POTS[pot % 2], x, y));
}

/** With froth where it has been, and arrows where it is about to go. */
export function drawVessel(
  { painter, world, view, clock }: Scene,
  hazard: HazardOf<'vessel'>,
): void {
  const vessel = vesselAt(hazard, clock);
  const reach = reachOf(vessel);
  if (!holds(grown(view, reach + 150), vessel)) return;
  const sailed = clock * hazard.speed;
  for (let patch = 0; patch < 7 && hazard.speed > 0; patch++) {
    const behind = (sailed % 14) + patch * 14;
    const { x, y } = underWayOn(hazard.route, sailed - reach * 0.8 - behind);
    painter.faded(1 - Math.abs(behind) / 98, () => painter.blit(FROTH, x, y));
  }
  for (let arrow = 0; arrow < 3 && hazard.speed > 0; arrow++) {
    const { x, y } = pointAlong(vessel, vessel.heading, reach + 16 + arrow * 20);
    painter.faded(0.7 - arrow * 0.2, () => painter.blit(WARNING_ARROW, x, y, vessel.heading));
  }
  const look = VESSEL_LOOKS[hazard.look];
  drawHull(painter, hullSprite(look), vessel, vessel.heading, reach / look.reach);
  if (lightOf(world).hasLamps) drawLamp(painter, 'warm', { x: vessel.x, y: vessel.y - 12 });
}
