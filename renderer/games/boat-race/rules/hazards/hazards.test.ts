import { expect, test } from 'vitest';
import { OPEN_WATER, play, put, underWay } from '#tests/scenarios/boat-race';
import { ofType } from '#tests/scenarios/stepping';
import { distance } from '#engine/geometry';
import { toAxis } from '#engine/input';
import { pointAlong } from '#engine/vectors';
import { BUTTONS } from '../helm';
import { tideAt } from '../weather';

/** `OPEN_WATER`, in metres, and a line across the way of a boat that sails east through it. */
const HERE = [3500, 1500];
const ACROSS = [
  [3500, 1400],
  [3500, 1600],
];

function meeting(
  hazard,
  { throttle = 1, speed = 4, ticks = 100, from = -200, heading = 0, phase = 0 } = {},
) {
  const { world, boat } = underWay({
    boat: 'starfish',
    edit: ({ courses }) => (courses[0].hazards = [hazard]),
  });
  Object.assign(world.weather, {
    wind: 0,
    radians: 0,
    downwind: { x: 1, y: 0 },
    phaseTicks: phase,
  });
  put(boat, pointAlong(OPEN_WATER, heading, from), heading, speed);
  boat.throttle = throttle;
  const events = play(world, ticks, { buttons: BUTTONS.setThrottle, moveY: toAxis(-throttle) });
  const [snags, surfs] = ['snagged', 'surfed'].map((type) => ofType(events, type).length);
  return { world, boat, snags, surfs };
}

test('a shoal is harmless at high tide, and at low tide slows a boat without trapping her', () => {
  const shoal = { kind: 'shoal', ends: ACROSS, radius: 50, driesBelow: 0.5, drag: 0.06 };
  const [high, low] = [500, 1700].map((phase) => meeting(shoal, { phase, ticks: 160 }));
  expect([high.snags, low.snags > 0]).toEqual([0, true]);
  expect(low.boat.x).toBeLessThan(high.boat.x - 150);
  expect(low.boat.x).toBeGreaterThan(OPEN_WATER.x + 50);
});

test.each([
  [1, 4, 1],
  [1, 14, 1],
  [0.5, 4, 0],
])(
  'at throttle %d and speed %d, a string of pots fouls a boat %d times',
  (throttle, speed, snags) => {
    const pots = { kind: 'pots', ends: ACROSS, pots: 5, sway: 0, slowing: 0.5, safeThrottle: 0.5 };
    expect(meeting(pots, { throttle, speed, ticks: 70 }).snags).toBe(snags);
  },
);

test.each([4, 14])('a boat at speed %d cannot pass through a vessel', (speed) => {
  const route = [
    [3500, 1200],
    [3500, 1800],
  ];
  const tender = { kind: 'vessel', look: 'tender', route, speed: 0.01, halfKeel: 90, radius: 9 };
  const { boat, snags } = meeting(tender, { speed, ticks: 60, phase: 18_000 });
  expect(snags).toBeGreaterThan(0);
  expect(boat.x).toBeLessThan(OPEN_WATER.x);
});

test.each([
  [40, 1, 0],
  [140, 0, 1],
  [300, 0, 0],
])('%d from a whale’s breach, a boat is swamped %d times and surfs %d', (from, snags, surfs) => {
  const whale = {
    kind: 'whale',
    route: [HERE, HERE],
    speed: 0,
    breachSeconds: 3,
    radius: 85,
    slowing: 0.6,
    burst: 2,
  };
  expect(meeting(whale, { from, speed: 0, throttle: 0, ticks: 200 })).toMatchObject({
    snags,
    surfs,
  });
});

test('a whirlpool carries a boat round it, and lets go of one that it has spun', () => {
  const pool = { kind: 'whirlpool', at: HERE, radius: 190, swirl: 2, slowing: 0.6 };
  const { world, boat, snags } = meeting(pool, { from: -50, ticks: 300 });
  expect(tideAt(world, pointAlong(OPEN_WATER, 0, 90)).y).toBeGreaterThan(1);
  expect(snags).toBe(1);
  expect(distance(boat, OPEN_WATER)).toBeGreaterThan(190);
});

test('a swell is surfed with it, and slams a boat that meets it too hard', () => {
  const swell = {
    kind: 'swell',
    spacing: 300,
    speed: 1,
    slowing: 0.3,
    burst: 1,
    safeThrottle: 0.75,
  };
  const [following, hard, eased] = [
    {},
    { heading: Math.PI },
    { heading: Math.PI, throttle: 0.7 },
  ].map((how) => meeting(swell, { ticks: 110, ...how }));
  expect([following.surfs > 0, hard.snags > 0]).toEqual([true, true]);
  expect([following.snags, hard.surfs, eased.snags]).toEqual([0, 0, 0]);
});
