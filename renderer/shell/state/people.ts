// Who is playing: their names, their assists and their runs. Runs and boards ask here.
import type { Whose } from '#formats/bridge';
import { NAMELESS, nameOfSeats, ownersOf, playersIn } from '#formats/players';
import { MAX_RECENT_NAMES } from '#formats/progress';
import type { RunSummary } from '#formats/run';
import type { Preferences } from '#formats/settings';
import type { Game } from '#games/game';
import type { Plan } from '#runs/plan';
import { withMark } from '#runs/plan';
import type { Attempt } from '#runs/writing';
import type { Who } from './belongings';
import {
  borrower,
  changeProgress,
  current,
  findPlayer,
  hasPlayers,
  players,
  preferencesFor,
  progress,
} from './belongings';
import { lineup } from './lineup';
import { VISITOR_NAME } from './roster';

/** The id of no player, so that a visitor has no best. */
const NOBODY = '0'.repeat(16);

/** The latest first. */
export function recentNames(): readonly string[] {
  return progress.value.names;
}

/** What to offer beside a field for a run's name. */
export function likelyNames(): string[] {
  const names = new Set([...recentNames(), ...players.value.map(({ name }) => name)]);
  return [...names].slice(0, MAX_RECENT_NAMES);
}

export function nameOrDefault(typed = ''): string {
  return typed.trim() || (hasPlayers.value ? VISITOR_NAME : NAMELESS);
}

export function rememberName(typed: string): void {
  const name = typed.trim();
  if (name === '') return;
  const others = recentNames().filter((other) => other !== name);
  changeProgress({ names: [name, ...others].slice(0, MAX_RECENT_NAMES) });
}

export function nameOfPerson(who: Who): string {
  return findPlayer(who)?.name ?? VISITOR_NAME;
}

/** For headings: a seat goes by its number until the arcade has players. */
export function nameInSeat(seat: number): string {
  if (seat === 0 && borrower.value) return borrower.value.name;
  return hasPlayers.value ? nameOfPerson(lineup.value[seat]) : `Player ${seat + 1}`;
}

/** The people who are about to play a plan. With no players, a run has only the name last typed. */
export function peopleFor({ start }: Plan, continued?: RunSummary): Omit<Attempt, 'id'> {
  if (continued?.seats.length) return { name: continued.name, seats: continued.seats };
  if (!hasPlayers.value) return { name: nameOrDefault(recentNames().at(0)), seats: [] };
  const seats = lineup.value
    .slice(0, start.setup.players.length)
    .map((who) => ({ player: findPlayer(who)?.id ?? null, name: nameOfPerson(who) }));
  return { name: nameOfSeats(seats), seats };
}

/** A run that is listed under its players' names follows them when they change. */
export function shownName(run: RunSummary): string {
  if (run.seats.length === 0 || run.name !== nameOfSeats(run.seats)) return run.name;
  const known = playersIn(run, players.value);
  return nameOfSeats(
    run.seats.map((seat, at) => ({ ...seat, name: known[at]?.name ?? seat.name })),
  );
}

/** Which of a board's runs are those of whoever has the first seat. */
export function ownRuns(): Whose {
  return runsOfPerson(lineup.value[0]);
}

export function runsOfPerson(who: Who): Whose {
  if (!hasPlayers.value) return { origin: 'local' };
  return { origin: 'local', player: findPlayer(who)?.id ?? NOBODY };
}

/** Whether the current player is offered this run to continue. A visitor has those of no player. */
export function isOwnUnfinished(run: RunSummary): boolean {
  const owners = ownersOf(run, players.value).filter((owner) => owner !== undefined);
  const player = findPlayer(current.value);
  return player ? owners.includes(player) : owners.length === 0;
}

function preferencesIn(seats: number): Preferences[] {
  return lineup.value.slice(0, seats).map(preferencesFor);
}

/** For each seat, whether it has endless lives. */
export function endlessLives(seats: number): boolean[] {
  return preferencesIn(seats).map(({ assists }) => assists.endless);
}

/** Players share one clock, so they go at the pace of the slowest. */
export function gameSpeedFor(seats: number): number {
  return Math.min(...preferencesIn(seats).map(({ gameSpeed }) => gameSpeed));
}

/** Marks a plan if its players' assists will, so that its board is known before it is played. */
export function withAssists(game: Game, plan: Plan): Plan {
  const filters = Object.keys(game.assists) as (keyof Game['assists'])[];
  const isHelped = preferencesIn(plan.start.setup.players.length).some(
    ({ assists, gameSpeed }) => gameSpeed < 1 || filters.some((filter) => assists[filter]),
  );
  return isHelped ? withMark(plan, 'assisted') : plan;
}
