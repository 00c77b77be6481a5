import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Binding } from '#engine/controls';
import { PAD } from '#engine/controls';
import type { PadPlace } from '../../input/pad';
import { connectedPads } from '../../input/pad-list';
import { MAPPED_CONTROLS, PadMapper, SKIP_MS } from '../../input/pad-mapper';
import type { RawPad } from '../../input/pad-reading';
import { gamepadAt, layoutKey } from '../../input/pads';
import { usePresses } from '../../input/presses';
import { notify } from '../../state/notices';
import type { RouteNamed } from '../../state/routes';
import { back } from '../../state/routes';
import { changeSettings, settings } from '../../state/store';
import { Button } from '../../ui/button';
import { Meter } from '../../ui/fields';
import { Dialog } from '../../ui/page';
import { Cap } from '../../ui/prompts';
import { PadDiagram } from './pad-diagram';

const PLACES: Partial<Record<Binding, string>> = {
  [PAD.a]: 'the bottom face button',
  [PAD.b]: 'the right face button',
  [PAD.x]: 'the left face button',
  [PAD.y]: 'the top face button',
  [PAD.leftBumper]: 'the left bumper',
  [PAD.rightBumper]: 'the right bumper',
  [PAD.leftTrigger]: 'the left trigger, all the way',
  [PAD.rightTrigger]: 'the right trigger, all the way',
};
const POLL_MS = 16;

function readRaw(place: PadPlace): RawPad | null {
  const pad = gamepadAt(place);
  if (!pad) return null;
  const buttons = pad.buttons.map(({ value }) => ({ value }));
  return { mapping: pad.mapping, axes: [...pad.axes], buttons };
}

function keepLayout(id: string, layout: PadMapper['layout']): void {
  const canSteer = PAD.down in layout || PAD.leftStickDown in layout;
  if (!canSteer || !(PAD.a in layout)) {
    const needs = 'the menus need the bottom face button, and a D-pad or a stick';
    return notify(`Nothing was changed: ${needs}.`, 'warning');
  }
  changeSettings({ padLayouts: { ...settings.value.padLayouts, [layoutKey(id)]: layout } });
  notify('The gamepad is mapped.', 'good');
}

/** Feeds the pad to a mapper until that is done, and renders afresh whenever it has news. */
function useMapper(place: PadPlace): PadMapper | null {
  const mapper = useRef<PadMapper | null>(null);
  const [, setNews] = useState('');
  useEffect(() => {
    const timer = setInterval(() => {
      const pad = readRaw(place);
      if (pad) {
        const current = (mapper.current ??= new PadMapper(pad, performance.now()));
        current.read(pad, performance.now());
        setNews([current.done, current.isHeld, current.takenBy].join());
        if (current.wanted !== undefined || current.isHeld) return;
        keepLayout(place.id, current.layout);
      } else notify('The gamepad was unplugged, so nothing was changed.', 'warning');
      clearInterval(timer);
      back();
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [place]);
  return mapper.current;
}

export function PadMapping({ route: { place } }: { route: RouteNamed<'pad-mapping'> }): VNode {
  usePresses(({ device }) => device.kind === 'pad', 'capture');
  const mapper = useMapper(place);
  const done = mapper?.done ?? 0;
  const control = MAPPED_CONTROLS[Math.min(done, MAPPED_CONTROLS.length - 1)];
  const device = connectedPads().find((pad) => pad.place.index === place.index);
  const skipsByPad = mapper !== null && PAD.a in mapper.layout;
  return (
    <Dialog title="Map a gamepad">
      <PadDiagram lit={control} />
      <p role="status" data-control={control} data-held={mapper?.isHeld}>
        {mapper?.isHeld ? (
          'Now let go.'
        ) : (
          <>
            Press <Cap binding={control} device={device} /> {PLACES[control]}
          </>
        )}
      </p>
      <Meter label="Controls mapped" share={done / MAPPED_CONTROLS.length} />
      {mapper?.takenBy ? (
        <p class="reason" role="alert">
          That one is already <Cap binding={mapper.takenBy} device={device} />. Press another, or
          skip.
        </p>
      ) : (
        <p class="dim">
          If your pad has no such control, skip it or wait {SKIP_MS / 1000} seconds.
        </p>
      )}
      <div class="row">
        <Button first onPress={() => mapper?.skip(performance.now())}>
          {skipsByPad && <Cap binding={PAD.a} device={device} />} Skip
        </Button>
        <Button onPress={back}>Cancel</Button>
      </div>
    </Dialog>
  );
}
