// The date alone decides the seed, the picks and the twist, so every copy of the app agrees with no network.
import { hashOf } from '#engine/hash';
import { wrap } from '#engine/maths';
import { pick, seedRandom, wholeBetween } from '#engine/random';
import type { DailyTable } from '#engine/twist';
import type { Game } from '#games/game';
import { addDays, daysBetween } from './dates';
import type { Plan } from './plan';
import { standardPlan } from './plan';
import { defaultMode } from './setup';

/** Where the rounds of an edition's first table are counted from. */
const FIRST_ROUND = '2027-01-01';

function seedOf(game: Game, text: string): number {
  return parseInt(hashOf(game.id, text).slice(0, 8), 16);
}

function tableFor(game: Game, edition: number, date: string): DailyTable | undefined {
  return game.dailies.findLast((each) => each.edition === edition && (each.from ?? '') <= date);
}

/** Twists are dealt like cards: each comes once in a round of days, and then all are shuffled. */
function twistFor(game: Game, edition: number, date: string): string | undefined {
  const { twists, from = FIRST_ROUND } = tableFor(game, edition, date) ?? {};
  if (twists === undefined) return undefined;
  const place = wrap(daysBetween(from, date), twists.length);
  const roundBegan = addDays(date, -place);
  const random = seedRandom(seedOf(game, `twists ${roundBegan}`));
  const deck = [...twists];
  const order = twists.map(() => deck.splice(wholeBetween(random, 0, deck.length - 1), 1)[0]);
  // A round that would begin as the last one ended swaps its first two days.
  const isSwapped = place < 2 && order[0] === twistFor(game, edition, addDays(roundBegan, -1));
  return order[isSwapped ? 1 - place : place];
}

function drawFor(
  game: Game,
  edition: number,
  date: string,
): { seed: number; picks: Record<string, string> } {
  const seed = seedOf(game, date);
  const random = seedRandom(seed);
  const table = tableFor(game, edition, date);
  const drawn = Object.entries(table?.picks ?? {}).map(([key, values]) => [
    key,
    pick(random, values),
  ]);
  const twist = twistFor(game, edition, date);
  const picks = Object.fromEntries(drawn) as Record<string, string>;
  return { seed, picks: { ...picks, ...(twist && { twist }) } };
}

export function dailyPlan(game: Game, date: string, endless = false): Plan {
  const { seed, picks } = drawFor(game, game.rules.modes[defaultMode(game)].edition, date);
  return {
    ...standardPlan(game, seed, { shared: picks, players: [picks] }, [endless]),
    daily: date,
  };
}

/** Whether a plan has the seed, the picks and the twist that its edition gave on its date. */
export function isTrueDaily(game: Game, { daily, mode, edition, start }: Plan): boolean {
  if (daily === null || mode !== defaultMode(game) || start.setup.players.length > 1) return false;
  const { seed, picks } = drawFor(game, edition, daily);
  const picked: Record<string, unknown> = { ...start.setup, ...start.setup.players[0] };
  return (
    start.seed === seed &&
    start.setup.twist === picks.twist &&
    game.setupFields.every(
      ({ key, initial }) => picked[key] === (key in picks ? picks[key] : initial),
    )
  );
}
