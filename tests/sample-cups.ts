// Cups, and hand-ins that the house bots have played.
import { SKILLS } from '#engine/bot';
import { hashOf } from '#engine/hash';
import type { Cup, Entrant, Table } from '#formats/cup';
import { DEFAULT_PREFERENCES } from '#formats/settings';
import { requireGame } from '#games/catalogue';
import { botRun } from '#runs/autopilot';
import { handInOf } from '#runs/cups/hand-ins';
import { cupOf, lastTickOf, roundOf, roundPlan } from '#runs/cups/rounds';
import { FRESH_ENTRY } from '#runs/cups/turns';
import type { Plan } from '#runs/plan';
import { standardPlan } from '#runs/plan';
import { draftOf, packRun } from '#runs/writing';

export function sampleCup(
  games = ['invaders'],
  { name = 'Class Cup', seconds = 10, tries = 2 } = {},
) {
  const rounds = games.map((id) => roundOf(standardPlan(requireGame(id), 7), { seconds, tries }));
  return cupOf(name, rounds);
}

function sampleGuest(cup: Cup, name: string, id = hashOf(name)): Entrant {
  return {
    id,
    name,
    picture: { figure: 'robot', colour: name.length },
    date: '2027-01-01T10:00:00.000Z',
    is: { kind: 'guest', preferences: DEFAULT_PREFERENCES },
    entries: cup.rounds.map(() => FRESH_ENTRY),
  };
}

export function sampleTable(cup: Cup, ...names: string[]): Table {
  return { cup, entrants: names.map((name) => sampleGuest(cup, name)), refused: [] };
}

export function sampleTry(plan: Plan, ticks: number, attempt = 'one', skill = SKILLS.regular) {
  const game = requireGame(plan.game);
  const by = { id: hashOf(attempt), name: 'Someone', seats: [] };
  return packRun(draftOf(game, plan, botRun(game, plan.start, ticks, skill), by));
}

/** `share` is how much of each round's time was used. */
export function sampleHandIn(cup: Cup, name: string, { id = hashOf(name), share = 1 } = {}) {
  const runs = cup.rounds.map((round) =>
    sampleTry(roundPlan(round), Math.round(lastTickOf(round) * share), id),
  );
  const entries = runs.map(() => ({ ...FRESH_ENTRY, tries: 1 }));
  return handInOf(cup, { ...sampleGuest(cup, name, id), entries }, runs);
}
