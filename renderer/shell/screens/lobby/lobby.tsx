import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Game } from '#games/game';
import { directionOf } from '../../input/commands';
import { focusOn } from '../../input/focus';
import { onPress, usePresses } from '../../input/presses';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { open } from '../../state/routes';
import { noteProgress, progress } from '../../state/belongings';
import { resetLineup } from '../../state/lineup';
import { arcade, isFocused, settings, shownGames } from '../../state/store';
import { Button } from '../../ui/button';
import { useAfter } from '../../ui/hooks';
import { PlayersButton } from '../players/players-button';
import { ContinueButton } from '../unfinished/continue-button';
import { Cabinet } from './cabinet';
import './lobby.css';

const IDLE_MS = 45_000;
const HUM_DELAY_MS = 500;
const HUM_RENEWAL_MS = 100;

function useHum(): void {
  // Opening the audio device is slow, so it waits until the lobby is up.
  const isDue = useAfter(HUM_DELAY_MS) && isFocused.value;
  useEffect(() => {
    if (!isDue) return;
    const timer = setInterval(() => speaker.sustain(MENU_SOUNDS.hum), HUM_RENEWAL_MS);
    return () => clearInterval(timer);
  }, [isDue]);
}

function useAttractWhenIdle(): void {
  const isWatched = isFocused.value;
  useEffect(() => {
    if (!isWatched) return;
    let timer = 0;
    const wait = (): false => {
      clearTimeout(timer);
      timer = window.setTimeout(() => open({ name: 'attract' }), IDLE_MS);
      return false;
    };
    wait();
    const stopHearing = onPress('capture', wait);
    addEventListener('pointermove', wait);
    return () => {
      clearTimeout(timer);
      stopHearing();
      removeEventListener('pointermove', wait);
    };
  }, [isWatched]);
}

function isAtCabinets(): boolean {
  return document.activeElement?.matches('.cabinet') ?? false;
}

export function Lobby(): VNode {
  const games = shownGames.value;
  const game = games.find(({ id }) => id === progress.value.lastGame) ?? games[0];
  useLayoutEffect(resetLineup, []);
  const { birthday } = settings.value;
  useHum();
  useAttractWhenIdle();

  const choose = (other: Game): void => {
    if (other === game) return;
    // Saved along with the next change, since running along the cabinets is not worth a write each.
    noteProgress({ lastGame: other.id });
    speaker.play(MENU_SOUNDS.move);
  };
  usePresses(({ binding }) => {
    const direction = directionOf(binding);
    if (!isAtCabinets() || (direction !== 'left' && direction !== 'right')) return false;
    const next = games.indexOf(game) + (direction === 'left' ? -1 : 1);
    choose(games.at(next % games.length) ?? game);
    return true;
  });
  useLayoutEffect(() => {
    if (isAtCabinets()) focusOn(document.querySelector('.cabinet[aria-current="true"]'));
  }, [game]);

  return (
    <section class="page lobby" style={{ '--accent': game.colour }}>
      <header class="page-head">
        <h1 class="logo">
          Glass <span>Arcade</span>
        </h1>
        <ArcadeMenu />
      </header>
      <div class="cabinets" style={{ '--count': games.length }}>
        <div class="cabinet-row">
          {games.map((each) => (
            <Cabinet
              key={each.id}
              game={each}
              isChosen={each === game}
              onChoose={() => choose(each)}
              onPlay={() => open({ name: 'setup', game: each })}
            />
          ))}
        </div>
      </div>
      <p class="tagline">{(birthday && game.birthday?.tagline(birthday.name)) ?? game.tagline}</p>
      <GameMenu game={game} />
    </section>
  );
}

function ArcadeMenu(): VNode {
  return (
    <nav class="row" aria-label="Arcade">
      <PlayersButton />
      <Button look="quiet" icon="trophy" onPress={() => open({ name: 'cup' })}>
        Cup
      </Button>
      <Button look="quiet" icon="code" onPress={() => open({ name: 'make' })}>
        Make
      </Button>
      <hr />
      <Button look="quiet" icon="clock" onPress={() => open({ name: 'history' })}>
        History
      </Button>
      <Button look="quiet" icon="import" onPress={() => arcade.chooseImport('files')}>
        Import
      </Button>
      <Button look="quiet" icon="gear" onPress={() => open({ name: 'settings' })}>
        Settings
      </Button>
      <hr />
      <Button look="quiet" icon="info" label="About" onPress={() => open({ name: 'about' })} />
      <Button look="quiet" icon="power" label="Quit" onPress={() => arcade.quit()} />
    </nav>
  );
}

function GameMenu({ game }: { game: Game }): VNode {
  return (
    <nav class="row game-menu" aria-label={game.name}>
      <div class="row">
        <Button look="primary" icon="play" onPress={() => open({ name: 'setup', game })}>
          Play
        </Button>
        <ContinueButton game={game} look="primary" />
        <Button icon="calendar" onPress={() => open({ name: 'daily', game })}>
          Daily
        </Button>
      </div>
      <div class="row">
        <div class="button-group">
          <Button icon="trophy" onPress={() => open({ name: 'scores', game })}>
            Scores
          </Button>
          {game.goals && (
            <Button icon="medal" onPress={() => open({ name: 'feats', game })}>
              Feats
            </Button>
          )}
        </div>
        <div class="button-group">
          <Button icon="book" onPress={() => open({ name: 'lessons', shelf: game.id })}>
            Lessons
          </Button>
          <Button icon="sliders" onPress={() => open({ name: 'workshop', game })}>
            Workshop
          </Button>
        </div>
      </div>
    </nav>
  );
}
