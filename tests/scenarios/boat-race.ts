import { place } from '#engine/body';
import { SKILLS } from '#engine/bot';
import { autopilot } from '#runs/autopilot';
import { buildStart } from '#runs/setup';
import { boatRace } from '#games/boat-race/index';
import { charted } from '#games/boat-race/rules/chart';
import { raceClock } from '#games/boat-race/rules/world';
import { holding, stepFor } from './stepping';

export const { rules } = boatRace;
export const OPEN_WATER = charted(3500, 1500);

export function startOf({
  mode = 'time-trial',
  seed = 1,
  players = 1,
  endless = false,
  ...picks
} = {}) {
  const picked = { mode, shared: picks, players: [picks, picks] };
  return structuredClone(buildStart(boatRace, seed, picked, Array(players).fill(endless)));
}

/** `hands` is player 1's input, or a function that gives everyone's. Returns the events. */
export function play(world, ticks, hands = {}) {
  const inputOf = typeof hands === 'function' ? hands : () => holding(2, [hands]);
  return stepFor(rules, world, ticks, inputOf, { isDone: () => rules.status(world).over });
}

/** A race at the moment of the gun. */
export function underWay(picks = {}) {
  const world = rules.start(startOf(picks));
  play(world, -raceClock(world));
  return { world, boat: world.boats[0] };
}

export function put(boat, { x, y }, heading, speed = 0) {
  place(boat, x, y);
  Object.assign(boat, { heading, lastHeading: heading, speed, slip: 0, spin: 0, stuckTicks: 0 });
}

export function botRace(picks, skill = 'expert') {
  const start = startOf(picks);
  const world = rules.start(start);
  const events = play(world, 30_000, autopilot(boatRace, start, SKILLS[skill]));
  return { world, boat: world.boats[0], events };
}
