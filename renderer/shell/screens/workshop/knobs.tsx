// The panel of controls, generated from a game's knobs.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Knob, Part } from '#engine/knobs';
import { partsOf, recordsAt } from '#engine/knobs';
import { focusOn } from '../../input/focus';
import { Button } from '../../ui/button';
import { Choice, Toggle } from '../../ui/fields';
import { useKept } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { Slider } from '../../ui/slider';
import type { Path } from './edits';
import { countChanges, nextRow, partOf } from './edits';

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

const FOLDS: readonly Knob['kind'][] = ['group', 'either', 'table'];
const SETTINGS: readonly Knob['kind'][] = ['number', 'toggle', 'oneOf', 'reference'];

/** What is inside a group or a table. Names, colours and drawn parts have no control here. */
export function Knobs(props: KnobProps): VNode {
  const { knob, path, value, standard } = props;
  const parts = partsOf(knob, value).filter(
    ({ knob: { kind } }) => FOLDS.includes(kind) || SETTINGS.includes(kind),
  );
  return (
    <>
      {parts.map((part, place) => {
        const Shown = FOLDS.includes(part.knob.kind) ? Fold : Setting;
        return (
          <Shown
            {...props}
            key={part.key}
            knob={{ ...part.knob, label: labelOf(part) }}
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

function labelOf({ key, knob, value }: Part): string {
  const name = knob.kind === 'group' ? partOf(value, 'name') : undefined;
  if (typeof key === 'number' && typeof name === 'string') return name;
  const label = typeof key === 'number' ? `${knob.label} ${key + 1}` : knob.label;
  return knob.kind === 'either' ? `${label}: ${spell(partOf(value, 'kind'))}` : label;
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
  const { knob, path, value, standard, onEdit } = props;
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
          Reset <span class="unseen">{knob.label} </span>to {spell(standard)}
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
  if (knob.kind !== 'oneOf' && knob.kind !== 'reference') {
    return <Toggle {...caption} value={value as boolean} onChange={onChange} />;
  }
  const options =
    knob.kind === 'oneOf'
      ? knob.values.map((each) => ({ value: each, name: spell(each) }))
      : recordsAt(content, knob.list).map(({ id, name }) => ({ value: id, name }));
  return <Choice {...caption} options={options} value={value} onChange={onChange} />;
}

/** `0.30000000000000004` reads as 0.3, and `rapidFire` as "Rapid fire". */
function spell(value: unknown): string {
  if (typeof value === 'number')
    return value.toLocaleString('en-US', { maximumSignificantDigits: 6 });
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  const words = String(value).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1).replaceAll('-', ' ');
}
