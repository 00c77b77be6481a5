import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Offer } from '#games/game';
import type { Direction } from '../../input/commands';
import { directionOf, means } from '../../input/commands';
import { lastDevice, touchScreen } from '../../input/device';
import { focusFirst, moveFocus } from '../../input/focus';
import { Pad } from '../../input/pads';
import type { Press } from '../../input/presses';
import { usePresses } from '../../input/presses';
import { notify } from '../../state/notices';
import { open } from '../../state/routes';
import { isFocused } from '../../state/store';
import { HudButton } from '../../ui/button';
import { useAfter } from '../../ui/hooks';
import { Prompt } from '../../ui/prompts';
import { pause } from '../../session/flow';
import { Hints } from './hints';
import type { LivePlay } from '../../loop/live-play';
import { useMouseHold, useMouseInUse } from './mouse-hooks';
import { OfferCards } from './offer';
import { Badges, Captions, XrayReadout } from './overlays';
import { TouchControls } from './touch-controls';
import './play.css';

const HINT_SECONDS = 6;
/** Someone who was still firing when the cards came up must not pick one by accident. */
const OFFER_GUARD_MS = 600;
const MOVING_KEYS: Partial<Record<string, Direction>> = { KeyA: 'left', KeyD: 'right' };

function stepTime(run: LivePlay): void {
  run.isFrozen.value = true;
  run.loop.stepOnce();
}

function freezeTime(run: LivePlay): void {
  run.isFrozen.value = !run.isFrozen.value;
}

/** The game reads the devices itself, so all that matters here is to keep presses from the menus. */
function hearPress(run: LivePlay, { binding, repeats }: Press): boolean {
  if (run.showsXray.value && means(binding, 'step')) stepTime(run);
  if (repeats) return true;
  if (means(binding, 'pause')) pause();
  else if (means(binding, 'xray')) run.toggleXray();
  else if (run.showsXray.value && means(binding, 'freeze')) freezeTime(run);
  return !means(binding, 'mute');
}

function pauseIfUnattended(run: LivePlay): void {
  const inUse = run.players.seating?.map(({ device }) => device) ?? [lastDevice.value];
  const hasLostPad = inUse.some((device) => device instanceof Pad && !device.gamepad.value);
  if (hasLostPad) notify('A gamepad is missing. Connect one to play on.', 'warning');
  if (hasLostPad || !isFocused.value) queueMicrotask(pause);
}

export function Playing({ run }: { run: LivePlay }): VNode {
  const { game, offer, count, hudLabel } = run;
  usePresses((press) => hearPress(run, press));
  useSignalEffect(() => pauseIfUnattended(run));
  const isTouching = lastDevice.value === touchScreen;
  const hintsAreDone = useAfter(HINT_SECONDS * 1000 - (run.state.tick / TICKS_PER_SECOND) * 1000);
  const showsHints = (!hintsAreDone || count.value > 0) && !isTouching;
  const holdsMouse =
    run.loop.presentation.drawsPointer === true &&
    run.phase.value === 'playing' &&
    !offer.value &&
    !run.isFrozen.value;
  useMouseHold(holdsMouse);
  const showsCursor = useMouseInUse() && !holdsMouse;
  const pressHudButton = (): void => {
    const action = game.hudButton?.(run.state).action ?? '';
    touchScreen.set(action, 1);
    touchScreen.set(action, 0);
  };
  const openLesson = (lesson: string): void => {
    pause();
    open({ name: 'lesson', shelf: game.id, lesson });
  };
  return (
    <section class="over-play" style={{ cursor: showsCursor ? 'crosshair' : 'none' }}>
      <h1 class="unseen">{game.name}</h1>
      {isTouching && <TouchControls game={game} />}
      <div class="hud-top">
        <div class="row">
          {hudLabel.value && <HudButton onPress={pressHudButton}>{hudLabel.value}</HudButton>}
          <HudButton icon="pause" label="Pause" onPress={pause} />
        </div>
        <Captions />
      </div>
      <div class="hud-bottom">
        {showsHints && <Hints game={game} seating={run.players.seating} />}
        <Badges game={game} onOpen={openLesson} />
      </div>
      {run.showsXray.value && <TimeControls run={run} />}
      {count.value > 0 && (
        <p key={count.value} class="count" role="timer">
          {count.value}
        </p>
      )}
      {offer.value && <PendingOffer key={offer.value.player} run={run} {...offer.value} />}
    </section>
  );
}

function TimeControls({ run }: { run: LivePlay }): VNode {
  const verb = run.isFrozen.value ? 'Run' : 'Freeze';
  return (
    <XrayReadout loop={run.loop} source={run}>
      <div class="row">
        <HudButton
          icon={run.isFrozen.value ? 'play' : 'pause'}
          label={verb}
          onPress={() => freezeTime(run)}
        />
        <HudButton icon="stepOn" label="Step one tick" onPress={() => stepTime(run)} />
      </div>
      <Prompt command="freeze" text={verb} />
      <Prompt command="step" text="Step" />
      <small>This run now counts as assisted.</small>
    </XrayReadout>
  );
}

function PendingOffer(props: { run: LivePlay; player: number; offer: Offer }): VNode {
  const isReady = useAfter(OFFER_GUARD_MS);
  useLayoutEffect(() => {
    if (isReady) focusFirst();
  }, [isReady]);
  usePresses((press) => isReady && steersOffer(press), 'capture');
  return (
    <div class="scrim" inert={!isReady}>
      <div class="panel">
        <OfferCards {...props} />
      </div>
    </div>
  );
}

/** The hand that moves the player also moves between the cards. */
function steersOffer({ binding, device }: Press): boolean {
  const direction = directionOf(binding) ?? MOVING_KEYS[binding];
  if (direction) moveFocus(direction);
  else if (means(binding, 'confirm')) {
    device.letGoOf(binding);
    (document.activeElement as HTMLElement).click();
  } else return false;
  return true;
}
