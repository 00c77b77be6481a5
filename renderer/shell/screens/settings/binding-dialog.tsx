import { useSignal } from '@preact/signals';
import type { TargetedMouseEvent, VNode } from 'preact';
import type { Binding } from '#engine/controls';
import { PAD } from '#engine/controls';
import type { Game } from '#games/game';
import type { Slot } from '../../input/bindings';
import { bindingIn, rebind, withBinding } from '../../input/bindings';
import { cautionFor, means } from '../../input/commands';
import { keyboard } from '../../input/device';
import { labelOf } from '../../input/labels';
import type { Press } from '../../input/presses';
import { usePresses } from '../../input/presses';
import { notify } from '../../state/notices';
import { bindings, changePreferences } from '../../state/belongings';
import { Button } from '../../ui/button';
import { useAfter } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Prompt } from '../../ui/prompts';

/** The press that opened the dialog may come twice. */
const DOUBLE_PRESS_MS = 350;

/** Returns why it could not be done, if it could not. */
function bind(game: Game, slot: Slot, binding: Binding): string | null {
  const outcome = rebind(bindings.value, game, slot, binding);
  if ('reserved' in outcome)
    return `${labelOf(binding)} ${outcome.reserved}, so no game can have it.`;
  const { overrides, swapped } = outcome;
  changePreferences({ bindings: overrides });
  const caution = cautionFor(binding);
  if (caution !== null) notify(caution, 'warning');
  if (swapped === null) return null;
  const owner = swapped.scheme === slot.scheme ? '' : 'the other player’s ';
  const given = bindingIn(overrides, game, swapped);
  const { label } = game.controls.actions[swapped.action];
  const fate = given === null ? 'has lost it' : `now has ${labelOf(given)} instead`;
  notify(`${labelOf(binding)} was ${owner}“${label}”, which ${fate}.`, 'warning');
  return null;
}

/** Said beforehand, since Esc closes this dialog and F11 never reaches the page. */
function keptControls(isForPad: boolean): string {
  return isForPad
    ? `In every game ${labelOf(PAD.start)} pauses, and ${labelOf(PAD.select)} is the X-ray.`
    : 'In every game Esc pauses, Tab is the X-ray and F11 is fullscreen.';
}

interface BindingDialogProps {
  game: Game;
  slot: Slot;
  onDone: () => void;
}

export function BindingDialog({ game, slot, onDone }: BindingDialogProps): VNode {
  const isForPad = slot.scheme === 'pad';
  const refusal = useSignal<string | null>(null);
  const isSettled = useAfter(DOUBLE_PRESS_MS);
  const offer = (binding: Binding): void => {
    refusal.value = bind(game, slot, binding);
    if (refusal.value === null) onDone();
  };
  const clear = (): void => {
    changePreferences({ bindings: withBinding(bindings.value, game, slot, null) });
    onDone();
  };
  // Someone who only wanted to bind this control must not lose the one that they had.
  const refuseOrClear = (binding: Binding): void => {
    const warning = `${bind(game, slot, binding)} Press it again to clear this control.`;
    if (refusal.value === warning) clear();
    else refusal.value = warning;
  };
  const hear = ({ binding, device, isShortcut }: Press): void => {
    const isModifier = /^(Alt|Control|Meta)/.test(binding);
    if (isShortcut && !isModifier)
      refusal.value = 'A control is one key, without Ctrl, Alt or Cmd.';
    else if (binding !== 'KeyP' && means(binding, 'pause')) onDone();
    else if (means(binding, 'xray')) refuseOrClear(binding);
    else if ((device.kind === 'pad') === isForPad) offer(binding);
    else
      refusal.value = `That is not on ${isForPad ? 'a gamepad' : 'the keyboard'}. Its controls have their own list.`;
  };
  usePresses((press) => {
    const { binding, device, repeats, isEcho } = press;
    // The mouse also works this dialog, so it is heard only in its own box.
    if (/^(Mouse|Wheel)/.test(binding)) return binding !== 'Mouse0';
    if (!repeats && !isEcho && (isSettled || !means(binding, 'confirm'))) hear(press);
    device.letGoOf(binding);
    return true;
  }, 'raw');
  const takeButton = (event: TargetedMouseEvent<HTMLElement>): void => {
    event.stopPropagation();
    if (isSettled && event.detail < 2) offer(`Mouse${event.button}`);
    keyboard.letGo();
  };
  return (
    <div
      class="scrim listener"
      onClick={({ target, currentTarget }) => isSettled && target === currentTarget && onDone()}
    >
      <div class="panel dialog" role="alert">
        <h2>{game.controls.actions[slot.action].label}</h2>
        <p>{isForPad ? 'Press a button or push a stick.' : 'Press a key.'}</p>
        {!isForPad && (
          <p
            class="mouse-box"
            onMouseDown={takeButton}
            onWheel={({ deltaY }) => deltaY !== 0 && offer(deltaY < 0 ? 'WheelUp' : 'WheelDown')}
          >
            <Icon name="mouse" /> Or click or scroll in here, for a mouse control.
          </p>
        )}
        <p class={refusal.value === null ? 'dim' : 'reason'}>
          {refusal.value ?? keptControls(isForPad)}
        </p>
        <div class="row">
          <Button onPress={onDone}>Cancel</Button>
          <Button onPress={clear}>Clear</Button>
          <div class="prompts">
            <Prompt command="pause" text="Cancel" />
            <Prompt command="xray" text="Twice to clear" />
          </div>
        </div>
      </div>
    </div>
  );
}
