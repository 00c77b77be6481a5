import type { VNode } from 'preact';
import { STARTERS } from '#code/game/starters';
import type { RouteNamed } from '../../state/routes';
import { open } from '../../state/routes';
import { shownGames } from '../../state/store';
import { Picture } from '../../ui/art';
import { Page } from '../../ui/page';
import { BotList, GameList } from './lists';
import { MakeCard } from './make-card';
import { Still } from './still';
import './make.css';

export function Make({ route }: { route: RouteNamed<'make'> }): VNode {
  if (route.what === 'bot') return <BotList />;
  if (route.what === 'game') return <GameList />;
  const [game] = shownGames.value;
  return (
    <Page title="Make" class="make">
      <div class="makers">
        <MakeCard
          name="Bot"
          blurb="Teach the computer to play, and set it against the house bots."
          first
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
