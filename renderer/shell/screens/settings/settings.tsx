import type { VNode } from 'preact';
import type { Game } from '#games/game';
import type { RouteNamed } from '../../state/routes';
import { shownGames } from '../../state/store';
import { Tabs } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import type { IconName } from '../../ui/icon';
import { Page } from '../../ui/page';
import { AssistsPane } from './assists-pane';
import { ControlsPane } from './controls-pane';
import { ArcadePane, DisplayPane, PadsPane, SoundPane } from './panes';
import './settings.css';

const PANES: { name: string; icon: IconName; Pane: (props: { game: Game }) => VNode }[] = [
  { name: 'Sound', icon: 'sound', Pane: SoundPane },
  { name: 'Display', icon: 'eye', Pane: DisplayPane },
  { name: 'Controls', icon: 'keys', Pane: ControlsPane },
  { name: 'Gamepads', icon: 'pad', Pane: PadsPane },
  { name: 'Assists', icon: 'heart', Pane: AssistsPane },
  { name: 'Arcade', icon: 'home', Pane: ArcadePane },
];

export function SettingsScreen({ route }: { route: RouteNamed<'settings'> }): VNode {
  const shown = useKept('pane', () => PANES.find(({ name }) => name === route.pane) ?? PANES[0]);
  const { Pane, name } = shown.value;
  const tabs = (
    <Tabs
      label="Section"
      first
      value={shown.value}
      options={PANES.map((pane) => ({ ...pane, value: pane }))}
      onChange={(pane) => (shown.value = pane)}
    />
  );
  return (
    <Page title="Settings" accent={route.game?.colour} aside={tabs} class="settings">
      <div class="panel settings-pane" role="group" aria-label={name}>
        <Pane game={route.game ?? shownGames.value[0]} />
      </div>
    </Page>
  );
}
