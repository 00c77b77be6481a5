// A shortcut is marked in orange, with stakes in place of buoys, so that it is never taken for a gate.
import { grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { angleTo } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { fillPath, oval, strokePath } from '#stage/shapes';
import { sprite } from '#stage/sprite-making';
import { gateNumbered, shortcutOf } from '../rules/gates';
import { legOf } from '../rules/route';
import type { Boat, World } from '../rules/world';
import { courseOf } from '../rules/world';
import { buoysIn, chevron, shouldered, trail } from './buoys';
import { CREAM, NAVY, SHADOW, SHORTCUT_ORANGE } from './palette';

const DIAMOND = 'M0 -46 L12 -33 L0 -20 L-12 -33 Z';
const TRAIL_SPACING = 62;

export const STAKE = sprite(44, 100, (context) => {
  oval(context, 'rgba(255,255,255,0.5)', [0, 2, 14, 8]);
  strokePath(context, SHADOW, 5, 'M0 2 L17 13');
  oval(context, SHORTCUT_ORANGE, [0, 0, 9, 6], { colour: NAVY, width: 1.2 });
  strokePath(context, CREAM, 5, 'M0 0 V-24');
  strokePath(context, NAVY, 5, 'M0 -8 v-3');
  strokePath(context, NAVY, 3, DIAMOND);
  fillPath(context, SHORTCUT_ORANGE, DIAMOND);
  strokePath(context, CREAM, 2.6, 'M2 -39 L-3 -33 H3 L-2 -27');
});

const TRAIL = chevron(SHORTCUT_ORANGE, 0.55, 48);

export function drawShortcut(
  painter: Painter,
  world: World,
  boat: Boat,
  view: Box,
  ticks: number,
): void {
  const course = courseOf(world);
  const shortcut = shortcutOf(course);
  if (!shortcut || !course.shortcut) return;
  const leg = legOf(world, boat);
  const isInPlay = boat.finishTicks === null && leg >= shortcut.first - 1 && leg <= shortcut.rejoin;
  const way = [
    gateNumbered(course, shortcut.first - 1),
    shortcut,
    gateNumbered(course, shortcut.rejoin),
  ];
  for (let part = 0; part < 2 && isInPlay; part++) {
    const [from, to] = way.slice(part);
    for (const { x, y } of trail(from, to, TRAIL_SPACING, ticks * 0.6, view))
      painter.blit(TRAIL, x, y, angleTo(from, to));
  }
  if (!holds(grown(view, 200), shortcut)) return;
  const stakes = buoysIn(world, shortcut).map((home) => shouldered(world, home));
  painter.faded(isInPlay ? 1 : 0.5, () => stakes.forEach(({ x, y }) => painter.blit(STAKE, x, y)));
  if (!isInPlay) return;
  painter.text(course.shortcut.name, shortcut.x, Math.min(...stakes.map(({ y }) => y)) - 62, {
    font: FONTS.chartBold,
    size: 21,
    colour: '#ffc27a',
    align: 'center',
    outline: NAVY,
  });
}
