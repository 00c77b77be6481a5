import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLadder } from '../../house/use-ladder';
import { means } from '../../input/commands';
import { usePresses } from '../../input/presses';
import { isAlone } from '../../input/seats';
import type { LivePlay } from '../../loop/live-play';
import { endRun, leaveRun, live, playAgain, toggleXray } from '../../session/flow';
import { back, open } from '../../state/routes';
import { Button } from '../../ui/button';
import { SeatBar } from '../../ui/seat-bar';
import { LiveTags } from '../scores/tags';
import { PlayerPane } from './player-pane';
import './pause.css';

export function Paused({ run }: { run: LivePlay }): VNode {
  const { game, state, players } = run;
  const seating = players.seating.value;
  usePresses(({ binding, repeats }) => {
    if (!means(binding, 'pause')) return false;
    if (!repeats) back();
    return true;
  });
  useLayoutEffect(() => {
    run.hasShownSeats = true;
  }, []);
  // Or a pause would throw away the run that a house bot is in the middle of.
  useLadder(game, live.value?.session.plan.value ?? null);
  const isTry = live.value?.launch.cupTry !== undefined;
  const isWide =
    (game.pauseOffer !== undefined && !isTry) || Boolean(game.build?.(state, 0).length);
  return (
    <section class="scrim">
      <div class={`panel pause ${isWide || !isAlone(seating) ? 'wide' : ''}`}>
        <header class="pause-head">
          <div>
            <h1>Paused</h1>
            <p class="dim">{game.describe(game.rules.stats?.(state) ?? {})}</p>
            <LiveTags />
          </div>
          {!isAlone(seating) && (
            <SeatBar game={game} seating={seating} onChange={(next) => players.reseat(next)} />
          )}
        </header>
        <div class="pause-body">
          <div class="column pause-menu">
            <Button look="primary" icon="play" first onPress={back}>
              Resume
            </Button>
            {!isTry && (
              <>
                <Button icon="restart" onPress={playAgain}>
                  Restart
                </Button>
                <Button icon="eye" pressed={run.showsXray.value} onPress={toggleXray}>
                  X-ray
                </Button>
              </>
            )}
            <Button icon="book" onPress={() => open({ name: 'lessons', shelf: game.id })}>
              Lessons
            </Button>
            <Button icon="gear" onPress={() => open({ name: 'settings', game })}>
              Settings
            </Button>
            <Button icon="flag" onPress={endRun}>
              {isTry ? 'End this try' : 'End run'}
            </Button>
            {!isTry && (
              <Button icon="home" onPress={leaveRun}>
                {live.value?.launch.isRehearsal ? 'Back to the editor' : 'Save and quit'}
              </Button>
            )}
          </div>
          <PlayerPane run={run} />
        </div>
      </div>
    </section>
  );
}
