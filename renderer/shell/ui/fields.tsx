import type { VNode } from 'preact';
import type { IconName } from './icon';
import { Icon } from './icon';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  /** One short sentence under the label. */
  note?: string;
}

export function Caption({ label, note }: { label: string; note?: string }): VNode {
  return (
    <span class="field-label">
      {label}
      {note && <small>{note}</small>}
    </span>
  );
}

export function Toggle({ label, note, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <button
      type="button"
      class="field toggle"
      role="switch"
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      <Caption label={label} note={note} />
      <span class="switch" />
      <span class="field-value" aria-hidden="true">
        {value ? 'On' : 'Off'}
      </span>
    </button>
  );
}

export interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly { value: Value; name: string; icon?: IconName; art?: VNode }[];
  /** Gives the chosen one the focus when the screen opens. */
  first?: boolean;
}

/** A row of buttons of which one is chosen. Its label is for screen readers alone. */
export function Tabs<Value>({ label, value, options, onChange, first }: ChoiceProps<Value>): VNode {
  return (
    <div class="tabs" role="radiogroup" aria-label={label}>
      {options.map((option, place) => (
        <button
          key={place}
          type="button"
          class="tab"
          role="radio"
          aria-checked={option.value === value}
          data-first={first && option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.art}
          {option.icon && <Icon name={option.icon} />}
          {option.name}
        </button>
      ))}
    </div>
  );
}

export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  return (
    <div class="field choice">
      <Caption label={props.label} note={props.note} />
      <Tabs {...props} />
    </div>
  );
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function Meter({ label, share }: { label: string; share: number }): VNode {
  return (
    <div
      class="meter"
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.round(share * 100)}
    >
      <span style={{ width: percent(share) }} />
    </div>
  );
}
