// The panel of controls, generated from a game's tuning schema.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Knob } from '../../engine/tuning';
import { focusOn } from '../input/focus';
import { Button } from '../ui/button';
import { Choice, Slider, Toggle } from '../ui/fields';
import { useKept } from '../ui/hooks';
import { Icon } from '../ui/icon';
import type { Path } from './edits';
import { countChanges, partOf } from './edits';

interface KnobProps<Kind extends Knob['kind'] = Knob['kind']> {
  knob: Knob & { kind: Kind };
  path: Path;
  value: unknown;
  /** The base mode's value. A row that the player added has none. */
  standard: unknown;
  onEdit: (path: Path, value: unknown) => void;
  /** The first group begins unfolded, and the first within that, so that a control is in view. */
  startsOpen?: boolean;
}

/** What is inside a group or a table, or else the one control for a value. */
export function Knobs(props: KnobProps): VNode {
  const { knob, path, value, standard } = props;
  if (knob.kind !== 'group' && knob.kind !== 'table') return <Setting {...props} />;
  const parts: [string | number, Knob][] =
    knob.kind === 'group'
      ? Object.entries(knob.knobs)
      : (value as unknown[]).map((_, row) => [
          row,
          { ...knob.row, label: `${knob.row.label} ${row + 1}` },
        ]);
  return (
    <>
      {parts.map(([key, part], place) => {
        const Part = part.kind === 'group' || part.kind === 'table' ? Fold : Setting;
        return (
          <Part
            key={key}
            knob={part}
            path={[...path, key]}
            value={partOf(value, key)}
            standard={partOf(standard, key)}
            onEdit={props.onEdit}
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
  const spare = rows.at(-1) ?? partOf(standard, 0);
  return (
    <div class="row row-buttons">
      <Button
        disabled={rows.length >= knob.maxRows || spare === undefined}
        onPress={() => onEdit(path, [...rows, partOf(standard, rows.length) ?? spare])}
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
      <Field knob={knob} value={value} onChange={(next) => onEdit(path, next)} />
      {isChanged && (
        <Button look="quiet" icon="restart" onPress={reset}>
          Reset <span class="unseen">{knob.label} </span>to {spell(standard)}
        </Button>
      )}
    </div>
  );
}

function Field(props: { knob: Knob; value: unknown; onChange: (value: unknown) => void }): VNode {
  const { knob, value, onChange } = props;
  if (knob.kind === 'number') {
    return <Slider {...knob} value={value as number} format={spell} onChange={onChange} />;
  }
  if (knob.kind !== 'oneOf') {
    return <Toggle label={knob.label} value={value as boolean} onChange={onChange} />;
  }
  const options = knob.values.map((each) => ({ value: each, name: spell(each) }));
  return <Choice label={knob.label} options={options} value={value} onChange={onChange} />;
}

/** `0.30000000000000004` reads as 0.3, and `rapidFire` as "Rapid fire". */
function spell(value: unknown): string {
  if (typeof value === 'number')
    return value.toLocaleString('en-US', { maximumSignificantDigits: 6 });
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  const words = String(value).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1).replaceAll('-', ' ');
}
