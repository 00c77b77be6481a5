// The three files that leave the arcade: a cup, a hand-in and a table.
import type { Cup, Entrant, Table } from '#formats/cup';
import { CUP_EXTENSION, HAND_IN_EXTENSION } from '#formats/cup-names';
import { writeCupFile } from '#formats/cup-text';
import { Refusal } from '#formats/refusal';
import type { CurrentRun } from '#formats/run';
import { tableAsCsv } from '#runs/cups/csv';
import { handInOf } from '#runs/cups/hand-ins';
import { upgradeRun } from '#runs/upgrading';
import { saver } from '../../session/saving';
import { notify } from '../../state/notices';
import { arcade } from '../../state/store';

export async function sendOut(cup: Cup): Promise<boolean> {
  const text = writeCupFile({ kind: 'cup', ...cup });
  const isSaved = await arcade.exportText(CUP_EXTENSION, cup.name, text);
  if (isSaved) notify('The cup is saved. Give that file to each player.', 'good');
  return isSaved;
}

/** A round whose run has been deleted goes without a score, and the player is told. */
export async function handIn(cup: Cup, entrant: Entrant): Promise<boolean> {
  await saver.whenAllSent();
  const runs = await Promise.all(
    entrant.entries.map(async ({ best }): Promise<CurrentRun | null> => {
      const run = best && (await arcade.readRun(best.run));
      return run && upgradeRun(run);
    }),
  );
  if (runs.every((run) => run === null))
    throw new Refusal('There is nothing to hand in: this cup’s runs are no longer in History.');
  const text = writeCupFile({ kind: 'hand-in', ...handInOf(cup, entrant, runs) });
  if (!(await arcade.exportText(HAND_IN_EXTENSION, `${cup.name} ${entrant.name}`, text)))
    return false;
  notify('The hand-in is saved. Give that file to whoever holds the cup.', 'good');
  const lost = entrant.entries.flatMap(({ best }, round) =>
    best && !runs[round] ? round + 1 : [],
  );
  if (lost.length > 0)
    notify(`It has no score for round ${lost.join(', ')}, whose run was deleted.`, 'warning');
  return true;
}

export async function exportTable(table: Table): Promise<void> {
  const text = tableAsCsv(table, navigator.language);
  if (await arcade.exportText('csv', table.cup.name, text)) notify('The table is saved.', 'good');
}
