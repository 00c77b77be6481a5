// Who is playing: their names and their assists. Runs and boards ask here, and nowhere else.
import { MAX_RECENT_NAMES } from '#formats/progress';
import type { Assists } from '#formats/settings';
import { NO_ASSISTS } from '#formats/settings';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { withMark } from '#runs/plan';
import type { Attempt } from '#runs/writing';
import { changeProgress, progress, settings } from './store';

const NAMELESS = 'Player';

/** The latest first. */
export function recentNames(): readonly string[] {
  return progress.value.names;
}

export function nameOrDefault(typed = ''): string {
  return typed.trim() || NAMELESS;
}

export function rememberName(typed: string): void {
  const name = typed.trim();
  if (name === '') return;
  const others = recentNames().filter((other) => other !== name);
  changeProgress({ names: [name, ...others].slice(0, MAX_RECENT_NAMES) });
}

/** The people who are about to play a plan. */
export function peopleFor({ start }: Plan): Omit<Attempt, 'id'> {
  const name = nameOrDefault(recentNames().at(0));
  return { name, seats: start.setup.players.map(() => ({ player: null, name })) };
}

function assistsOf(seats: number): Assists[] {
  return Array.from({ length: seats }, (_, seat) => settings.value.assists.at(seat) ?? NO_ASSISTS);
}

/** For each seat, whether it has endless lives. */
export function endlessLives(seats: number): boolean[] {
  return assistsOf(seats).map(({ endless }) => endless);
}

/** Marks a plan if its players' assists will, so that its board is known before it is played. */
export function withAssists(game: Game, plan: Plan): Plan {
  const filters = Object.keys(game.assists) as (keyof Game['assists'])[];
  const isHelped = assistsOf(plan.start.setup.players.length).some((assists) =>
    filters.some((filter) => assists[filter]),
  );
  return isHelped || settings.value.gameSpeed < 1 ? withMark(plan, 'assisted') : plan;
}
