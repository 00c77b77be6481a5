import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '#formats/limits';
import { live } from '../../session/flow';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { formatTicks } from '../../ui/format';
import { Icon } from '../../ui/icon';
import './time-left.css';

const SHORT_SECONDS = 10;
const COUNTED_SECONDS = 5;

/** Whose try at a cup it is, and how long they have. Nothing in any other run. */
export function TimeLeft(): VNode | null {
  const run = live.value;
  const seconds = run?.launch.cupTry ? run.play.secondsLeft.value : Infinity;
  useEffect(() => {
    if (seconds <= COUNTED_SECONDS) speaker.play(MENU_SOUNDS[seconds > 0 ? 'count' : 'timeUp']);
  }, [seconds]);
  if (!run?.launch.cupTry) return null;
  return (
    <p class="time-left" data-short={seconds <= SHORT_SECONDS}>
      <bdi>{run.launch.attempt.name}</bdi>
      <Icon name="clock" />
      <b role="timer">{seconds > 0 ? formatTicks(seconds * TICKS_PER_SECOND) : 'Time!'}</b>
    </p>
  );
}
