import { useSignal } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TouchStick } from '#engine/controls';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import { touchScreen } from '../../input/device';
import './touch.css';

type Touch = TargetedPointerEvent<HTMLElement>;

/** As shares of a stick's radius: a resting thumb does nothing, and full tilt comes before the rim. */
const DEAD_ZONE = 0.14;
const FULL_TILT = 0.7;

function Stick({ stick, side }: { stick: TouchStick; side: string }): VNode {
  const tilt = useSignal({ x: 0, y: 0 });
  const push = (x: number, y: number): void => {
    const levels = { left: -x, right: x, up: -y, down: y };
    for (const way of ['left', 'right', 'up', 'down'] as const) {
      const action = stick[way];
      if (action !== undefined) touchScreen.set(action, Math.max(0, levels[way]));
    }
    tilt.value = { x: stick.left ? x : 0, y: stick.up ? y : 0 };
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: Touch): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((at) => (at / width) * 2 - 1);
    const reach = Math.hypot(x, y);
    const scale = reach < DEAD_ZONE ? 0 : 1 / Math.max(reach, FULL_TILT);
    push(x * scale, y * scale);
  };
  const grab = (touch: Touch): void => {
    touch.currentTarget.setPointerCapture(touch.pointerId);
    follow(touch);
  };
  return (
    <div
      class={`touch-stick ${side}`}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={() => push(0, 0)}
      onPointerCancel={() => push(0, 0)}
    >
      <span style={{ translate: `${tilt.value.x * 60}% ${tilt.value.y * 60}%` }}>
        {stick.label}
      </span>
    </div>
  );
}

/** `advised` are the actions that a tip is pointing to. */
export function TouchControls({
  game,
  state,
  player = 0,
  advised,
}: {
  game: Game;
  state: BaseState;
  player?: number;
  advised?: readonly string[];
}): VNode {
  const { touch, actions } = game.controls;
  const buttons = touch.buttons.filter(
    (action) => game.controls.hasAction?.(action, state) ?? true,
  );
  // A finger that is down when these go away would never be heard to lift.
  useEffect(() => () => touchScreen.releaseAll(), []);
  return (
    <div class="touch-controls" style={{ '--player': player }} aria-hidden="true">
      <Stick stick={touch.leftStick} side="left" />
      {touch.rightStick && <Stick stick={touch.rightStick} side="right" />}
      <div class="touch-buttons">
        {buttons.map((action, place) => (
          <div
            key={action}
            class={`touch-button ${!touch.rightStick && place === 0 ? 'main' : ''}`}
            style={{ '--place': touch.rightStick ? place : place - 1 }}
            data-advised={advised?.includes(action)}
            onPointerDown={() => touchScreen.set(action, 1)}
            onPointerUp={() => touchScreen.set(action, 0)}
            onPointerCancel={() => touchScreen.set(action, 0)}
          >
            {actions[action].label}
          </div>
        ))}
      </div>
    </div>
  );
}
