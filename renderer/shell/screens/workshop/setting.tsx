// The control for one value.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { focusOn, moveFocus } from '../../input/focus';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/fields';
import { Picker } from '../../ui/picker';
import { Slider } from '../../ui/slider';
import { TextField } from '../../ui/text-field';
import type { Desk } from './desk';
import { COLOURS, nameOfValue, optionsOf, sentenceOf, spell } from './knob-words';
import type { KnobNode } from './nodes';
import { keyOf } from './nodes';
import { pictureOfChoice } from './portraits';

export interface NodeProps {
  desk: Desk;
  node: KnobNode;
}

export function Setting({ desk, node }: NodeProps): VNode {
  const { knob, path, label, value, standard, content } = node;
  const element = useRef<HTMLDivElement>(null);
  const isChanged = standard !== undefined && value !== standard;
  const reset = (): void => {
    // The button is about to vanish, and would take the focus with it.
    focusOn(element.current?.querySelector<HTMLElement>('input, button'));
    desk.bench.edit(path, standard);
  };
  return (
    <div ref={element} class="setting" data-path={keyOf(path)} data-changed={isChanged}>
      <Field desk={desk} node={node} />
      {isChanged && (
        <Button look="quiet" icon="restart" onPress={reset}>
          Reset <span class="unseen">{label} </span>to {nameOfValue(knob, standard, content)}
        </Button>
      )}
      <RemoveButton desk={desk} node={node} />
    </div>
  );
}

/** For a part that may be left out. */
export function RemoveButton({ desk, node: { knob, path } }: NodeProps): VNode | null {
  if (!knob.isOptional) return null;
  return (
    <Button look="quiet" icon="close" onPress={() => desk.bench.edit(path, undefined)}>
      Leave out<span class="unseen"> {knob.label}</span>
    </Button>
  );
}

function Field({ desk, node }: NodeProps): VNode {
  const { knob, path, label, value, standard, content } = node;
  const note = sentenceOf(desk.guide.sentences, node);
  const field = { label, note, onChange: (next: unknown) => desk.bench.edit(path, next) };
  if (knob.kind === 'number')
    return <Slider {...knob} {...field} value={value as number} format={spell} isTypable />;
  if (knob.kind === 'toggle') return <Toggle {...field} value={value as boolean} />;
  if (knob.kind === 'words') {
    return (
      <div class="field">
        <TextField
          {...field}
          value={value as string}
          maxLength={knob.maxLength}
          onDone={() => moveFocus('down')}
        />
        <small>{note}</small>
      </div>
    );
  }
  const options =
    knob.kind === 'colour'
      ? [...new Set([standard ?? value, value, ...Object.keys(COLOURS)] as string[])].map(
          (colour) => ({
            value: colour,
            name: nameOfValue(knob, colour, content),
            art: <span class="swatch" style={{ background: colour }} />,
          }),
        )
      : optionsOf(knob, content).map((option) => ({
          ...option,
          art: pictureOfChoice(desk, node, option.value),
        }));
  return <Picker<unknown> {...field} options={options} value={value} />;
}
