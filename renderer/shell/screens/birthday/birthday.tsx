import type { VNode } from 'preact';
import { MAX_BIRTHDAY_NAME_LENGTH, MAX_CANDLES } from '#formats/limits';
import type { Birthday } from '#formats/settings';
import { GAMES } from '#games/index';
import { focusOn } from '../../input/focus';
import type { RouteNamed } from '../../state/routes';
import { back, open } from '../../state/routes';
import { changeSettings, settings } from '../../state/store';
import { Marquee, Picture } from '../../ui/art';
import { Button } from '../../ui/button';
import { useKept } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { Slider } from '../../ui/slider';
import { TextField } from '../../ui/text-field';
import './birthday.css';

export function BirthdayButton(): VNode | null {
  const game = GAMES.find(({ birthday }) => birthday);
  if (!game) return null;
  return (
    <Button icon="cake" onPress={() => open({ name: 'birthday', game })}>
      Birthday
    </Button>
  );
}

/** Like any setting, each change applies at once. */
export function BirthdayScreen({
  route: { game },
}: {
  route: RouteNamed<'birthday'>;
}): VNode | null {
  const typed = useKept(
    'name',
    () => settings.value.birthday?.name ?? game.birthday?.usual.name ?? '',
  );
  if (!game.birthday) return null;
  const { usual } = game.birthday;
  const { name, candles } = settings.value.birthday ?? usual;
  const change = (part: Partial<Birthday>): void =>
    changeSettings({ birthday: { name, candles, ...part } });
  const rename = (text: string): void => {
    typed.value = text;
    change({ name: text.trim() || usual.name });
  };
  const reset = (): void => {
    typed.value = usual.name;
    changeSettings({ birthday: null });
  };
  const actions = (
    <>
      <Button icon="restart" disabled={settings.value.birthday === null} onPress={reset}>
        Reset
      </Button>
      <Button look="primary" icon="check" onPress={back}>
        Done
      </Button>
    </>
  );
  return (
    <Page title="Whose birthday is it?" accent={game.colour} actions={actions} class="birthday">
      <div class="panel column">
        <TextField
          label="Name"
          first
          value={typed.value}
          maxLength={MAX_BIRTHDAY_NAME_LENGTH}
          onChange={rename}
          onDone={() => focusOn(document.querySelector('input[type="range"]'))}
        />
        <Slider
          label="Candles"
          min={1}
          max={MAX_CANDLES}
          step={1}
          format={String}
          value={candles}
          onChange={(count) => change({ candles: count })}
        />
        <p class="dim">Everyone who finishes {game.name} gets this cake.</p>
      </div>
      <div class="birthday-preview">
        <Marquee key={name} game={game} />
        <Picture key={candles} game={game} field="birthday" value="cake" />
      </div>
    </Page>
  );
}
