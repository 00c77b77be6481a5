import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MAX_LEVEL_NAME_LENGTH } from '#formats/limits';
import { means } from '../../input/commands';
import { usePresses } from '../../input/presses';
import { freeLevelName } from '../../state/levels';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import type { Editing } from './editing';

export function NameForm({ editing, onDone }: { editing: Editing; onDone: () => void }): VNode {
  const { edit, piece, id } = editing;
  const typed = useSignal(edit.name.peek());
  const finish = (): void => {
    const name = typed.value.trim();
    if (name !== '') edit.name.value = freeLevelName(piece.game, piece.kit, name, id);
    onDone();
  };
  usePresses(({ binding }) => {
    const isBack = means(binding, 'back') && binding !== 'Backspace';
    if (isBack) onDone();
    return isBack;
  });
  return (
    <Dialog title={`Name this ${piece.kit.noun}`}>
      <TextField
        label="Name"
        first
        value={typed.value}
        maxLength={MAX_LEVEL_NAME_LENGTH}
        onChange={(text) => (typed.value = text)}
        onDone={finish}
      />
      <div class="row">
        <Button look="primary" icon="check" onPress={finish}>
          Done
        </Button>
        <Button onPress={onDone}>Cancel</Button>
      </div>
    </Dialog>
  );
}
