import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { notify } from '../../state/notices';
import { arcade } from '../../state/store';
import { Button } from '../../ui/button';
import { Caption } from '../../ui/fields';
import { handOver } from './merge-state';

export function BackupFields(): VNode {
  const isBusy = useSignal(false);
  const backUp = async (): Promise<void> => {
    isBusy.value = true;
    await handOver();
    if (await arcade.exportBackup()) notify('The backup is saved.', 'good');
    isBusy.value = false;
  };
  return (
    <>
      <div class="field">
        <Caption
          label="Back up this arcade"
          note="Its players, runs and all that you made, in one file."
        />
        <Button icon="export" disabled={isBusy.value} onPress={backUp}>
          {isBusy.value ? 'Backing up…' : 'Back up'}
        </Button>
      </div>
      <div class="field">
        <Caption
          label="Bring in another arcade"
          note="It joins this one, and nothing here is replaced."
        />
        <Button icon="import" onPress={() => arcade.chooseImport('files')}>
          From a backup
        </Button>
        <Button icon="folder" onPress={() => arcade.chooseImport('folder')}>
          From a data folder
        </Button>
      </div>
    </>
  );
}
