import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { means } from '../input/commands';
import { focusOn } from '../input/focus';
import { usePresses } from '../input/presses';
import type { ChoiceProps } from './fields';
import { Caption, Choice, Tabs } from './fields';
import { Icon } from './icon';
import './picker.css';

/** As many as fit on one line. */
const MOST_IN_A_ROW = 3;

/** One of any number of options. A long list shows only the chosen one, until it is unfolded. */
export function Picker<Value>(props: ChoiceProps<Value>): VNode {
  const { label, note, options, value, onChange } = props;
  const head = useRef<HTMLButtonElement>(null);
  const isOpen = useSignal(false);
  if (options.length <= MOST_IN_A_ROW) return <Choice {...props} />;
  const chosen = options.find((option) => option.value === value);
  const close = (): void => {
    isOpen.value = false;
    // The list must be gone before its head is scrolled to.
    queueMicrotask(() => focusOn(head.current));
  };
  const pick = (picked: Value): void => {
    close();
    onChange(picked);
  };
  return (
    <div class="picker">
      <button
        ref={head}
        type="button"
        class="field"
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        <Caption label={label} note={note} />
        <span class="picked">
          {chosen?.art}
          {chosen?.name ?? 'Choose one'}
          <Icon name="next" />
        </span>
      </button>
      {isOpen.value && <OptionList {...props} onChange={pick} onClose={close} />}
    </div>
  );
}

function OptionList<Value>(props: ChoiceProps<Value> & { onClose: () => void }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    focusOn(list.current?.querySelector<HTMLElement>('[aria-checked="true"]'));
  }, []);
  // Back closes the list, and not the screen that it is on.
  usePresses(({ binding }) => {
    const isInside = list.current?.parentElement?.contains(document.activeElement) ?? false;
    if (!isInside || !means(binding, 'back')) return false;
    props.onClose();
    return true;
  });
  return (
    <div ref={list} class="option-list">
      <Tabs {...props} />
    </div>
  );
}
