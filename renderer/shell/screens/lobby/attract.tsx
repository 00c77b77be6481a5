import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '#engine/maths';
import { boardOf } from '#runs/boards';
import { useLadder } from '../../house/use-ladder';
import { usePresses } from '../../input/presses';
import { Demo } from '../../loop/demo';
import { Board } from '../scores/run-rows';
import { useBoard } from '../scores/use-board';
import { lastPlan } from '../setup/last-plan';
import { back } from '../../state/routes';
import { isFocused, shownGames } from '../../state/store';
import { Marquee } from '../../ui/art';

/** Each game has this many turns: all but the last are demo alone, and the last adds its scores. */
const TURNS_EACH = 3;
const TURN_MS = 7000;
/** Room for three people, even if they are below every house bot. */
const [FEWEST_ROWS, MOST_ROWS] = [6, 8];

export function Attract(): VNode {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => isFocused.value && setTurn((last) => last + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  usePresses(({ binding }) => {
    // A click waits for its release, which would otherwise land on the lobby.
    if (binding !== 'Mouse0') back();
    return true;
  }, 'capture');
  const games = shownGames.value;
  const game = games[Math.floor(turn / TURNS_EACH) % games.length];
  const plan = lastPlan(game);
  const ladder = useLadder(game, plan);
  const runs = useBoard(boardOf(game, plan), { house: ladder?.runs.value });
  return (
    <section class="attract" style={{ '--accent': game.colour }} onClick={back}>
      <Demo key={game.id} game={game} />
      {turn % TURNS_EACH === TURNS_EACH - 1 && (
        <div class="panel column attract-scores" inert>
          <Marquee game={game} />
          <Board
            runs={runs}
            ladder={ladder}
            places={clamp(runs.length, FEWEST_ROWS, MOST_ROWS)}
            brief
          />
        </div>
      )}
      <h1 class="attract-call">Press any button</h1>
    </section>
  );
}
