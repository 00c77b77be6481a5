import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Scheme } from '#formats/settings';
import type { Binding } from '#engine/controls';
import type { Game } from '#games/game';
import { GAMES } from '#games/index';
import type { Slot } from '../../input/bindings';
import {
  bindingIn,
  canShareKeyboard,
  rebind,
  withBinding,
  withoutOverrides,
} from '../../input/bindings';
import { means } from '../../input/commands';
import { lastDevice } from '../../input/device';
import { labelOf } from '../../input/labels';
import { usePresses } from '../../input/presses';
import { notify } from '../../state/notices';
import { changeSettings, settings } from '../../state/store';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { ControlName, Prompt } from '../../ui/prompts';

const SCHEME_NAMES: Record<Scheme, string> = {
  keys: 'Keyboard and mouse',
  pad: 'Gamepad',
  shared1: 'Shared keys: player 1',
  shared2: 'Shared keys: player 2',
};

function bind(game: Game, slot: Slot, binding: Binding): void {
  const outcome = rebind(settings.value.bindings, game, slot, binding);
  if ('reserved' in outcome) {
    return notify(`${labelOf(binding)} ${outcome.reserved}, so no game can have it.`, 'warning');
  }
  const { overrides, swapped } = outcome;
  changeSettings({ bindings: overrides });
  if (swapped === null) return;
  const owner = swapped.scheme === slot.scheme ? '' : 'the other player’s ';
  const given = bindingIn(overrides, game, swapped);
  const { label } = game.controls.actions[swapped.action];
  const fate = given === null ? 'has lost it' : `now has ${labelOf(given)} instead`;
  notify(`${labelOf(binding)} was ${owner}“${label}”, which ${fate}.`, 'warning');
}

export function ControlsPane({ game: firstGame }: { game: Game }): VNode {
  const game = useSignal(firstGame);
  const wanted = useSignal<Scheme>(lastDevice.peek().kind === 'pad' ? 'pad' : 'keys');
  const listening = useSignal<Slot | null>(null);
  const schemes = (Object.keys(SCHEME_NAMES) as Scheme[]).filter(
    (each) => !each.startsWith('shared') || canShareKeyboard(game.value),
  );
  const scheme = schemes.includes(wanted.value) ? wanted.value : 'keys';
  const reset = (): void => {
    changeSettings({ bindings: withoutOverrides(settings.value.bindings, game.value) });
    notify(`${game.value.name} has its first controls again.`);
  };
  return (
    <div class="column">
      <Tabs
        label="Game"
        value={game.value}
        options={GAMES.map((value) => ({ value, name: value.name }))}
        onChange={(value) => (game.value = value)}
      />
      <Tabs
        label="Device"
        value={scheme}
        options={schemes.map((value) => ({ value, name: SCHEME_NAMES[value] }))}
        onChange={(value) => (wanted.value = value)}
      />
      <div class="bindings">
        {Object.entries(game.value.controls.actions).map(([action, { label }]) => (
          <div key={action} class="field" role="group" aria-label={label}>
            <span class="field-label">{label}</span>
            {([0, 1] as const).map((place) => {
              const slot = { scheme, action, place };
              const binding = bindingIn(settings.value.bindings, game.value, slot);
              return (
                <Button key={place} onPress={() => (listening.value = slot)}>
                  {binding === null ? <small>None</small> : <ControlName name={labelOf(binding)} />}
                </Button>
              );
            })}
          </div>
        ))}
      </div>
      <div class="row">
        <Button icon="restart" onPress={reset}>
          Reset this game’s controls
        </Button>
      </div>
      {listening.value && (
        <Listener
          game={game.value}
          slot={listening.value}
          onDone={() => (listening.value = null)}
        />
      )}
    </div>
  );
}

function Listener({ game, slot, onDone }: { game: Game; slot: Slot; onDone: () => void }): VNode {
  const isForPad = slot.scheme === 'pad';
  const clear = (): void => {
    changeSettings({ bindings: withBinding(settings.value.bindings, game, slot, null) });
    onDone();
  };
  usePresses(({ binding, device, repeats }) => {
    if (binding === 'Mouse0' && document.querySelector('.listener button:hover')) return false;
    const isCancel = binding !== 'KeyP' && means(binding, 'pause');
    if (isCancel) onDone();
    else if (means(binding, 'xray')) clear();
    else if (!repeats && (device.kind === 'pad') === isForPad) {
      bind(game, slot, binding);
      device.letGo();
      onDone();
    }
    return true;
  }, 'capture');
  return (
    <div class="scrim listener">
      <div class="panel dialog" role="alert">
        <h2>{game.controls.actions[slot.action].label}</h2>
        <p>{isForPad ? 'Press a button or push a stick.' : 'Press a key or a mouse button.'}</p>
        <div class="prompts">
          <Prompt command="pause" text="Cancel" />
          <Prompt command="xray" text="Clear" />
        </div>
        <div class="row">
          <Button onPress={onDone}>Cancel</Button>
          <Button onPress={clear}>Clear</Button>
        </div>
      </div>
    </div>
  );
}
