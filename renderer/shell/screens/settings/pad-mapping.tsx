import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PadSource } from '#formats/settings';
import { PAD } from '#engine/controls';
import type { RawPad } from '../../input/pad-reading';
import { findPushed } from '../../input/pad-reading';
import { layoutKey } from '../../input/pads';
import { usePresses } from '../../input/presses';
import { notify } from '../../state/notices';
import type { RouteNamed } from '../../state/routes';
import { back } from '../../state/routes';
import { changeSettings, settings } from '../../state/store';
import { Button } from '../../ui/button';
import { Meter } from '../../ui/fields';
import { Dialog } from '../../ui/page';
import { Cap } from '../../ui/prompts';

const CONTROLS: string[] = [...Object.values(PAD), 'Pad10', 'Pad11'];
const PLACES: Partial<Record<string, string>> = {
  [PAD.a]: 'the bottom face button',
  [PAD.b]: 'the right face button',
  [PAD.x]: 'the left face button',
  [PAD.y]: 'the top face button',
  [PAD.leftBumper]: 'the left bumper',
  [PAD.rightBumper]: 'the right bumper',
  [PAD.leftTrigger]: 'the left trigger',
  [PAD.rightTrigger]: 'the right trigger',
};
/** A pad that lacks a control has no way to say so, except by waiting. */
const SKIP_SECONDS = 5;
const POLL_MS = 16;

function readRaw(id: string): RawPad | null {
  const pad = navigator.getGamepads().find((each) => each?.id === id);
  if (!pad) return null;
  const buttons = pad.buttons.map(({ value }) => ({ value }));
  return { mapping: pad.mapping, axes: [...pad.axes], buttons };
}

function keepLayout(id: string, sources: (PadSource | null)[]): void {
  const layout = Object.fromEntries(
    sources.flatMap((source, place) => (source ? [[CONTROLS[place], source]] : [])),
  );
  const canSteer = PAD.down in layout || PAD.leftStickDown in layout;
  if (!canSteer || !(PAD.a in layout)) {
    return notify('Nothing was changed: the menus need A, and a D-pad or a stick.', 'warning');
  }
  changeSettings({ padLayouts: { ...settings.value.padLayouts, [layoutKey(id)]: layout } });
  notify('The gamepad is mapped.', 'good');
}

export function PadMapping({ route: { padId } }: { route: RouteNamed<'pad-mapping'> }): VNode {
  const sources = useSignal<(PadSource | null)[]>([]);
  usePresses(({ device }) => device.kind === 'pad', 'capture');
  const answer = (source: PadSource | null): void => {
    sources.value = [...sources.value, source];
  };
  useEffect(() => {
    const first = readRaw(padId);
    // The button that opened this screen may still be down.
    const atRest = first && { ...first, buttons: [] };
    let awaitsRelease = true;
    const timer = setInterval(() => {
      const now = readRaw(padId);
      if (!atRest || !now) return back();
      const pushed = findPushed(atRest, now);
      if (pushed && !awaitsRelease) answer(pushed);
      awaitsRelease = pushed !== null;
      if (awaitsRelease || sources.value.length < CONTROLS.length) return;
      clearInterval(timer);
      keepLayout(padId, sources.value.slice(0, CONTROLS.length));
      back();
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [padId]);
  const done = sources.value.length;
  useEffect(() => {
    const timer = setTimeout(() => answer(null), SKIP_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [done]);

  const control = CONTROLS[Math.min(done, CONTROLS.length - 1)];
  return (
    <Dialog title="Map a gamepad">
      <p role="status" data-control={control}>
        Press <Cap binding={control} /> {PLACES[control]}
      </p>
      <Meter label="Controls mapped" share={done / CONTROLS.length} />
      <p class="dim">If your pad has no such control, wait {SKIP_SECONDS} seconds.</p>
      <div class="row">
        <Button first onPress={() => answer(null)}>
          Skip
        </Button>
        <Button onPress={back}>Cancel</Button>
      </div>
    </Dialog>
  );
}
