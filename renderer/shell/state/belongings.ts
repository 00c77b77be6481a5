// Where each person's preferences and progress are kept.
import { computed, signal } from '@preact/signals';
import type { Belongings, Player, Roster } from '#formats/players';
import { NEW_BELONGINGS, ONLY_PLAYER } from '#formats/players';
import type { Progress } from '#formats/progress';
import type { Preferences } from '#formats/settings';
import { DEFAULT_PREFERENCES, firstPreferences, withFirstPreferences } from '#formats/settings';
import { arcade, changeSettings, firstProgress, roster, settings } from './store';

/** A player's id, `ONLY_PLAYER`, or one of the two below. */
export type Who = string;
/** Nothing of theirs outlasts the visit, except their runs. */
export const VISITOR: Who = 'visitor';
/** A visitor in a later seat. The arcade keeps their assists, for a family that never picks. */
export const PARTNER: Who = 'partner';

export const isVisiting = signal(false);
/** Whoever has a turn in a cup has the arcade until it is over. It is never saved. */
export const borrower = signal<{ who: Who; name: string } | null>(null);
export const visitorsOwn = signal(NEW_BELONGINGS);

export const players = computed((): readonly Player[] => roster.value.players);
export const hasPlayers = computed(() => players.value.length > 0);

/** Whose lobby it is. */
export const current = computed((): Who => {
  if (borrower.value !== null) return borrower.value.who;
  if (isVisiting.value) return VISITOR;
  return (findPlayer(roster.value.current) ?? players.value.at(0))?.id ?? ONLY_PLAYER;
});

/** The current player's. */
export const progress = computed(() => progressOf(current.value));

export function findPlayer(who: Who | null): Player | undefined {
  return players.value.find(({ id }) => id === who);
}

export function changeRoster(change: Partial<Roster>): void {
  roster.value = { ...roster.value, ...change };
  void arcade.savePlayers(roster.value);
}

/** Null for the first player. */
function belongingsOf(who: Who): Belongings | null {
  if (who === ONLY_PLAYER) return null;
  const player = findPlayer(who);
  if (player) return player.own;
  return who === VISITOR ? visitorsOwn.value : NEW_BELONGINGS;
}

function keep(who: Who, own: Belongings): void {
  if (who === VISITOR) visitorsOwn.value = own;
  if (!findPlayer(who)) return;
  const changed = players.value.map((each) => (each.id === who ? { ...each, own } : each));
  roster.value = { ...roster.value, players: changed };
}

export function progressOf(who: Who): Progress {
  return belongingsOf(who)?.progress ?? firstProgress.value;
}

/** For what is not worth a write of its own. It is saved along with the next change. */
export function noteProgress(change: Partial<Progress>, who = current.value): void {
  const own = belongingsOf(who);
  if (own) keep(who, { ...own, progress: { ...own.progress, ...change } });
  else firstProgress.value = { ...firstProgress.value, ...change };
}

/** Main writes only what has changed. */
export async function saveProgress(): Promise<void> {
  await Promise.all([arcade.saveProgress(firstProgress.value), arcade.savePlayers(roster.value)]);
}

export function changeProgress(change: Partial<Progress>): void {
  noteProgress(change);
  void saveProgress();
}

export function preferencesFor(who: Who): Preferences {
  if (who !== PARTNER) return belongingsOf(who)?.preferences ?? firstPreferences(settings.value);
  const { bindings } = preferencesFor(current.value);
  return { ...DEFAULT_PREFERENCES, bindings, assists: settings.value.assists[1] };
}

export function changePreferences(change: Partial<Preferences>, who = current.value): void {
  const preferences = { ...preferencesFor(who), ...change };
  const own = belongingsOf(who);
  if (who === PARTNER)
    changeSettings({ assists: [settings.value.assists[0], preferences.assists] });
  else if (own === null) changeSettings(withFirstPreferences(settings.value, preferences));
  else {
    keep(who, { ...own, preferences });
    void saveProgress();
  }
}

/** The current player's. */
export const bindings = computed(() => preferencesFor(current.value).bindings);
