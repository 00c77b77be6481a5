// The date alone decides the seed and the picks, so every copy of the app agrees with no network.
import { hashOf } from '#engine/hash';
import { pick, seedRandom } from '#engine/random';
import type { Game } from '#games/game';
import type { Plan } from './plan';
import { standardPlan } from './plan';
import { defaultMode } from './setup';

function drawFor(
  game: Game,
  edition: number,
  date: string,
): { seed: number; picks: Record<string, string> } {
  const seed = parseInt(hashOf(game.id, date).slice(0, 8), 16);
  const random = seedRandom(seed);
  const table = game.dailies.findLast(
    (each) => each.edition === edition && (each.from ?? '') <= date,
  );
  const drawn = Object.entries(table?.picks ?? {}).map(([key, values]) => [
    key,
    pick(random, values),
  ]);
  return { seed, picks: Object.fromEntries(drawn) as Record<string, string> };
}

export function dailyPlan(game: Game, date: string, endless = false): Plan {
  const { seed, picks } = drawFor(game, game.rules.modes[defaultMode(game)].edition, date);
  return {
    ...standardPlan(game, seed, { shared: picks, players: [picks] }, [endless]),
    daily: date,
  };
}

/** Whether a plan has the seed and the picks that its edition gave on its date. */
export function isTrueDaily(game: Game, { daily, mode, edition, start }: Plan): boolean {
  if (daily === null || mode !== defaultMode(game) || start.setup.players.length > 1) return false;
  const { seed, picks } = drawFor(game, edition, daily);
  const picked: Record<string, unknown> = { ...start.setup, ...start.setup.players[0] };
  return (
    start.seed === seed &&
    game.setupFields.every(
      ({ key, initial }) => picked[key] === (key in picks ? picks[key] : initial),
    )
  );
}
