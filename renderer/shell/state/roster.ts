// Adding, changing, deleting and switching players.
import { batch, computed } from '@preact/signals';
import { MAX_ROSTER } from '#formats/limits';
import type { Player } from '#formats/players';
import {
  firstPlayer,
  foldName,
  MAX_FORMER_NAMES,
  NEW_BELONGINGS,
  ONLY_PLAYER,
  playerNamed,
} from '#formats/players';
import type { Who } from './belongings';
import {
  changeRoster,
  current,
  hasPlayers,
  isVisiting,
  noteProgress,
  players,
  progress,
  saveProgress,
  VISITOR,
  visitorsOwn,
} from './belongings';
import { newId } from './ids';
import { resetLineup, takeSeat } from './lineup';
import { firstProgress } from './store';

export const VISITOR_NAME = 'Visitor';

export type Looks = Pick<Player, 'name' | 'picture'>;

/** In the order of their names. It is never empty. */
export const everyone = computed((): readonly Player[] =>
  hasPlayers.value
    ? players.value.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    : [firstPlayer(ONLY_PLAYER, firstProgress.value.names)],
);

/** The list begins with the player who has had the arcade so far. Gives the id that `who` now has. */
function beginList(who: Who = ONLY_PLAYER): Who {
  if (hasPlayers.value) return who;
  const first = firstPlayer(newId(), firstProgress.value.names);
  changeRoster({ players: [first], current: first.id });
  return who === ONLY_PLAYER ? first.id : who;
}

export function switchTo(who: Who): void {
  if (who !== current.value) {
    const { lastGame } = progress.value;
    batch(() => {
      beginList();
      isVisiting.value = who === VISITOR;
      visitorsOwn.value = NEW_BELONGINGS;
      if (who !== VISITOR) changeRoster({ current: who });
      // The next in line has come to the same cabinet.
      noteProgress({ lastGame });
    });
    void saveProgress();
  }
  takeSeat(0, who);
  resetLineup();
}

/** Why a player cannot have this name, if they cannot. `who` is undefined for a new one. */
export function objectionTo(name: string, who?: Who): string | null {
  if (who === undefined && everyone.value.length >= MAX_ROSTER)
    return `The arcade holds at most ${MAX_ROSTER} players. Delete one first.`;
  if (name.trim() === '') return 'Give this player a name.';
  if (foldName(name) === foldName(VISITOR_NAME)) return 'That name is kept for visitors.';
  const holder = playerNamed(everyone.value, name);
  return holder && holder.id !== who ? 'Another player has that name. Add an initial.' : null;
}

export function addPlayer({ name, picture }: Looks): Who {
  beginList();
  const player = { id: newId(), name: name.trim(), formerNames: [], picture, own: NEW_BELONGINGS };
  changeRoster({ players: [...players.value, player] });
  return player.id;
}

export function changePlayer(who: Who, looks: Looks): void {
  const id = beginList(who);
  const name = looks.name.trim();
  const changed = (player: Player): Player => {
    const former = [...new Set([player.name, ...player.formerNames])].filter((old) => old !== name);
    const formerNames = former.slice(0, MAX_FORMER_NAMES);
    return { ...player, name, formerNames, picture: looks.picture };
  };
  changeRoster({ players: players.value.map((each) => (each.id === id ? changed(each) : each)) });
}

/** Their runs stay. The last player cannot go. */
export function deletePlayer(who: Who): void {
  const others = players.value.filter(({ id }) => id !== who);
  if (others.length > 0) changeRoster({ players: others });
  resetLineup();
}
