import type { VNode } from 'preact';
import { recordsAt } from '#engine/knobs';
import type { Spot, WorkshopGuide } from '#games/workshop';
import { Picker } from '../../ui/picker';
import type { Bench } from './bench';
import { portraitOf } from './portraits';

interface StartProps {
  bench: Bench;
  guide: WorkshopGuide;
  spot: Spot;
}

/** Where the preview begins. It is no change to the content, and Play ignores it. */
export function StartPickers({ bench, guide, spot: { place, wave } }: StartProps): VNode | null {
  const { tour } = guide;
  const { content } = bench.draft.value;
  if (!tour) return null;
  const places = recordsAt(content, tour.places).map((record) => ({
    value: record.id,
    name: record.name,
    art: portraitOf({ bench, guide }, tour.places, record),
  }));
  const waves = tour.wavesAt(content, place).map((name, step) => ({ value: step + 1, name }));
  const moveTo = (id: string): void =>
    bench.startAt({ place: id, wave: wave <= tour.wavesAt(content, id).length ? wave : 1 });
  return (
    <div class="start-pickers">
      <Picker label="Preview in" options={places} value={place} onChange={moveTo} />
      {waves.length > 1 && (
        <Picker
          label="From"
          options={waves}
          value={wave}
          onChange={(number) => bench.startAt({ place, wave: number })}
        />
      )}
    </div>
  );
}
