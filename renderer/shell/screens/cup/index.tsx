import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RouteNamed } from '../../state/routes';
import { pieces } from '../code/pieces';
import { Builder } from './builder';
import { Home } from './home';
import { NameForm, Person } from './person';
import { People } from './people';
import { PodiumPage } from './podium';
import { RoundEditor } from './round-editor';
import { TablePage } from './table-page';
import { findTable, tables } from './tables';
import { settleTries } from './tries';
import './cup.css';

export async function loadCups(): Promise<typeof CupScreen> {
  await Promise.all([tables.load(), pieces.load()]);
  return CupScreen;
}

function CupScreen({ route: { view } }: { route: RouteNamed<'cup'> }): VNode {
  useEffect(() => void settleTries(), []);
  if (view === undefined) return <Home />;
  if (view.page === 'build') return <Builder draft={view.draft} />;
  if (view.page === 'round') return <RoundEditor draft={view.draft} at={view.round} />;
  if (view.page === 'people') return <People cup={view.cup} />;

  const table = findTable(view.table);
  if (!table) return <Home />;
  if (view.page === 'podium') return <PodiumPage table={table} />;
  const entrant = table.entrants.find((each) => 'entrant' in view && each.id === view.entrant);
  if (!entrant) return <TablePage table={table} showsRefused={view.page === 'refused'} />;
  if (view.page === 'person') return <Person {...{ table, entrant }} />;
  return <NameForm {...{ table, entrant }} handsIn={view.page === 'hand-in'} />;
}
