// What drifts behind the fight and shows the zone's rule. It is worked out from the tick alone.
import { wrap } from '#engine/maths';
import { mixBits } from '#engine/random';
import { TAU } from '#engine/trig';
import { fillBox } from '#stage/overlays';
import { fade, slab } from '#stage/shapes';
import { sprite } from '#stage/sprite-making';
import { currentAt } from '../rules/currents';
import { ruleOf, zoneOf } from '../rules/lookups';
import type { SkyName } from '../rules/schema/looks';
import { mirrorsOf } from '../rules/weather';
import type { World } from '../rules/world';
import { GOLD } from './colours';
import type { Moment } from './moment';

const MOTES = 44;

/** Pixels a tick, then a mote's width and height. */
const DRIFTS: Partial<Record<SkyName, { ink: string; vx: number; vy: number; size: number[] }>> = {
  dunes: { ink: 'rgba(255,190,140,0.3)', vx: 0, vy: 0.05, size: [1, 0.5] },
  crystals: { ink: 'rgba(170,240,255,0.35)', vx: 0.04, vy: -0.06, size: [0.75, 0.75] },
  frost: { ink: 'rgba(220,240,255,0.45)', vx: -0.25, vy: 0.4, size: [1, 1] },
  reef: { ink: 'rgba(150,255,235,0.3)', vx: 0.05, vy: -0.22, size: [1, 1] },
  thunder: { ink: 'rgba(170,190,255,0.2)', vx: 0, vy: 4, size: [0.5, 8] },
  corona: { ink: 'rgba(255,170,110,0.25)', vx: 0.1, vy: -0.5, size: [0.75, 0.75] },
  maw: { ink: 'rgba(190,160,255,0.3)', vx: 0, vy: 0, size: [1, 0.5] },
  belt: { ink: 'rgba(190,200,190,0.3)', vx: 0.5, vy: 0.05, size: [1, 1] },
};
/** Dust is blown this much faster than a shot is. */
const DUST_PACE = 4;

const MIRROR = sprite(30, 10, (context) => {
  slab(context, 'rgba(190,240,255,0.2)', [-15, -5, 30, 10, 4]);
  const glass = fade(
    context,
    [-13, -3, 13, 3],
    ['#6cb8e8', '#ffffff', '#8cd8f8', '#e0f8ff', '#5c9cd8'],
  );
  slab(context, glass, [-13, -3, 26, 6, 1], { colour: '#f0fcff', width: 0.6 });
});

function luck(mote: number, salt: number): number {
  return (mixBits(mote * 7 + salt) >>> 0) / 2 ** 32;
}

function moteX(world: World, mote: number, ticks: number, vx: number): number {
  const { width } = world.field;
  const [start, pace] = [luck(mote, 1) * width, 0.6 + luck(mote, 3)];
  const [wind, well] = [ruleOf(world, 'wind'), ruleOf(world, 'well')];
  if (well)
    return width / 2 + (mote % 2 ? 1 : -1) * wrap(start - ticks * well.pull * pace, width / 2);
  const blown = wind
    ? (-wind.strength * wind.everyTicks * Math.cos((TAU * ticks) / wind.everyTicks)) / TAU
    : 0;
  return wrap(start + (blown * DUST_PACE + ticks * vx) * pace, width);
}

export function drawAmbience(world: World, moment: Moment): void {
  const { painter, blend, isCalm } = moment;
  const drift = DRIFTS[zoneOf(world).sky] ?? (ruleOf(world, 'wind') && DRIFTS.dunes);
  const { ceiling, ground } = world.field;
  const ticks = world.journey.ticksInZone + blend;
  // The wind must be seen to be aimed for, so its dust stays even when motion is reduced.
  if (drift && (!isCalm || ruleOf(world, 'wind'))) {
    painter.vector((context) => {
      context.fillStyle = drift.ink;
      for (let mote = 0; mote < MOTES; mote++) {
        const x = moteX(world, mote, ticks, drift.vx);
        const y =
          ceiling +
          wrap(luck(mote, 2) * ground + ticks * drift.vy * (0.6 + luck(mote, 3)), ground - ceiling);
        context.fillRect(x, y, drift.size[0] + Math.abs(currentAt(world, x)) * 14, drift.size[1]);
      }
    });
  }
  for (const { x, y, width, height } of mirrorsOf(world))
    painter.blit(MIRROR, x + width / 2, y + height / 2);
  if (world.bonusRound || world.feverTicks > 0) drawFootlights(world, moment);
}

/** A bonus round and a fever are framed in lamps, like a fairground. */
function drawFootlights({ field, tick, bonusRound }: World, { painter, isCalm }: Moment): void {
  const { width, ceiling, ground } = field;
  if (bonusRound)
    fillBox(painter, { x: 0, y: ceiling, width, height: ground - ceiling }, 'rgba(24,4,44,0.6)');
  const chase = isCalm ? 0 : Math.floor(tick / 8);
  painter.vector((context) => {
    const lamp = (x: number, y: number, index: number): void => {
      context.fillStyle = `rgba(${GOLD},${(index + chase) % 3 === 0 ? 1 : 0.3})`;
      context.fillRect(x, y, 3, 3);
    };
    for (let index = 0; index * 9 < width; index++) lamp(index * 9 + 1, ceiling + 1, index);
    for (let index = 1; ceiling + index * 9 + 4 < ground; index++)
      for (const x of [1, width - 4]) lamp(x, ceiling + 1 + index * 9, index);
  });
}
