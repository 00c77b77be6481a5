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

type HudButtonProps = Omit<ButtonProps, 'look'> & { look?: 'badge'; title?: string };

/** A button over live play. It never takes the focus, so that Space and Enter cannot press it. */
export function HudButton(props: HudButtonProps): VNode {
  const { onPress, children, icon, label, look = '', title, disabled } = props;
  return (
    <button
      type="button"
      class={`hud-button ${look}`}
      tabIndex={-1}
      aria-label={label}
      {...{ title, disabled }}
      onMouseDown={(event) => event.preventDefault()}
      // Not a click, which a second finger never makes while the first is on a stick.
      onPointerDown={({ button, currentTarget }) =>
        button === 0 && !currentTarget.dataset.shielded && onPress()
      }
      onClick={({ detail }) => detail === 0 && onPress()}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}
