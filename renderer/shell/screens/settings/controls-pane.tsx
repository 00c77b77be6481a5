import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Scheme } from '#formats/settings';
import type { Game } from '#games/game';
import { GAMES } from '#games/index';
import type { Slot } from '../../input/bindings';
import { bindingIn, canShareKeyboard, withoutOverrides } from '../../input/bindings';
import { lastDevice } from '../../input/device';
import { labelOf } from '../../input/labels';
import { notify } from '../../state/notices';
import { bindings, changePreferences, current, hasPlayers } from '../../state/belongings';
import { nameOfPerson } from '../../state/people';
import { Button } from '../../ui/button';
import { Tabs } from '../../ui/fields';
import { ControlName } from '../../ui/prompts';
import { BindingDialog } from './binding-dialog';

const SCHEME_NAMES: Record<Scheme, string> = {
  keys: 'Keyboard and mouse',
  pad: 'Gamepad',
  shared1: 'Shared keys: left',
  shared2: 'Shared keys: right',
};

export function ControlsPane({ game: firstGame }: { game: Game }): VNode {
  const game = useSignal(firstGame);
  const wanted = useSignal<Scheme>(lastDevice.peek().kind === 'pad' ? 'pad' : 'keys');
  const listening = useSignal<Slot | null>(null);
  const schemes = (Object.keys(SCHEME_NAMES) as Scheme[]).filter(
    (each) => !each.startsWith('shared') || canShareKeyboard(game.value),
  );
  const scheme = schemes.includes(wanted.value) ? wanted.value : 'keys';
  const reset = (): void => {
    changePreferences({ bindings: withoutOverrides(bindings.value, game.value) });
    notify(`${game.value.name} has its first controls again.`);
  };
  return (
    <div class="column">
      {hasPlayers.value && (
        <h2>
          <bdi>{nameOfPerson(current.value)}</bdi>’s controls
        </h2>
      )}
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
              const binding = bindingIn(bindings.value, game.value, slot);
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
        <BindingDialog
          game={game.value}
          slot={listening.value}
          onDone={() => (listening.value = null)}
        />
      )}
    </div>
  );
}
