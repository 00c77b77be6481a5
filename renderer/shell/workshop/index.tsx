import type { VNode } from 'preact';
import type { RouteNamed } from '../state/routes';
import { Page } from '../ui/page';

export function Workshop({ route: { game } }: { route: RouteNamed<'workshop'> }): VNode {
  return (
    <Page title={`${game.name} workshop`} accent={game.colour}>
      <p class="empty">{game.tagline}</p>
    </Page>
  );
}
