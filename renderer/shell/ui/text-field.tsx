import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { means } from '../input/commands';
import { lastDevice } from '../input/device';
import { focusOn } from '../input/focus';
import { usePresses } from '../input/presses';
import { Button } from './button';

interface TextFieldProps {
  label: string;
  value: string;
  maxLength: number;
  onChange: (value: string) => void;
  /** Enter, or Done on the letter board. */
  onDone: () => void;
  first?: boolean;
}

/** A line of text. It opens a board of letters for a player who has a pad, a finger or a mouse. */
export function TextField(props: TextFieldProps): VNode {
  const { label, value, maxLength, onChange, onDone, first } = props;
  const input = useRef<HTMLInputElement>(null);
  const showsLetters = useSignal(false);
  const finish = (): void => {
    showsLetters.value = false;
    focusOn(input.current);
    onDone();
  };
  usePresses(({ binding }) => {
    const isDone = showsLetters.value
      ? means(binding, 'back') && binding !== 'Backspace'
      : binding.endsWith('Enter') && document.activeElement === input.current;
    if (isDone) finish();
    return isDone;
  });
  return (
    <div class="text-field">
      <div class="text-line">
        <label>
          <span>{label}</span>
          <input
            ref={input}
            type="text"
            value={value}
            maxLength={maxLength}
            spellcheck={false}
            autocomplete="off"
            placeholder={lastDevice.value.kind === 'keys' ? 'Type here' : 'Choose to spell'}
            inputMode="none"
            data-first={first}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => onChange(currentTarget.value)}
            onClick={() => lastDevice.value.kind !== 'keys' && (showsLetters.value = true)}
          />
        </label>
        <Button
          icon="keys"
          label="Letter board"
          pressed={showsLetters.value}
          onPress={() => (showsLetters.value = !showsLetters.value)}
        />
      </div>
      {showsLetters.value && <LetterBoard {...props} onDone={finish} />}
    </div>
  );
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!?'.split('');

function LetterBoard({ value, maxLength, onChange, onDone }: TextFieldProps): VNode {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusOn(board.current?.querySelector('button')), []);
  const add = (letter: string): void => onChange((value + letter).slice(0, maxLength));
  return (
    <div ref={board} class="letter-board" role="group" aria-label="Letters">
      <div class="letters">
        {LETTERS.map((letter) => (
          <Button key={letter} onPress={() => add(letter)}>
            {letter}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button onPress={() => add(' ')}>Space</Button>
        <Button onPress={() => onChange(Array.from(value).slice(0, -1).join(''))}>Erase</Button>
        <Button onPress={() => onChange('')}>Clear</Button>
        <Button look="primary" icon="check" onPress={onDone}>
          Done
        </Button>
      </div>
    </div>
  );
}
