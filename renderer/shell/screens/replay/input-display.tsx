import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlayerInput } from '#engine/input';
import { aimRadians, idleInput, moveVector } from '#engine/input';
import type { OpenRun } from '#runs/checking';
import type { Replay } from './replay';

interface Legend {
  buttons: { bits: number; label: string }[];
  hasAim: boolean;
}

/** A tape holds only numbers. Pressing each of the game's actions in turn shows what they mean. */
function legendOf({ game, plan }: OpenRun): Legend {
  const state = game.rules.start(plan.start);
  const probes = Object.entries(game.controls.actions).map(([pressed, { label }]) => {
    const input = game.controls.reader(0).read(
      {
        strength: (action) => Number(action === pressed),
        wasPressed: (action) => action === pressed,
        pointer: null,
        pointerMoved: false,
        device: 'keys',
      },
      state,
    );
    return { label, input };
  });
  const buttons = [...new Set(probes.map(({ input }) => input.buttons))].filter(Boolean);
  const nameOf = (bits: number): string => {
    const labels = probes.filter(({ input }) => input.buttons === bits).map(({ label }) => label);
    // "Fire up", "Fire left" and the rest are all just "Fire".
    return labels.length > 1 ? labels[0].split(' ')[0] : labels[0];
  };
  return {
    buttons: buttons.map((bits) => ({ bits, label: nameOf(bits) })),
    hasAim: new Set(probes.map(({ input }) => input.aim)).size > 1,
  };
}

function Dial({ label, x, y }: { label: string; x: number; y: number }): VNode {
  return (
    <span class="dial">
      <svg viewBox="-16 -16 32 32">
        <circle class="dial-rim" r="14.5" />
        <path d={`M0 0L${(x * 10).toFixed(1)} ${(y * 10).toFixed(1)}`} />
        <circle cx={(x * 10).toFixed(1)} cy={(y * 10).toFixed(1)} r="4" />
      </svg>
      {label}
    </span>
  );
}

/** A tap lasts one tick, which is too short to read. */
const AFTERGLOW_TICKS = 20;

/** `recent` is one player's last few ticks, the latest first. */
function Hands({ recent, legend }: { recent: PlayerInput[]; legend: Legend }): VNode {
  const [input = idleInput()] = recent;
  const aim = aimRadians(input);
  const isIn = ({ buttons }: PlayerInput, bits: number): boolean => (buttons & bits) === bits;
  const pressed = legend.buttons.filter(({ bits }) => recent.some((each) => isIn(each, bits)));
  return (
    <>
      <Dial label="Move" {...moveVector(input)} />
      {legend.hasAim && <Dial label="Aim" x={Math.cos(aim)} y={Math.sin(aim)} />}
      <span class="lamps">
        {pressed.slice(0, 2).map(({ bits, label }) => (
          <span key={bits} class="lamp" data-lit={isIn(input, bits)}>
            {label}
          </span>
        ))}
      </span>
    </>
  );
}

/** What the players were pressing in the tick that is on the screen. */
export function InputDisplay({ replay }: { replay: Replay }): VNode {
  const { run, tick } = replay;
  const legend = useMemo(() => legendOf(run), [run]);
  const { players } = run.plan.start.setup;
  const recent = Array.from({ length: Math.min(tick.value, AFTERGLOW_TICKS) }, (_, ago) =>
    run.tape.read(tick.value - 1 - ago),
  );
  return (
    <div class="row inputs" aria-hidden="true">
      {players.map((_, player) => (
        <span key={player} class="row">
          {players.length > 1 && <b>P{player + 1}</b>}
          <Hands recent={recent.map((input) => input[player])} legend={legend} />
        </span>
      ))}
    </div>
  );
}
