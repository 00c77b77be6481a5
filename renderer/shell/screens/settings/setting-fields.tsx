import type { VNode } from 'preact';
import type { Settings } from '#formats/settings';
import { changeSettings, settings } from '../../state/store';
import { percent, Toggle } from '../../ui/fields';
import { Slider } from '../../ui/slider';

type KeyOf<Value> = {
  [Key in keyof Settings]: Settings[Key] extends Value ? Key : never;
}[keyof Settings];

interface SettingProps<Value> {
  name: KeyOf<Value>;
  label: string;
  note?: string;
}

export function Switch({ name, ...caption }: SettingProps<boolean>): VNode {
  return (
    <Toggle
      {...caption}
      value={settings.value[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

export function Share(props: SettingProps<number> & { min?: number; max?: number }): VNode {
  const { name, min = 0, max = 1, ...caption } = props;
  return (
    <Slider
      {...caption}
      min={min}
      max={max}
      step={0.05}
      format={percent}
      value={settings.value[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}
