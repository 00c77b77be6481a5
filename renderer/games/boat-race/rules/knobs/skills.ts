// What a good helmsman can do. Leave one out, and no boat can do it.
import { count, dial, group, optional, table } from '#engine/knobs';

const drift = group(
  'Drift',
  {
    grip: dial('Most grip while drifting', 0.005, 0.4, 0.005),
    carve: dial('Turn that it makes by itself', 0, 1, 0.05, 'As a share of full rudder.'),
    steering: dial('Turn that the rudder adds', 0.2, 1.5, 0.05),
    chargeRadiansPerTick: dial('Fastest charge', 0.005, 0.08, 0.001),
    stages: table(
      'Stages of charge',
      group('Stage', {
        radians: dial('Turn needed', 0.1, 3, 0.05),
        burst: dial('Burst', 0, 5, 0.05),
      }),
      1,
      3,
    ),
  },
  'Held through a turn, and let go for a burst. Each gate pays for one.',
);

const slipstream = group('Slipstream', {
  length: dial('Length of a useful wake', 80, 600, 10),
  halfWidth: dial('Half its width', 10, 100, 2),
  speed: dial('Speed gained, as a share', 0, 0.5, 0.005),
  buildTicks: count('Ticks to build', 1, 200),
  fadeTicks: count('Ticks to fade', 1, 300),
});

const streak = group('Clean gates', {
  most: count('Most that count', 1, 8),
  speed: dial('Speed gained for each, as a share', 0, 0.08, 0.001),
  slowing: dial('Share of speed lost to a buoy', 0, 0.9, 0.01),
});

const engine = group('Engine heat', {
  redline: dial('Throttle above which it heats', 0.4, 0.95, 0.05),
  cruise: dial('Power at that throttle', 0.4, 1, 0.01),
  heatSeconds: dial('Seconds flat out to overheat', 1, 60, 0.5),
  coolSeconds: dial('Seconds at idle to cool', 0.2, 20, 0.1),
  stallSeconds: dial('Seconds of steaming', 0.5, 10, 0.5),
  stallPower: dial('Power while steaming', 0.1, 1, 0.05),
});

const trim = group(
  'Sail trim',
  {
    upwind: dial('Best throttle into the wind', 0.4, 1, 0.05),
    downwind: dial('Best throttle before the wind', 0.4, 1, 0.05),
    leeway: dial('How near is near enough', 0.02, 0.5, 0.01),
    loss: dial('Power lost to bad trim', 0, 0.9, 0.01, 'For each whole throttle out.'),
    gustBurst: dial('Burst from a gust caught in trim', 0, 4, 0.05),
  },
  'Under sail, the throttle hauls the sheets.',
);

export const skills = group('Skills', {
  drift: optional(drift),
  slipstream: optional(slipstream),
  streak: optional(streak),
  engine: optional(engine),
  trim: optional(trim),
});
