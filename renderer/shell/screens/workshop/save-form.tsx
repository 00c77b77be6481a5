import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MAX_CREATIONS, MAX_VARIANT_NAME_LENGTH } from '#formats/limits';
import { means } from '../../input/commands';
import { isTyping } from '../../input/keys-and-mouse';
import { usePresses } from '../../input/presses';
import { notify } from '../../state/notices';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import type { Bench } from './bench';
import { savedVariants } from './saved-variants';

interface SaveFormProps {
  bench: Bench;
  /** What has been typed so far. Null closes the form. */
  name: string;
  onName: (name: string | null) => void;
}

export function SaveForm({ bench, name, onName }: SaveFormProps): VNode {
  const refusal = useSignal<string | null>(null);
  const close = (): void => onName(null);
  const save = (): void => {
    refusal.value = bench.save(name, () => {
      notify(`Saved “${name.trim()}”.`, 'good');
      close();
    });
  };
  usePresses(({ binding }) => {
    const isLeaving = means(binding, 'back') && (binding !== 'Backspace' || !isTyping());
    if (isLeaving) close();
    return isLeaving;
  });
  return (
    <Dialog title="Save this variant">
      <TextField
        first
        label="Name"
        value={name}
        maxLength={MAX_VARIANT_NAME_LENGTH}
        onChange={onName}
        onDone={save}
      />
      <p class={refusal.value ? 'refusal' : 'dim'} role="status">
        {refusal.value ??
          `${savedVariants.items.value.length} of ${MAX_CREATIONS} places are used, across all games.`}
      </p>
      <div class="row">
        <Button look="primary" icon="check" onPress={save}>
          Save
        </Button>
        <Button onPress={close}>Cancel</Button>
      </div>
    </Dialog>
  );
}
