import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { directionOf } from '../input/commands';
import { focusOn } from '../input/focus';
import { usePresses } from '../input/presses';
import { MENU_SOUNDS } from '../sound/menu-sounds';
import { speaker } from '../sound/speaker';
import { notify } from '../state/notices';
import type { FieldProps } from './fields';
import { Caption } from './fields';
import type { Range } from './number-steps';
import { fitted, nudged, parseNumber } from './number-steps';

interface SliderProps extends FieldProps<number>, Range {
  format?: (value: number) => string;
  /** Its number can be clicked, or just typed over. */
  isTypable?: boolean;
}

/** Room for most numbers, so that the sliders line up. */
const LEAST_DIGITS = 6;

export function Slider(props: SliderProps): VNode {
  const { label, note, value, onChange, min, max, step, format = String, isTypable } = props;
  const track = useRef<HTMLInputElement>(null);
  const repeatCount = useRef(0);
  usePresses(({ binding, repeats }) => {
    const direction = directionOf(binding);
    if (document.activeElement !== track.current) return false;
    if (direction !== 'left' && direction !== 'right') return false;
    repeatCount.current = repeats ? repeatCount.current + 1 : 0;
    onChange(nudged(value, props, direction === 'left' ? -1 : 1, repeatCount.current));
    speaker.play(MENU_SOUNDS.move);
    return true;
  });
  return (
    <div class="field slider">
      <Caption label={label} note={note} />
      <input
        ref={track}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-label={label}
        aria-valuetext={format(value)}
        style={{ '--filled': `${((value - min) / (max - min)) * 100}%` }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      {isTypable ? (
        <NumberBox {...props} track={track} />
      ) : (
        <span class="field-value" aria-hidden="true">
          {format(value)}
        </span>
      )}
    </div>
  );
}

function NumberBox(props: SliderProps & { track: { current: HTMLElement | null } }): VNode {
  const { label, value, onChange, min, max, format = String, track } = props;
  const box = useRef<HTMLInputElement>(null);
  const typed = useSignal<string | null>(null);
  const commit = (): void => {
    if (typed.value === null) return;
    const number = parseNumber(typed.value);
    typed.value = null;
    if (number === null || fitted(number, props) !== number) {
      const kind = props.whole ? 'a whole number' : 'a number';
      notify(`“${label}” takes ${kind} from ${format(min)} to ${format(max)}.`);
    }
    if (number !== null) onChange(fitted(number, props));
  };
  usePresses(({ binding, device, character = '' }) => {
    const isEnter = binding.endsWith('Enter');
    if (document.activeElement === track.current) {
      // The digit lands in the box, since that has the focus by then.
      if (isEnter || /^[\d.-]$/.test(character)) focusOn(box.current);
      return isEnter;
    }
    if (document.activeElement !== box.current) return false;
    const isUpright = ['up', 'down'].includes(directionOf(binding) ?? '');
    if (!isEnter && !isUpright && binding !== 'Escape' && device.kind !== 'pad') return false;
    if (binding === 'Escape') typed.value = null;
    focusOn(track.current);
    return !isUpright;
  });
  const text = typed.value ?? format(value);
  return (
    <input
      ref={box}
      type="text"
      class="field-value"
      tabIndex={-1}
      inputMode="decimal"
      maxLength={16}
      style={{ width: `${Math.max(text.length, LEAST_DIGITS)}ch` }}
      aria-label={`${label}, as a number`}
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      onBlur={commit}
    />
  );
}
