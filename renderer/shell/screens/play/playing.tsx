import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '#formats/limits';
import { means } from '../../input/commands';
import { lastDevice, touchScreen } from '../../input/device';
import { takenSeats } from '../../input/joining';
import type { Press } from '../../input/presses';
import { usePresses } from '../../input/presses';
import { hasLostPad, holdersOf, isAlone, mainSeat } from '../../input/seats';
import { notify, withdrawNotices } from '../../state/notices';
import { open } from '../../state/routes';
import { isFocused } from '../../state/store';
import { HudButton } from '../../ui/button';
import { useAfter } from '../../ui/hooks';
import { Prompt } from '../../ui/prompts';
import { live, pause, pauseOrLeave, toggleXray } from '../../session/flow';
import { FeatToast } from '../feats/feat-toast';
import { LiveTags } from '../scores/tags';
import { Hints } from './hints';
import { useHudShield } from './hud-shield';
import type { LivePlay } from '../../loop/live-play';
import { useMouseHold, useMouseInUse } from './mouse-hooks';
import { NextScore } from './next-score';
import { PendingOffers } from './offer';
import { Badges, Captions, XrayReadout } from './overlays';
import { TimeLeft } from './time-left';
import { TipLines } from './tip-lines';
import { TouchControls } from './touch-controls';
import { TwistBanner } from './twist-banner';
import './play.css';

const HINT_SECONDS = 6;

function stepTime(run: LivePlay): void {
  run.freeze(true);
  if (run.isFrozen.value) run.loop.stepOnce();
}

function freezeTime(run: LivePlay): void {
  run.freeze(!run.isFrozen.value);
}

/** The game reads the devices itself, so all that matters here is to keep presses from the menus. */
function hearPress(run: LivePlay, { binding, repeats }: Press): boolean {
  if (run.showsXray.value && means(binding, 'step')) stepTime(run);
  if (repeats) return true;
  if (means(binding, 'pause')) pauseOrLeave();
  else if (means(binding, 'xray')) toggleXray();
  else if (run.showsXray.value && means(binding, 'freeze')) freezeTime(run);
  return !means(binding, 'mute');
}

/** Why play cannot go on with the seats as they are, if it cannot. */
function seatTrouble(run: LivePlay): string | null {
  const seating = run.players.seating.value;
  const lost = seating.findIndex((_, player) => hasLostPad(mainSeat(seating, player)));
  if (isAlone(seating))
    return lost < 0 ? null : 'The gamepad is missing. Connect it, or use the keys.';
  if (lost >= 0)
    return `Player ${lost + 1}’s gamepad is missing. Connect it, or join with another.`;
  const needed = run.hasShownSeats ? 1 : seating.length;
  return takenSeats(seating).length < needed ? 'Take your seats, then resume.' : null;
}

function pauseIfUnattended(run: LivePlay): void {
  const trouble = run.phase.peek() === 'playing' ? seatTrouble(run) : null;
  if (trouble === null && isFocused.value) return;
  queueMicrotask(() => {
    pause();
    if (trouble !== null) notify(trouble, 'warning', 'seats');
  });
}

export function Playing({ run }: { run: LivePlay }): VNode {
  const { game, count, hudLabel, players } = run;
  const seating = players.seating.value;
  usePresses((press) => hearPress(run, press));
  useLayoutEffect(() => withdrawNotices('seats'), []);
  useSignalEffect(() => pauseIfUnattended(run));
  useLayoutEffect(() => run.resume(), [run]);
  const toucher = holdersOf(seating, touchScreen).at(0);
  const showsSticks =
    toucher !== undefined &&
    (lastDevice.value === touchScreen || mainSeat(seating, toucher).device === touchScreen);
  const hintsAreDone = useAfter(HINT_SECONDS * 1000 - (run.state.tick / TICKS_PER_SECOND) * 1000);
  const isMoving = run.phase.value === 'playing' && !run.isFrozen.value;
  const hasOffers = run.offers.areOpen;
  const showsHints = !hasOffers && (!hintsAreDone || count.value > 1);
  const holdsMouse = run.loop.presentation.drawsPointer === true && isMoving && !hasOffers;
  useMouseHold(holdsMouse);
  useHudShield(holdsMouse || (isMoving && players.playsWithClicks));
  const showsCursor = useMouseInUse() && !holdsMouse;
  const tips = !hasOffers && (
    <>
      <TipLines run={run} />
      {showsHints && <TwistBanner />}
    </>
  );
  const pressHudButton = (): void =>
    players.pressForFirst(game.hudButton?.(run.state).action ?? '');
  const openLesson = (lesson: string): void => {
    pause();
    open({ name: 'lesson', shelf: game.id, lesson });
  };
  return (
    <section
      class="over-play"
      data-split={game.controls.splitsScreen === true && !isAlone(seating)}
      style={{ cursor: showsCursor ? 'crosshair' : 'none' }}
    >
      <h1 class="unseen">{game.name}</h1>
      {showsSticks && (
        <TouchControls
          game={game}
          state={run.state}
          player={toucher}
          advised={run.tips[toucher].shown.value?.actions}
        />
      )}
      <div class="hud-top">
        <div class="row">
          {!hasOffers && hudLabel.value && (
            <HudButton onPress={pressHudButton}>{hudLabel.value}</HudButton>
          )}
          {live.value?.launch.isRehearsal ? (
            <HudButton icon="pencil" label="Back to the editor" onPress={pauseOrLeave}>
              <Prompt command="pause" text="Edit" />
            </HudButton>
          ) : (
            <HudButton icon="pause" label="Pause" onPress={pause} />
          )}
          {live.value && !live.value.launch.isRehearsal && <NextScore run={live.value} />}
          <TimeLeft />
        </div>
        {!hasOffers && !live.value?.launch.cupTry && <LiveTags />}
        {game.controls.hasTipsAtTop && tips}
        <Captions />
      </div>
      <div class="hud-bottom">
        {!game.controls.hasTipsAtTop && tips}
        {showsHints && <Hints game={game} state={run.state} seating={seating} />}
        <Badges game={game} onOpen={openLesson} />
      </div>
      <FeatToast />
      {run.showsXray.value && <TimeControls run={run} />}
      {count.value > 0 && (
        <p key={count.value} class="count" role="timer">
          {count.value}
        </p>
      )}
      {hasOffers && <PendingOffers run={run} />}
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
