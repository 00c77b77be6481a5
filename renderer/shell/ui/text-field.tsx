import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { means } from '../input/commands';
import { lastDevice } from '../input/device';
import { focusOn } from '../input/focus';
import { isTyping } from '../input/keys-and-mouse';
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
  /** As with typing, the first letter replaces the text that was there before. */
  const isUntouched = useSignal(true);
  const change = (text: string): void => {
    isUntouched.value = false;
    onChange(text);
  };
  const closeLetters = (): void => {
    showsLetters.value = false;
    focusOn(input.current);
  };
  const finish = (): void => {
    closeLetters();
    isUntouched.value = true;
    onDone();
  };
  // It hears before its screen does, so that Back closes the board and nothing more.
  usePresses(({ binding }) => {
    const isBack = means(binding, 'back') && (binding !== 'Backspace' || !isTyping());
    if (showsLetters.value && isBack) closeLetters();
    else if (binding.endsWith('Enter') && document.activeElement === input.current) finish();
    else return false;
    return true;
  }, 'capture');
  const add = (letter: string): void =>
    change(((isUntouched.value ? '' : value) + letter).slice(0, maxLength));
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
            data-replaced={showsLetters.value && isUntouched.value}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => change(currentTarget.value)}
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
      {showsLetters.value && (
        <LetterBoard value={value} add={add} onChange={change} onDone={finish} />
      )}
    </div>
  );
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!?'.split('');

type LetterBoardProps = Pick<TextFieldProps, 'value' | 'onChange' | 'onDone'> & {
  add: (letter: string) => void;
};

function LetterBoard({ value, add, onChange, onDone }: LetterBoardProps): VNode {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusOn(board.current?.querySelector('button')), []);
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
