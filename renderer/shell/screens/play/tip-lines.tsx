import type { VNode } from 'preact';
import { isAlone } from '../../input/seats';
import type { LivePlay } from '../../loop/live-play';
import { SeatBadge } from '../../ui/seat-badge';
import { Hint } from './hints';

/** The move that would help each player just now, with their own controls for it. */
export function TipLines({ run }: { run: LivePlay }): VNode {
  const { game } = run;
  const seating = run.players.seating.value;
  return (
    <div class="tips" role="status">
      {run.tips.map(
        ({ shown: { value: tip } }, player) =>
          tip && (
            <p key={`${player}/${tip.label}`} class="tip" style={{ '--player': player }}>
              {!isAlone(seating) && <SeatBadge game={game} player={player} />}
              <Hint {...{ game, seating, player }} {...tip} />
            </p>
          ),
      )}
    </div>
  );
}
