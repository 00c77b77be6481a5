import { TAU } from '#engine/trig';
import { fade, fillPath, oval, slab, strokePath, strokeWith } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { derived } from '../../rules/derived';
import { sailPull } from '../../rules/sails';
import { bestTrim, engineOf, trimOf } from '../../rules/skills/power';
import { windAt } from '../../rules/weather';
import type { Boat, World } from '../../rules/world';
import { kindOf, levelOf } from '../../rules/world';
import { BRASS, CREAM, GOLD, NAVY, RED } from '../palette';
import type { Panel } from './panel';
import { paintPlaque, plaque } from './panel';

const WHEEL_RADIANS = 2;
const WHEEL_NOTCHES = 12;
const LEVER_TRAVEL = 50;
const KNOTS_PER_UNIT = 5;

/** A picture for each notch of the rudder, since turning one as it is drawn is slow. */
const wheelAt = memoise((notch: number) =>
  sprite(128, 128, (context) => {
    oval(context, 'rgba(16,41,74,0.9)', [0, 0, 40]);
    context.rotate((notch / WHEEL_NOTCHES) * WHEEL_RADIANS);
    for (let spoke = 0; spoke < 8; spoke++) {
      strokePath(context, '#3d1f0e', 6.5, 'M0 0 V-56');
      strokePath(context, '#b9722f', 3.5, 'M0 0 V-56');
      strokePath(context, '#3d1f0e', 10, 'M0 -52 V-58');
      strokePath(context, spoke === 0 ? CREAM : '#d98f45', 7, 'M0 -52 V-58');
      context.rotate(TAU / 8);
    }
    context.beginPath();
    context.arc(0, 0, 39, 0, TAU);
    for (const [colour, width] of [
      ['#3d1f0e', 14],
      ['#a85f26', 11],
      ['#cf863c', 6],
      [GOLD, 1.4],
    ] as const)
      strokeWith(context, colour, width);
    for (const [colour, radius] of [
      ['#3d1f0e', 13],
      [BRASS, 11.5],
      ['#fff0b0', 7],
      ['#a8741e', 4],
    ] as const)
      oval(context, colour, [0, 0, radius]);
  }),
);

const QUADRANT = sprite(70, 128, (context) => {
  paintPlaque(context, 58, 112);
  strokePath(context, '#06152b', 8, 'M-6 -38 V38');
  strokePath(context, CREAM, 1.5, 'M-22 12 H22 M-22 -13 H-16 M-22 -38 H-16 M-22 37 H-16');
});

const LEVER = sprite(44, 24, (context) => {
  strokePath(context, 'rgba(0,0,0,0.4)', 14, 'M-12 3 H12');
  context.fillStyle = fade(context, [0, -7, 0, 7], ['#fff0b0', BRASS, '#a8741e']);
  context.beginPath();
  context.roundRect(-19, -7, 38, 14, 7);
  context.fill();
  fillPath(context, RED, 'M-4 -7 h8 v14 h-8 Z');
});

const LOG = plaque(76, 30);

/** The panel's origin is the pane's bottom left corner. */
export function drawHelm(panel: Panel, world: World, boat: Boat): void {
  panel.blit(wheelAt(Math.round(boat.rudder * WHEEL_NOTCHES)), 78, -78);
  panel.blit(QUADRANT, 180, -74);
  panel.vector((context) => paintBands(context, world, boat));
  panel.blit(LEVER, 174, -62 - boat.throttle * LEVER_TRAVEL);
  panel.blit(LOG, 180, -150);
  panel.text(
    `${Math.round(Math.hypot(boat.speed + boat.burst, boat.slip) * KNOTS_PER_UNIT)} kn`,
    180,
    -149,
    20,
  );
  if (levelOf(world).autoThrottle) panel.banner('Auto', 180, -180, 19);
}

/** Beside the lever: green where it should be, and red where the engine heats or the sails stall. */
function paintBands(context: Context, world: World, boat: Boat): void {
  const band = (colour: string, low: number, high: number, width: number): void => {
    const top = Math.min(1.04, high);
    slab(context, colour, [192, -62 - top * LEVER_TRAVEL, width, (top - low) * LEVER_TRAVEL, 2]);
  };
  const [engine, trim] = [engineOf(world, boat), trimOf(world, boat)];
  if (trim) {
    const best = bestTrim(world, boat.heading);
    band(RED, 0, 1.04, 5);
    band('#5ee07a', best - trim.leeway, best + trim.leeway, 13);
  } else {
    band('#5ee07a', 0, engine?.redline ?? 1.04, 7);
    if (engine) band(RED, engine.redline, 1.04, 13);
  }
}

const DIAL = plaque(104, 104, 52);
/** Painted for a wind that blows east, and turned to suit. */
const goodHeadings = derived((pulls: readonly number[]) =>
  sprite(
    98,
    98,
    (context) => {
      for (let sector = 0; sector < 24; sector++) {
        const radians = (sector * TAU) / 24;
        const pull = sailPull(pulls, radians, 0);
        context.beginPath();
        context.arc(0, 0, 43, radians - 0.11, radians + 0.11);
        const colour = pull > 1 ? '#5ee07a' : pull > 0.75 ? GOLD : RED;
        strokeWith(context, colour, Math.min(10, Math.max(1, pull * 8 - 1.4)));
      }
    },
    72,
  ),
);

/** The panel's origin is the pane's bottom right corner. For sails, the rim shows the good headings. */
export function drawWindDial(panel: Panel, world: World, boat: Boat): void {
  const wind = windAt(world, boat);
  panel.blit(DIAL, -70, -72);
  if (kindOf(world, boat).sailShare > 0)
    panel.blit(goodHeadings(world.content.sailPulls), -70, -72, wind.radians);
  panel.vector((context) => {
    context.translate(-70, -72);
    context.save();
    context.rotate(boat.heading);
    fillPath(context, CREAM, 'M50 0 L34 -7 V7 Z');
    context.restore();
    context.rotate(wind.radians);
    const size = Math.min(1.15, 0.45 + wind.strength * 0.45);
    context.scale(size, size);
    fillPath(
      context,
      wind.gust > 0.15 ? CREAM : '#7fd6ff',
      'M32 0 L10 -16 V-6 H-18 L-30 -13 L-24 0 L-30 13 L-18 6 H10 V16 Z',
    );
    oval(context, NAVY, [0, 0, 2.5]);
  });
  panel.banner(wind.gust > 0.15 ? 'Gust!' : 'Wind', -70, -138, 19);
}
