import type { VNode } from 'preact';
import { means } from '../../input/commands';
import { usePresses } from '../../input/presses';
import { back, open } from '../../state/routes';
import { Marquee } from '../../ui/art';
import { Button } from '../../ui/button';
import { endRun, leaveRun, playAgain } from '../../session/flow';
import { Hints } from './hints';
import type { LivePlay } from '../../loop/live-play';
import { OfferCards } from './offer';
import './pause.css';

export function Paused({ run }: { run: LivePlay }): VNode {
  const { game, state, players } = run;
  usePresses(({ binding, repeats }) => {
    if (!means(binding, 'pause')) return false;
    if (!repeats) back();
    return true;
  });
  const toggleXray = (): void => {
    run.toggleXray();
    back();
  };
  return (
    <section class="scrim">
      <div class={`panel pause ${game.pauseOffer ? 'wide' : ''}`}>
        <div class="column pause-menu">
          <h1>Paused</h1>
          <Button look="primary" icon="play" first onPress={back}>
            Resume
          </Button>
          <Button icon="restart" onPress={playAgain}>
            Restart
          </Button>
          <Button icon="eye" pressed={run.showsXray.value} onPress={toggleXray}>
            X-ray
          </Button>
          <Button icon="book" onPress={() => open({ name: 'lessons', shelf: game.id })}>
            Lessons
          </Button>
          <Button icon="gear" onPress={() => open({ name: 'settings', game })}>
            Settings
          </Button>
          <Button icon="flag" onPress={endRun}>
            End run
          </Button>
          <Button icon="home" onPress={leaveRun}>
            Save and quit
          </Button>
        </div>
        <div class="column pause-side">
          {!game.pauseOffer && <Marquee game={game} />}
          {run.recording.start.setup.players.map((_, player) => {
            const offer = game.pauseOffer?.(state, player);
            return offer && <OfferCards key={player} {...{ run, player, offer }} onPicked={back} />;
          })}
          <h2>So far</h2>
          <p>{game.describe(game.rules.stats?.(state) ?? {})}</p>
          <h2>Controls</h2>
          <Hints game={game} seating={players.seating} />
        </div>
      </div>
    </section>
  );
}
