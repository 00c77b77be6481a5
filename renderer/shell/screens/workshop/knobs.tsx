// The panel of controls, generated from a game's knobs.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Knob } from '#engine/knobs';
import { focusOn } from '../../input/focus';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Picker } from '../../ui/picker';
import { Slider } from '../../ui/slider';
import type { Path } from './edits';
import { countChanges, nextRow, partOf } from './edits';
import { isSetting, labelOf, nameOfValue, optionsOf, shownParts, spell } from './knob-words';

interface KnobProps<Kind extends Knob['kind'] = Knob['kind']> {
  knob: Knob & { kind: Kind };
  path: Path;
  value: unknown;
  /** The base mode's value. A row that the player added has none. */
  standard: unknown;
  /** The whole content, in which references find their lists. */
  content: unknown;
  onEdit: (path: Path, value: unknown) => void;
  /** The first group begins unfolded, and the first within that, so that a control is in view. */
  startsOpen?: boolean;
}

/** What is inside a group or a table. Names, colours and drawn parts have no control here. */
export function Knobs(props: KnobProps): VNode {
  const { knob, path, value, standard, content } = props;
  return (
    <>
      {shownParts(knob, value).map((part, place) => {
        const Shown = isSetting(part.knob) ? Setting : Fold;
        return (
          <Shown
            {...props}
            key={part.key}
            knob={{ ...part.knob, label: labelOf(part, content) }}
            path={[...path, part.key]}
            value={part.value}
            standard={partOf(standard, part.key)}
            startsOpen={props.startsOpen && place === 0}
          />
        );
      })}
      {knob.kind === 'table' && <RowButtons {...props} knob={knob} />}
    </>
  );
}

/** Its controls exist only while it is open, so a schema of any size stays quick. */
function Fold(props: KnobProps): VNode {
  const { knob, path, value, standard, startsOpen = false } = props;
  const isOpen = useKept(`fold/${path.join('/')}`, () => startsOpen);
  const changes = countChanges(value, standard);
  return (
    <div class="fold">
      <button
        type="button"
        class="fold-head"
        aria-expanded={isOpen.value}
        data-first={startsOpen && path.length === 1}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        <Icon name="next" />
        <span>{knob.label}</span>
        {changes > 0 && (
          <span class="tag">{standard === undefined ? 'New' : `${changes} changed`}</span>
        )}
      </button>
      {isOpen.value && (
        <div class="fold-body" role="group" aria-label={knob.label}>
          <Knobs {...props} />
        </div>
      )}
    </div>
  );
}

function RowButtons({ knob, path, value, standard, onEdit }: KnobProps<'table'>): VNode {
  const rows = value as unknown[];
  const spare = nextRow(rows, standard);
  return (
    <div class="row row-buttons">
      <Button
        disabled={rows.length >= knob.maxRows || spare === undefined}
        onPress={() => onEdit(path, [...rows, spare])}
      >
        Add another
      </Button>
      <Button
        disabled={rows.length <= knob.minRows}
        onPress={() => onEdit(path, rows.slice(0, -1))}
      >
        Remove the last
      </Button>
      <small>
        {rows.length} of at most {knob.maxRows}
      </small>
    </div>
  );
}

function Setting(props: KnobProps): VNode {
  const { knob, path, value, standard, content, onEdit } = props;
  const element = useRef<HTMLDivElement>(null);
  const isChanged = standard !== undefined && value !== standard;
  const reset = (): void => {
    // The button is about to vanish, and would take the focus with it.
    focusOn(element.current?.querySelector<HTMLElement>('input, button'));
    onEdit(path, standard);
  };
  return (
    <div ref={element} class="setting" data-changed={isChanged}>
      <Field {...props} onChange={(next) => onEdit(path, next)} />
      {isChanged && (
        <Button look="quiet" icon="restart" onPress={reset}>
          Reset <span class="unseen">{knob.label} </span>to {nameOfValue(knob, standard, content)}
        </Button>
      )}
    </div>
  );
}

function Field(props: KnobProps & { onChange: (value: unknown) => void }): VNode {
  const { knob, value, content, onChange } = props;
  const caption = { label: knob.label, note: knob.about };
  if (knob.kind === 'number') {
    return (
      <Slider
        {...knob}
        {...caption}
        value={value as number}
        format={spell}
        isTypable
        onChange={onChange}
      />
    );
  }
  if (knob.kind === 'toggle') {
    return <Toggle {...caption} value={value as boolean} onChange={onChange} />;
  }
  return (
    <Picker {...caption} options={optionsOf(knob, content)} value={value} onChange={onChange} />
  );
}
