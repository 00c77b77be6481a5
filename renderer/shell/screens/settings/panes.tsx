import type { VNode } from 'preact';
import type { Settings } from '#formats/settings';
import { GAMES } from '#games/index';
import { nameOf } from '../../input/labels';
import { connectedPads } from '../../input/pad-list';
import { gamepadAt, layoutKey, layoutOf } from '../../input/pads';
import { notify } from '../../state/notices';
import { open } from '../../state/routes';
import { arcade, changeSettings, settings, shownGames } from '../../state/store';
import { Button } from '../../ui/button';
import { Caption, Choice, percent, Toggle } from '../../ui/fields';
import { BirthdayButton } from '../birthday/birthday';
import { BackupFields } from '../merging/backup-fields';
import { Share, Switch } from './setting-fields';

export function SoundPane(): VNode {
  return (
    <>
      <Share name="masterVolume" label="Overall volume" />
      <Share name="musicVolume" label="Music" />
      <Share name="effectsVolume" label="Effects" />
      <Switch name="muted" label="Mute" note="M does this at any time." />
      <Switch
        name="soundCaptions"
        label="Show sounds"
        note="Names each sound that matters, and the side that it came from."
      />
    </>
  );
}

export function DisplayPane(): VNode {
  const { reducedMotion, textScale } = settings.value;
  return (
    <>
      <Switch name="fullscreen" label="Fullscreen" note="F11 does this at any time." />
      <Share name="shake" label="Screen shake" />
      <Choice<Settings['reducedMotion']>
        label="Reduced motion"
        note="No shake, and less that sweeps or flashes."
        value={reducedMotion}
        options={[
          { value: 'system', name: 'As the system' },
          { value: 'on', name: 'On' },
          { value: 'off', name: 'Off' },
        ]}
        onChange={(value) => changeSettings({ reducedMotion: value })}
      />
      <Switch name="highContrast" label="High contrast" />
      <Choice
        label="Text size"
        value={textScale}
        options={[1, 1.25, 1.5, 1.75, 2].map((value) => ({ value, name: percent(value) }))}
        onChange={(value) => changeSettings({ textScale: value })}
      />
    </>
  );
}

export function PadsPane(): VNode {
  const { padLayouts } = settings.value;
  const pads = connectedPads();
  const forget = (id: string): void => {
    const kept = Object.entries(padLayouts).filter(([key]) => key !== layoutKey(id));
    changeSettings({ padLayouts: Object.fromEntries(kept) });
  };
  return (
    <>
      <Share
        name="deadZone"
        label="Stick dead zone"
        note="Raise it if things move when you let go."
        min={0.05}
        max={0.6}
      />
      <Switch name="rumble" label="Rumble" />
      <h2>Connected</h2>
      {pads.length === 0 && <p class="field dim">None. Press a button on a gamepad to wake it.</p>}
      {pads.map((pad) => {
        const { place } = pad;
        const { id, index } = place;
        const isMapped = layoutOf(id) !== undefined;
        const layout =
          gamepadAt(place)?.mapping === 'standard' ? 'Standard layout' : 'Unknown layout';
        return (
          <div key={index} class="field">
            <span class="field-label">
              {nameOf(pad)}
              <small>
                <bdi>{id}</bdi> · {isMapped ? 'Mapped by you' : layout}
              </small>
            </span>
            {isMapped && <Button onPress={() => forget(id)}>Forget mapping</Button>}
            <Button onPress={() => open({ name: 'pad-mapping', place })}>Map controls</Button>
          </div>
        );
      })}
    </>
  );
}

export function ArcadePane(): VNode {
  const { hiddenGames } = settings.value;
  const show = (id: string, isShown: boolean): void => {
    if (!isShown && shownGames.value.length === 1) return notify('One cabinet has to stay.');
    const others = hiddenGames.filter((other) => other !== id);
    changeSettings({ hiddenGames: isShown ? others : [...others, id] });
  };
  return (
    <>
      <h2>Cabinets in the lobby</h2>
      {GAMES.map(({ id, name }) => (
        <Toggle
          key={id}
          label={name}
          value={!hiddenGames.includes(id)}
          onChange={(isShown) => show(id, isShown)}
        />
      ))}
      <div class="field">
        <Caption
          label="Whose birthday is it?"
          note="Put a name on the banner, and candles on the cake."
        />
        <BirthdayButton />
      </div>
      <h2>Locks and data</h2>
      <Switch
        name="allPicksOpen"
        label="Open all that feats open"
        note="Survivors, courses, paint jobs and twists. Feats can still be earned."
      />
      <Switch name="allLessonsOpen" label="Open every lesson" note="For a classroom." />
      <BackupFields />
      <div class="field">
        <Caption label="Where it is all kept" />
        <Button icon="folder" onPress={() => arcade.openDataFolder()}>
          Open data folder
        </Button>
      </div>
    </>
  );
}
