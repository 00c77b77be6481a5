import type { VNode } from 'preact';
import type { Scheme } from '#formats/settings';
import type { Game } from '#games/game';
import { slotsOf } from '../../input/bindings';
import { labelOf, stickOf } from '../../input/labels';
import type { Seating } from '../../input/seats';
import { mainSeat } from '../../input/seats';
import { settings } from '../../state/store';
import { ControlName } from '../../ui/prompts';

/** Each action's first binding, with the directions of one stick shown as that stick. */
function capsFor(game: Game, scheme: Scheme, actions: readonly string[]): string[] {
  const bindings = actions.flatMap(
    (action) => slotsOf(settings.value.bindings, game, scheme, action).find(Boolean) ?? [],
  );
  const caps = bindings.map((each) => (actions.length > 1 && stickOf(each)) || labelOf(each));
  return [...new Set(caps)];
}

/** A game's controls, labelled for the device that each player has in hand. */
export function Hints({ game, seating }: { game: Game; seating: Seating }): VNode {
  return (
    <div class="hints">
      {(seating ?? [null]).map((_, player) => (
        <p key={player} class="hint-line">
          {seating && <b>P{player + 1}</b>}
          {game.controls.hints.map(({ label, actions }) => {
            const caps = capsFor(game, mainSeat(seating, player).scheme, actions);
            return (
              caps.length > 0 && (
                <span key={label} class="hint">
                  {caps.map((cap) => (
                    <kbd key={cap}>
                      <ControlName name={cap} />
                    </kbd>
                  ))}
                  {label}
                </span>
              )
            );
          })}
        </p>
      ))}
    </div>
  );
}
