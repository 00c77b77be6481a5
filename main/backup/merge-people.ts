// Who in another arcade is who in this one, and what each gains. Where both have a say, ours stands.
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { MergePreview } from '#formats/backup';
import type { Stores } from '#formats/bridge';
import { MAX_NAME_LENGTH, MAX_ROSTER } from '#formats/limits';
import type { Belongings, Player } from '#formats/players';
import {
  firstPlayer,
  foldName,
  MAX_FORMER_NAMES,
  NAMELESS,
  ONLY_PLAYER,
  playerNamed,
  playersIn,
  wasCalled,
} from '#formats/players';
import { freeName } from '#formats/free-name';
import { mergeProgress } from '#formats/progress';
import { Refusal } from '#formats/refusal';
import type { RunSummary } from '#formats/run';
import type { Preferences, Settings } from '#formats/settings';
import { DEFAULT_SETTINGS, firstPreferences, withFirstPreferences } from '#formats/settings';

export interface Side extends Stores {
  /** Finished or not. */
  runs: readonly RunSummary[];
}

interface MergedPeople {
  stores: Stores;
  /** Our id for each of theirs, and for their `ONLY_PLAYER`. */
  ids: Map<string, string>;
  changed: MergePreview['players'];
  namesakes: string[];
  hasSettings: boolean;
}

export function mergePeople(ours: Side, theirs: Side): MergedPeople {
  const settings = mergeSettings(ours.settings, theirs.settings, isNew(ours));
  let first = firstBelongings({ ...ours, settings });
  const incoming = playersOf(theirs);
  // A new arcade has nobody of its own to keep: its player becomes their first, if they have one.
  const players = isNew(ours) && incoming.every(({ own }) => own) ? [] : playersOf(ours);
  const matches = matchPlayers({ ours, theirs }, players, incoming);
  const ids = new Map<string, string>();
  const changed: MergePreview['players'] = [];
  const namesakes: string[] = [];
  // Our nameless player becomes the one that they know, or the two would not match next time.
  const keepsOurs = hasList(ours) || !hasList(theirs);

  for (const player of incoming) {
    const brought = player.own ?? firstBelongings(theirs);
    const same = matches.get(player);
    if (same) {
      const had = same.own ?? first;
      const has = mergeBelongings(had, brought);
      const known = keepsOurs ? same : player;
      const { id, name, picture } = known;
      // Runs that nobody claims are the first player's anyway.
      const formerNames = same.own
        ? withNames(known.formerNames, runNamesOf(player, theirs, ours))
        : known.formerNames;
      players[players.indexOf(same)] = { id, name, formerNames, picture, own: same.own && has };
      if (same.own === null) first = has;
      if (same.id !== player.id && same.name !== NAMELESS && areNamesakes(same, player))
        namesakes.push(same.name);
      if (id !== same.id || !isDeepStrictEqual(has, had))
        changed.push({ name: isNew(ours) ? player.name : name, picture, isNew: isNew(ours) });
    } else {
      const name = freeName(player.name, MAX_NAME_LENGTH, (each) =>
        Boolean(playerNamed(players, each)),
      );
      const formerNames = withNames([], runNamesOf(player, theirs, ours));
      players.push({ ...player, name, formerNames, own: brought });
      changed.push({ name, picture: player.picture, isNew: true });
    }
    const id = same && keepsOurs ? same.id : player.id;
    ids.set(player.id, id);
    if (player.own === null) ids.set(ONLY_PLAYER, same?.own === null ? ONLY_PLAYER : id);
  }
  if (players.length > MAX_ROSTER)
    throw new Refusal(
      `Together they have ${players.length} players, and an arcade holds ${MAX_ROSTER}. Delete some first.`,
    );

  const needsList = hasList(ours) || hasList(theirs) || players.length > 1;
  const { current } = (isNew(ours) ? theirs : ours).roster;
  const stores = {
    settings: withFirstPreferences(settings, first.preferences),
    progress: first.progress,
    roster: needsList ? { players, current } : ours.roster,
  };
  const hasSettings = !isDeepStrictEqual(settings, ours.settings);
  return { stores, ids, changed, namesakes, hasSettings };
}

/** Our player for each of theirs who has one. The surest signs go first, and nobody matches twice. */
function matchPlayers(
  { ours, theirs }: Record<'ours' | 'theirs', Side>,
  here: readonly Player[],
  incoming: readonly Player[],
): Map<Player, Player> {
  const signs: ((our: Player, their: Player) => boolean)[] = [
    (our, their) => our.id === their.id,
    (our, their) => !isNew(ours) && areNamesakes(our, their),
    // With no list they bring no id, so one who was brought in and then renamed is known only so.
    (our, their) => !hasList(theirs) && wasCalled(our, their.name),
    (our, their) => our.own === null && their.own === null && haveSameFirstPlayer(ours, theirs),
  ];
  const matches = new Map<Player, Player>();
  const free = new Set(here);
  for (const isSame of signs) {
    for (const their of incoming.filter((player) => !matches.has(player))) {
      const our = [...free].find((player) => isSame(player, their));
      if (our && free.delete(our)) matches.set(their, our);
    }
  }
  return matches;
}

function areNamesakes(our: Player, their: Player): boolean {
  return foldName(our.name) === foldName(their.name);
}

function firstBelongings({ settings, progress }: Stores): Belongings {
  return { preferences: firstPreferences(settings), progress };
}

function hasList({ roster }: Side): boolean {
  return roster.players.length > 0;
}

function playersOf(side: Side): Player[] {
  return hasList(side)
    ? [...side.roster.players]
    : [firstPlayer(randomBytes(8).toString('hex'), side.progress.names)];
}

function isNew(side: Side): boolean {
  const { tallies, feats, lessonGoals, names } = side.progress;
  return (
    !hasList(side) &&
    [side.runs, Object.keys({ ...tallies, ...feats }), lessonGoals, names].every(
      ({ length }) => length === 0,
    )
  );
}

/** An arcade with no list of players is known only by the names that were typed there. */
function haveSameFirstPlayer(ours: Side, theirs: Side): boolean {
  if (hasList(ours) && hasList(theirs)) return false;
  const isNameless = (side: Side): boolean => !hasList(side) && side.progress.names.length === 0;
  const [here, there] = [ours, theirs].map(({ progress }) => progress.names.map(foldName));
  return isNameless(ours) || isNameless(theirs) || here.some((name) => there.includes(name));
}

/** The other names that make a run with no seats this player's, but for those of our own such runs. */
function runNamesOf(player: Player, theirs: Side, ours: Side): string[] {
  const unclaimedIn = ({ runs, roster }: Side): string[] =>
    runs
      .filter(
        (run) =>
          run.origin === 'local' && run.seats.length === 0 && !playersIn(run, roster.players)[0],
      )
      .map(({ name }) => name.slice(0, MAX_NAME_LENGTH));
  const taken = new Set(unclaimedIn(ours).map(foldName));
  const names = [...player.formerNames, ...(player.own ? [] : unclaimedIn(theirs))];
  return names.filter((name) => name !== player.name && !taken.has(foldName(name)));
}

function withNames(names: readonly string[], more: readonly string[]): string[] {
  return [...new Set([...names, ...more])].slice(0, MAX_FORMER_NAMES);
}

/** A new arcade takes whatever has not been set here. Fullscreen is this computer's own affair. */
function mergeSettings(ours: Settings, theirs: Settings, isUnused: boolean): Settings {
  const setHere = Object.entries(ours).filter(
    ([key, value]) =>
      !isUnused || !isDeepStrictEqual(value, DEFAULT_SETTINGS[key as keyof Settings]),
  );
  return {
    ...theirs,
    ...Object.fromEntries(setHere),
    fullscreen: ours.fullscreen,
    birthday: ours.birthday ?? theirs.birthday,
    padLayouts: { ...theirs.padLayouts, ...ours.padLayouts },
  };
}

function mergeBelongings(ours: Belongings, theirs: Belongings): Belongings {
  return {
    preferences: {
      ...ours.preferences,
      bindings: mergeBindings(ours.preferences, theirs.preferences),
    },
    progress: mergeProgress(ours.progress, theirs.progress),
  };
}

/** A game's bindings come whole or not at all, since a mixture could give one key two actions. */
function mergeBindings(ours: Preferences, theirs: Preferences): Preferences['bindings'] {
  const gameOf = (key: string): string => key.split('/')[0];
  const bound = new Set(Object.keys(ours.bindings).map(gameOf));
  const added = Object.entries(theirs.bindings).filter(([key]) => !bound.has(gameOf(key)));
  return { ...ours.bindings, ...Object.fromEntries(added) };
}
