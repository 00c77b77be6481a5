import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choice } from '#games/editor';
import { focusOn } from '../../input/focus';
import { Icon } from '../../ui/icon';
import { Picker } from '../../ui/picker';
import { SpritePicture } from './sprite-picture';

/** More pictures than this are folded away behind the chosen one. */
const MOST_UNFOLDED = 8;

interface PickProps {
  label: string;
  options: readonly Choice[];
  value: unknown;
  onChange: (value: string) => void;
}

/** One of several, as pictures if they have any. */
export function PicturePick(props: PickProps): VNode {
  const { label, options, value, onChange } = props;
  const head = useRef<HTMLButtonElement>(null);
  const isOpen = useSignal(false);
  if (!options.some(({ picture }) => picture)) return <Picker {...props} value={value as string} />;
  const chosen = options.find((option) => option.value === value);
  const folds = options.length > MOST_UNFOLDED;
  const pick = (option: Choice): void => {
    onChange(option.value);
    isOpen.value = false;
    focusOn(head.current);
  };
  return (
    <div class="edit-pick">
      {folds ? (
        <button
          ref={head}
          type="button"
          class="field"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          <span class="field-label">{label}</span>
          <span class="picked">
            {chosen?.picture && <SpritePicture sprite={chosen.picture} />}
            {chosen?.name}
            <Icon name="next" />
          </span>
        </button>
      ) : (
        <p class="field">
          <span class="field-label">{label}</span>
          <span class="field-value">{chosen?.name}</span>
        </p>
      )}
      {(!folds || isOpen.value) && (
        <div class="edit-choices" role="radiogroup" aria-label={label}>
          {options.map((option) => (
            <button
              key={option.value}
              type="button"
              class="edit-choice"
              role="radio"
              aria-checked={option === chosen}
              aria-label={option.name}
              title={option.name}
              onClick={() => pick(option)}
            >
              {option.picture && <SpritePicture sprite={option.picture} />}
              {(folds || !option.picture) && <small>{option.name}</small>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
