// The people who share an arcade. Until someone opens Players and changes something the list is
// empty, and the arcade has one nameless player.
import * as z from 'zod';
import { MAX_ROSTER } from './limits';
import { DEFAULT_PROGRESS, progressSchema } from './progress';
import type { RunFile, RunSummary, Seat } from './run';
import { playerName, runId, slug } from './run';
import { DEFAULT_PREFERENCES, preferencesSchema } from './settings';
import type { StoreFormat } from './store-format';
import { itemDefaults } from './store-format';

export const NAMELESS = 'Player';
/** Stands for the id of the one player of an arcade that has no list of them. */
export const ONLY_PLAYER = 'only';
export const MAX_FORMER_NAMES = 8;

/** All that is one player's own, apart from their runs. What they earn belongs in `progress`. */
const belongings = z.object({ preferences: preferencesSchema, progress: progressSchema });
export type Belongings = z.infer<typeof belongings>;
export const NEW_BELONGINGS: Belongings = {
  preferences: DEFAULT_PREFERENCES,
  progress: DEFAULT_PROGRESS,
};

export const pictureSchema = z.object({ figure: slug, colour: z.int().min(0).max(99) });
export type Picture = z.infer<typeof pictureSchema>;
const FIRST_PICTURE: Picture = { figure: 'robot', colour: 0 };

const player = z.object({
  id: runId,
  name: playerName,
  /** Runs that name no seats are known by their name alone, so a new name must not lose them. */
  formerNames: z.array(playerName).max(MAX_FORMER_NAMES),
  picture: pictureSchema,
  /** Null for the first player, whose own stay in `settings.json` and `progress.json`. */
  own: belongings.nullable(),
});
export type Player = z.infer<typeof player>;
itemDefaults.add(player, {
  defaults: { name: NAMELESS, formerNames: [], picture: FIRST_PICTURE, own: NEW_BELONGINGS },
});

export const rosterSchema = z.object({
  players: z.array(player).max(MAX_ROSTER),
  /** Who the lobby opens as. */
  current: runId.nullable(),
});
export type Roster = z.infer<typeof rosterSchema>;

export const ROSTER: StoreFormat<Roster> = {
  name: 'players',
  format: 2,
  schema: rosterSchema,
  defaults: { players: [], current: null },
  upgrades: {},
};

/** The nameless player, once they must be told from others. They take the name last typed. */
export function firstPlayer(id: string, typedNames: readonly string[]): Player {
  const name = typedNames.at(0) ?? NAMELESS;
  return { id, name, formerNames: [], picture: FIRST_PICTURE, own: null };
}

export function foldName(name: string): string {
  return name.trim().normalize().toLowerCase();
}

export function playerNamed(players: readonly Player[], name: string): Player | undefined {
  const folded = foldName(name);
  return players.find((each) => foldName(each.name) === folded);
}

export function wasCalled({ formerNames }: Player, name: string): boolean {
  return formerNames.some((former) => foldName(former) === foldName(name));
}

/** What a board lists these seats under. */
export function nameOfSeats(seats: readonly Seat[]): string {
  return seats.map(({ name }) => name).join(' & ');
}

type Named = Pick<RunSummary, 'name' | 'seats' | 'origin'>;

/** For each seat, the player who is known to have sat there. */
export function playersIn(run: Named, players: readonly Player[]): (Player | undefined)[] {
  if (run.origin === 'guest') return run.seats.map(() => undefined);
  if (run.seats.length > 0)
    return run.seats.map((seat) => players.find(({ id }) => id === seat.player));
  return [playerNamed(players, run.name) ?? players.find((each) => wasCalled(each, run.name))];
}

/** As `playersIn`, but a run from before there were players is the first one's if nobody else's. */
export function ownersOf(run: Named, players: readonly Player[]): (Player | undefined)[] {
  const known = playersIn(run, players);
  const isUnclaimed = run.origin === 'local' && run.seats.length === 0 && !known[0];
  return isUnclaimed ? [players.find(({ own }) => own === null)] : known;
}

/** A run for one goes to the player of its new name, or else to a visitor. */
export function renamedRun(run: RunFile, name: string, players: readonly Player[]): RunFile {
  if (run.format === 1 || run.seats.length !== 1) return { ...run, name };
  const player = run.origin === 'local' ? playerNamed(players, name) : undefined;
  return { ...run, name, seats: [{ player: player?.id ?? null, name }] };
}
