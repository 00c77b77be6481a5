import type { ComponentChildren, VNode } from 'preact';
import type { IconName } from './icon';
import { Icon } from './icon';
import './controls.css';

interface ButtonProps {
  onPress: () => unknown;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  look?: 'primary' | 'quiet' | 'danger';
  /** Takes the focus when the screen opens. */
  first?: boolean;
  /** For a button that stays on or off. */
  pressed?: boolean;
  /** It keeps its place in the focus order, so that the focus is never lost. */
  disabled?: boolean;
}

export function Button(props: ButtonProps): VNode {
  const { onPress, children, icon, label, look = '', first, pressed, disabled } = props;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      data-first={first}
      onClick={() => disabled || onPress()}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}

/** A button over live play. It never takes the focus, so that Space and Enter cannot press it. */
export function HudButton({ onPress, children, icon, label }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="hud-button"
      tabIndex={-1}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
      // Not a click, which a second finger never makes while the first is on a stick.
      onPointerDown={({ button }) => button === 0 && onPress()}
      onClick={({ detail }) => detail === 0 && onPress()}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}
