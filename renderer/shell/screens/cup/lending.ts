// For the length of their turn the arcade is the entrant's, with their assists and bindings.
import { batch } from '@preact/signals';
import type { Entrant } from '#formats/cup';
import type { Player } from '#formats/players';
import { NEW_BELONGINGS, ONLY_PLAYER, playerNamed } from '#formats/players';
import type { Preferences } from '#formats/settings';
import { DEFAULT_PREFERENCES } from '#formats/settings';
import type { Game } from '#games/game';
import { changeEntrant } from '#runs/cups/turns';
import { borrower, preferencesFor, VISITOR, visitorsOwn } from '../../state/belongings';
import { lineup, takeSeat } from '../../state/lineup';
import { everyone } from '../../state/roster';
import { open, route } from '../../state/routes';
import { changeTable } from './tables';

/** Their id changes when the arcade first gets players, or is merged into another. */
export function playerOf({ is, name }: Entrant): Player | undefined {
  if (is.kind !== 'player') return undefined;
  const isSame = ({ id, own }: Player): boolean =>
    id === is.player || (is.player === ONLY_PLAYER && own === null);
  return everyone.value.find(isSame) ?? playerNamed(everyone.value, name);
}

export function preferencesOfEntrant(entrant: Entrant): Preferences {
  const player = playerOf(entrant);
  if (player) return preferencesFor(player.id);
  return entrant.is.kind === 'guest' ? entrant.is.preferences : DEFAULT_PREFERENCES;
}

/** Gives the function that returns it. What a guest changes meanwhile is kept in the cup. */
export function lendArcade(table: string, entrant: Entrant): () => void {
  const [visitors, [seated]] = [visitorsOwn.peek(), lineup.peek()];
  const who = playerOf(entrant)?.id ?? VISITOR;
  let kept = preferencesOfEntrant(entrant);
  batch(() => {
    visitorsOwn.value = { ...NEW_BELONGINGS, preferences: kept };
    borrower.value = { who, name: entrant.name };
    takeSeat(0, who);
  });
  const stopKeeping = visitorsOwn.subscribe(({ preferences }) => {
    if (preferences === kept) return;
    kept = preferences;
    const is = { kind: 'guest', preferences } as const;
    void changeTable(table, (now) => changeEntrant(now, entrant.id, () => ({ is })));
  });
  return () => {
    stopKeeping();
    batch(() => {
      visitorsOwn.value = visitors;
      borrower.value = null;
      takeSeat(0, seated);
    });
  };
}

export function openAssists(table: string, entrant: Entrant, game: Game): void {
  const giveBack = lendArcade(table, entrant);
  open({ name: 'settings', game, pane: 'Assists' });
  const stopWatching = route.subscribe(({ name }) => {
    if (name === 'settings' || name === 'confirm' || name === 'pad-mapping') return;
    stopWatching();
    giveBack();
  });
}
