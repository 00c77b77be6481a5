import type { Signal } from '@preact/signals';
import { effect, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Binding } from '#engine/controls';
import { PAD } from '#engine/controls';
import { means } from '../../input/commands';
import { lastDevice } from '../../input/device';
import type { Press } from '../../input/presses';
import { usePresses } from '../../input/presses';
import { allDevices } from '../../input/seats';
import { isFocused } from '../../state/store';
import { Button } from '../../ui/button';
import { Prompt } from '../../ui/prompts';

/**
 * True while a live picture has the keys and the pad, in place of the menus. Pause gives them
 * back, as does B unless the picture `needs` it, a click elsewhere, or leaving the window.
 */
export function useGrip(
  onPress: (press: Press) => void,
  needs: (binding: Binding) => boolean = () => false,
): Signal<boolean> {
  const isHeld = useSignal(false);
  // Not `useSignalEffect`, which waits for a frame, and so would let go of the first real press.
  useLayoutEffect(
    () =>
      effect(() => {
        if (!isFocused.value) isHeld.value = false;
        if (!isHeld.value) return undefined;
        // The press that took the controls was not meant for the picture, nor its last for the menus.
        const letGo = (): void => allDevices().forEach((device) => device.letGo());
        const noticeClick = ({ target }: Event): void => {
          if (!(target as Element).closest('.live')) isHeld.value = false;
        };
        letGo();
        addEventListener('pointerdown', noticeClick);
        return () => {
          letGo();
          removeEventListener('pointerdown', noticeClick);
        };
      }),
    [],
  );
  usePresses((press) => {
    const { binding } = press;
    if (!isHeld.value || means(binding, 'mute')) return false;
    if (means(binding, 'pause') || (binding === PAD.b && !needs(binding))) isHeld.value = false;
    else onPress(press);
    return true;
  }, 'capture');
  return isHeld;
}

export function GripButton({ grip }: { grip: Signal<boolean> }): VNode {
  const isTouching = lastDevice.value.kind === 'touch';
  const wayOut = isTouching ? 'Let go' : <Prompt command="pause" text="Let go" />;
  return (
    <Button
      icon="pad"
      look={grip.value ? 'primary' : undefined}
      onPress={() => (grip.value = !grip.value)}
    >
      {grip.value ? wayOut : 'Take the controls'}
    </Button>
  );
}
