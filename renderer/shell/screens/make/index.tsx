import type { VNode } from 'preact';
import { STARTERS } from '#code/game/starters';
import type { Game } from '#games/game';
import { progress } from '../../state/belongings';
import type { RouteNamed } from '../../state/routes';
import { open } from '../../state/routes';
import { shownGames } from '../../state/store';
import { Picture } from '../../ui/art';
import { useLoaded } from '../../ui/hooks';
import { Page } from '../../ui/page';
import { Thumbnail } from '../levels/thumbnail';
import { BotList, GameList } from './lists';
import { MakeCard } from './make-card';
import { Still } from './still';
import './make.css';

export function Make({ route }: { route: RouteNamed<'make'> }): VNode {
  if (route.what === 'bot') return <BotList />;
  if (route.what === 'game') return <GameList />;
  const [game] = shownGames.value;
  const lastGame = shownGames.value.find(({ id }) => id === progress.value.lastGame) ?? game;
  return (
    <Page title="Make" class="make">
      <div class="makers">
        <MakeCard
          name="Level"
          blurb="Draw a level for any game, play it at once, and send it to a friend."
          first
          onPick={() => open({ name: 'levels', game: lastGame, toMake: true })}
        >
          <LevelPoster game={lastGame} />
        </MakeCard>
        <MakeCard
          name="Bot"
          blurb="Teach the computer to play, and set it against the house bots."
          onPick={() => open({ name: 'make', what: 'bot' })}
        >
          <Picture game={game} field="mode" value={Object.keys(game.rules.modes)[0]} />
          <Robot />
          <Slip lines={['function play(world) {', '  return { fire: true };', '}']} />
        </MakeCard>
        <MakeCard
          name="Game"
          blurb="Something to steer in nine lines, and then a game that you can share."
          onPick={() => open({ name: 'make', what: 'game' })}
        >
          <Still code={STARTERS[STARTERS.length - 1].code} />
          <Slip lines={['function draw() {', "  circle(x, y, 26, 'yellow');", '}']} />
        </MakeCard>
      </div>
    </Page>
  );
}

function LevelPoster({ game }: { game: Game }): VNode {
  const kit = useLoaded('kit', async () => game.loadLevels?.(), [game]);
  const level = (kit?.shipped.at(0) ?? kit?.starters.at(0))?.level;
  return (
    <>
      {level !== undefined && <Thumbnail game={game} level={level} />}
      <svg class="make-robot" viewBox="0 0 100 100">
        <g transform="rotate(40 50 50)" stroke="#07060f" stroke-width="2.5" stroke-linejoin="round">
          <rect x="39" y="-2" width="22" height="20" rx="6" fill="#ff7ab8" />
          <path d="M39 12h22v9H39z" fill="#e6ebff" />
          <path d="M39 21h22v55H39z" fill="#ffd75e" />
          <path d="M50 21v55" stroke="#e0a92e" stroke-width="6" />
          <path d="M39 76h22l-11 24z" fill="#ffe9c9" />
          <path d="M46 91h8l-4 9z" fill="#07060f" />
        </g>
      </svg>
    </>
  );
}

function Slip({ lines }: { lines: string[] }): VNode {
  return <code class="make-slip">{lines.join('\n')}</code>;
}

function Robot(): VNode {
  return (
    <svg class="make-robot" viewBox="0 0 100 100">
      <path d="M50 26V13" stroke="#b9c2dc" stroke-width="4" />
      <circle cx="50" cy="10" r="6" fill="#ffd75e" />
      <rect x="6" y="44" width="88" height="20" rx="7" fill="#ff7ab8" />
      <path d="M24 100q0-18 26-18t26 18z" fill="#8a93c4" />
      <rect x="14" y="24" width="72" height="58" rx="17" fill="#e6ebff" />
      <rect x="21" y="33" width="58" height="38" rx="12" fill="#141a46" />
      <path
        d="M38 42l-7 7 7 7M62 42l7 7-7 7M44 62q6 4 12 0"
        fill="none"
        stroke="#6ee7ff"
        stroke-width="4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
