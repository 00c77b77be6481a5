import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { nameOrDefault, shownName } from '../../state/people';
import type { RouteNamed } from '../../state/routes';
import { back, route as currentRoute } from '../../state/routes';
import { arcade } from '../../state/store';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/page';
import { NameEntry } from '../results/name-entry';
import { gameNameOf, scoreOf, setupOf } from './run-words';

export function Rename({ route }: { route: RouteNamed<'rename'> }): VNode {
  const { run } = route;
  const name = useSignal(shownName(run));
  const save = async (): Promise<void> => {
    await arcade.renameRun(run.id, nameOrDefault(name.value));
    if (currentRoute.peek() === route) back();
  };
  return (
    <Dialog title="Whose run is this?">
      <p class="dim">{[gameNameOf(run), setupOf(run), scoreOf(run)].join(' · ')}</p>
      <NameEntry
        first
        name={name.value}
        onChange={(typed) => (name.value = typed)}
        onDone={() => void save()}
      />
      <div class="row">
        <Button look="primary" icon="check" onPress={save}>
          Save
        </Button>
        <Button onPress={back}>Cancel</Button>
      </div>
    </Dialog>
  );
}
