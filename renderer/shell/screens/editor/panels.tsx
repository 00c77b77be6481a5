// An editor's settings, laid out from their knobs.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Knob, Shape } from '#engine/knobs';
import { recordsAt } from '#engine/knobs';
import type { Choice, Panel } from '#games/editor';
import { Toggle } from '../../ui/fields';
import { Slider } from '../../ui/slider';
import { TextField } from '../../ui/text-field';
import { spell } from '../workshop/knob-words';
import type { Editing } from './editing';
import { PicturePick } from './picture-pick';

interface Setting {
  knob: Knob;
  /** Its key in its group. */
  name: string;
  value: unknown;
  choices: Panel['choices'];
  content: unknown;
  /** A `topic` joins a run of changes into one step. */
  onChange: (value: unknown, topic?: string) => void;
}

export function Panels({ editing }: { editing: Editing }): VNode {
  const { kit, editor } = editing.piece;
  const draft = editing.edit.settled.value;
  const content = useMemo(() => kit.build(draft.level).content, [draft.level]);
  return (
    <>
      {editor.panels(draft).map((panel, place, all) => (
        // Counted from the end, where the level's own are, so that those keep the focus.
        <section key={all.length - place} class="edit-panel" aria-label={panel.title}>
          <h2>{panel.title}</h2>
          <Required
            {...{ knob: panel.knob, value: panel.value, choices: panel.choices, content }}
            name=""
            onChange={(value, topic) =>
              editing.change(panel.set(value), topic && `${panel.title} ${topic}`)
            }
          />
        </section>
      ))}
    </>
  );
}

function choicesOf({ knob, name, choices, content }: Omit<Setting, 'value'>): readonly Choice[] {
  const given = choices?.[knob.kind === 'either' ? 'kind' : name];
  if (given) return given;
  if (knob.kind === 'reference')
    return recordsAt(content, knob.list).map((record) => ({ value: record.id, name: record.name }));
  if (knob.kind !== 'either' && knob.kind !== 'oneOf') return [];
  const values = knob.kind === 'oneOf' ? knob.values : Object.keys(knob.options);
  return values.map((value) => ({ value, name: spell(value) }));
}

/** For a part that has just been switched on. */
function firstValueOf(setting: Omit<Setting, 'value'>): unknown {
  const { knob } = setting;
  if (knob.kind === 'number') {
    return knob.min + Math.round((knob.max - knob.min) / knob.step / 2) * knob.step;
  }
  if (knob.kind === 'toggle') return true;
  if (knob.kind === 'group') return filled(setting, knob.knobs, {});
  const first = choicesOf(setting).at(0)?.value ?? '';
  return knob.kind === 'either'
    ? { ...filled(setting, knob.options[first], {}), kind: first }
    : first;
}

/** It keeps what the earlier value had under the same names. */
function filled(
  setting: Omit<Setting, 'value'>,
  shape: Shape,
  old: Record<string, unknown>,
): object {
  const fields = Object.entries(shape).map(([name, knob]) => [
    name,
    old[name] ?? (knob.isOptional ? undefined : firstValueOf({ ...setting, knob, name })),
  ]);
  return Object.fromEntries(fields) as object;
}

function Fields({ shape, ...setting }: Setting & { shape: Shape }): VNode {
  const fields = setting.value as Record<string, unknown>;
  return (
    <>
      {Object.entries(shape).map(([name, knob]) => {
        const onChange: Setting['onChange'] = (value, topic) =>
          setting.onChange({ ...fields, [name]: value }, topic);
        const Shown = knob.isOptional && knob.kind !== 'toggle' ? Optional : Required;
        return <Shown key={name} {...setting} {...{ knob, name, onChange }} value={fields[name]} />;
      })}
    </>
  );
}

function Optional(setting: Setting): VNode {
  const { knob, value, onChange } = setting;
  return (
    <>
      <Toggle
        label={knob.label}
        value={value !== undefined}
        onChange={(isOn) => onChange(isOn ? firstValueOf(setting) : undefined)}
      />
      {value !== undefined && <Required {...setting} />}
    </>
  );
}

function Required(setting: Setting): VNode | null {
  const { knob, name, value, onChange } = setting;
  const caption = { label: knob.label, note: knob.about };
  const slide = (next: unknown): void => onChange(next, name);
  switch (knob.kind) {
    case 'number':
      return (
        <Slider {...knob} {...caption} value={value as number} format={spell} onChange={slide} />
      );
    case 'toggle':
      return <Toggle {...caption} value={value === true} onChange={onChange} />;
    case 'words':
      return (
        <TextField {...knob} value={value as string} onChange={slide} onDone={() => undefined} />
      );
    case 'oneOf':
    case 'reference':
      return (
        <PicturePick {...caption} options={choicesOf(setting)} value={value} onChange={onChange} />
      );
    case 'group':
      return <Fields {...setting} shape={knob.knobs} />;
    case 'either': {
      const old = value as { kind: string };
      const become = (kind: string): void =>
        onChange({ ...filled(setting, knob.options[kind], old), kind });
      return (
        <>
          <PicturePick
            {...caption}
            options={choicesOf(setting)}
            value={old.kind}
            onChange={become}
          />
          <Fields {...setting} shape={knob.options[old.kind]} />
        </>
      );
    }
    default:
      return null;
  }
}
