import { fillPath, oval, ring, strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Trick } from '../../rules/knobs/crew';
import { fullCooldown } from '../../rules/skills/tricks';
import type { Boat, World } from '../../rules/world';
import { captainOf } from '../../rules/world';
import { CREAM, GOLD, NAVY, RED } from '../palette';
import type { Panel } from './panel';
import { plaque } from './panel';

const AT = { x: -178, y: -62 };
const DIAL = plaque(84, 84, 42);

const EMBLEMS: Record<Trick['look'], (context: Context) => void> = {
  rocket(context) {
    context.rotate(0.7);
    fillPath(context, '#ff9d2b', 'M-6 14 Q0 36 6 14 Z');
    fillPath(context, RED, 'M-7 2 L-15 17 H15 L7 2 Z');
    fillPath(context, CREAM, 'M-8 14 V-10 H8 V14 Z');
    fillPath(context, RED, 'M-10 -9 L0 -27 L10 -9 Z');
    oval(context, NAVY, [0, 0, 3.5]);
  },
  whirl(context) {
    strokePath(
      context,
      '#ff9ec0',
      5,
      'M0 1 a4 4 0 0 1 7 -2 a9 9 0 0 1 -13 11 a14 14 0 0 1 1 -25 a20 20 0 0 1 26 16',
    );
  },
  breeze(context) {
    strokePath(
      context,
      '#b8ffc8',
      4,
      'M-22 -6 H8 a7 7 0 1 0 -7 -8 M-18 3 H17 a6 6 0 1 1 -6 7 M-22 12 H-4',
    );
  },
  blast(context) {
    oval(context, '#e2ccff', [-13, 0, 6]);
    strokePath(context, '#e2ccff', 4, 'M-4 -9 q7 9 0 18 M4 -15 q11 15 0 30 M12 -20 q15 20 0 40');
  },
};

const emblem = memoise((look: Trick['look']) => sprite(64, 64, EMBLEMS[look]));

/** The rim fills as the trick recharges. The panel's origin is the pane's bottom right corner. */
export function drawTrickDial(panel: Panel, world: World, boat: Boat): void {
  const { trick } = captainOf(world, boat);
  if (!trick) return;
  const isReady = boat.cooldownTicks === 0;
  const charge = Math.max(0, 1 - boat.cooldownTicks / fullCooldown(trick, boat));
  panel.blit(DIAL, AT.x, AT.y);
  panel.blit(emblem(trick.look), AT.x, AT.y);
  panel.vector((context) => {
    if (!isReady) oval(context, 'rgba(16,41,74,0.65)', [AT.x, AT.y, 32]);
    ring(context, isReady ? GOLD : '#7fd6ff', isReady ? 7 : 5, [AT.x, AT.y, 35, charge]);
  });
  if (isReady) panel.banner('Horn!', AT.x, AT.y - 56, 19, GOLD);
}
