import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '#formats/limits';
import { focusOn } from '../../input/focus';
import { isTyping } from '../../input/keys-and-mouse';
import { usePresses } from '../../input/presses';
import { likelyNames } from '../../state/people';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/text-field';

interface NameEntryProps {
  name: string;
  /** Takes the focus when the screen opens. */
  first: boolean;
  onChange: (name: string) => void;
  onDone: () => void;
}

export function NameEntry({ name, first, onChange, onDone }: NameEntryProps): VNode {
  // Typing anywhere on the screen starts a new name: the key lands in the field once it has the focus.
  usePresses(({ character = '', binding }) => {
    const edits = character.trim() !== '' || binding === 'Backspace';
    if (edits && !isTyping()) focusOn(document.querySelector('.text-line input'));
    return false;
  });
  const others = likelyNames().filter((other) => other !== name);
  const pick = (other: string): void => {
    onChange(other);
    onDone();
  };
  return (
    <div class="column">
      <TextField
        label="Name"
        value={name}
        maxLength={MAX_NAME_LENGTH}
        first={first}
        onChange={onChange}
        onDone={onDone}
      />
      {others.length > 0 && (
        <div class="tabs" role="group" aria-label="Earlier names">
          {others.map((other) => (
            <Button key={other} onPress={() => pick(other)}>
              <bdi>{other}</bdi>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
