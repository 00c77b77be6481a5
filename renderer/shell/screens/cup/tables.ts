// The cups that this arcade keeps, each with its table.
import pLimit from 'p-limit';
import { creationSchema } from '#formats/creations';
import type { Cup, Table } from '#formats/cup';
import { tableSchema } from '#formats/cup';
import { Refusal } from '#formats/refusal';
import { standingsOf } from '#runs/cups/standings';
import { turnsOf } from '#runs/cups/turns';
import { CreationList } from '../../state/creations';
import type { Route } from '../../state/routes';
import { open, startOver } from '../../state/routes';
import type { CupView } from './views';

export const tables = new CreationList('cup', tableSchema);

const inTurn = pLimit(1);

export function findTable(id: string): Table | undefined {
  return tables.items.value.find((made) => made.id === id)?.body;
}

export function isCupNamed(name: string): boolean {
  return tables.items.value.some(({ body }) => body.cup.name === name);
}

async function keep(table: Table): Promise<void> {
  if (!creationSchema.shape.body.safeParse(table).success)
    throw new Refusal('This cup’s table is full. Remove someone, or clear its refused files.');
  const outcome = await tables.save(table, table.cup.id);
  if ('refusal' in outcome) throw new Refusal(outcome.refusal);
}

/** One change at a time, each to the table as the last one left it. A deleted cup stays deleted. */
export function changeTable(id: string, change: (table: Table) => Table): Promise<void> {
  return inTurn(async () => {
    await tables.load();
    const table = findTable(id);
    if (table) await keep(change(table));
  });
}

/** False if it was here already, in which case its table, with its spent tries, is left alone. */
export function addCup(cup: Cup): Promise<boolean> {
  return inTurn(async () => {
    await tables.load();
    if (findTable(cup.id)) return false;
    await keep({ cup, entrants: [], refused: [] });
    return true;
  });
}

export function cupRoute(view?: CupView): Route {
  return { name: 'cup', view };
}

export function openPage(view: CupView): void {
  open(cupRoute(view));
}

/** Nobody here has a turn to come, and there is someone to have beaten. */
export function hasPodium(table: Table): boolean {
  const scorers = standingsOf(table).filter(({ points }) => points > 0);
  return turnsOf(table).length === 0 && scorers.length > 0 && table.entrants.length > 1;
}

/** The way back from a table is the list of cups. */
export function showTable(table: string): void {
  startOver(cupRoute(), cupRoute({ page: 'table', table }));
}

/** After a turn: the next one or, after the last, the podium. */
export function goOn(id: string): void {
  showTable(id);
  const table = findTable(id);
  if (table && hasPodium(table)) openPage({ page: 'podium', table: id });
}
