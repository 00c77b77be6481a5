import type { VNode } from 'preact';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import { touchScreen } from '../../input/device';
import { bindingsOf } from '../../input/hands';
import { familyFor, labelOf, stickOf } from '../../input/labels';
import { preferencesOf } from '../../input/preferences';
import type { Seating } from '../../input/seats';
import { ALONE, isAlone, mainSeat } from '../../input/seats';
import { ControlName } from '../../ui/prompts';
import { SeatBadge } from '../../ui/seat-badge';
import './hints.css';

interface HintProps {
  game: Game;
  seating: Seating;
  player: number;
  label: string;
  actions: readonly string[];
}

/** Each action's first binding, with the directions of one stick shown as that stick. */
function capsFor({ game, seating, player, actions }: HintProps): string[] {
  const seat = mainSeat(seating, player);
  if (seat.device === touchScreen) return [];
  const bindings = actions.flatMap((action) =>
    bindingsOf(preferencesOf(player).bindings, game, seat, action).slice(0, 1),
  );
  const caps = bindings.map(
    (each) => (actions.length > 1 && stickOf(each)) || labelOf(each, familyFor(seat.device)),
  );
  return [...new Set(caps)];
}

/** A move, after the controls that make it for this player. */
export function Hint(props: HintProps): VNode {
  return (
    <span class="hint">
      {capsFor(props).map((cap) => (
        <kbd key={cap}>
          <ControlName name={cap} />
        </kbd>
      ))}
      {props.label}
    </span>
  );
}

interface HintsProps {
  game: Game;
  state: BaseState;
  seating?: Seating;
  /** One player's alone. */
  only?: number;
}

/** A game's controls, labelled for the device that each player has in hand. */
export function Hints({ game, state, seating = ALONE, only }: HintsProps): VNode {
  const lines = [...seating.keys()]
    .filter((player) => (only ?? player) === player && mainSeat(seating, player).device)
    .map((player) => ({
      player,
      hints: game.controls.hints
        .filter(({ actions }) => game.controls.hasAction?.(actions[0], state) ?? true)
        .map((hint) => ({ ...hint, game, seating, player }))
        .filter((hint) => capsFor(hint).length > 0),
    }))
    .filter(({ hints }) => hints.length > 0);
  return (
    <div class="hints" hidden={lines.length === 0}>
      {lines.map(({ player, hints }) => (
        <p key={player} class="hint-line" style={{ '--player': player }}>
          {!isAlone(seating) && <SeatBadge game={game} player={player} />}
          {hints.map((hint) => (
            <Hint key={hint.label} {...hint} />
          ))}
        </p>
      ))}
    </div>
  );
}
