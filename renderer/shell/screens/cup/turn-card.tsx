import type { VNode } from 'preact';
import type { Entrant, Table } from '#formats/cup';
import type { Assists } from '#formats/settings';
import { findGame } from '#games/catalogue';
import type { Game } from '#games/game';
import type { Turn } from '#runs/cups/turns';
import { withPass } from '#runs/cups/turns';
import { Avatar, colourOf } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { percent } from '../../ui/fields';
import { ASSISTS } from '../settings/assists-pane';
import { openAssists, preferencesOfEntrant } from './lending';
import { PlayButton } from './play-button';
import { RoundCard } from './round-card';
import { changeTable, goOn } from './tables';

const NEXT_SHOWN = 3;

/** Only those that this game has. */
function assistsOf(entrant: Entrant, game: Game): string[] {
  const { assists, gameSpeed } = preferencesOfEntrant(entrant);
  const used = (Object.keys(ASSISTS) as (keyof Assists)[]).filter(
    (assist) => assists[assist] && (assist === 'endless' || assist in game.assists),
  );
  const speed = gameSpeed < 1 ? [`${percent(gameSpeed)} speed`] : [];
  return [...used.map((assist) => ASSISTS[assist].label), ...speed];
}

/** `turns` are all that are to come, of which this is the first. */
export function TurnCard({ table, turns }: { table: Table; turns: Turn[] }): VNode {
  const [turn, ...later] = turns;
  const { entrant } = turn;
  const round = table.cup.rounds[turn.round];
  const game = findGame(round.game);
  const spent = entrant.entries[turn.round].tries;
  // A bot plays the same way every time, so it plays once.
  const hasTries = round.tries > 1 && entrant.is.kind !== 'bot';
  const waiting = later.filter((each) => each.round === turn.round);
  const skip = async (): Promise<void> => {
    await changeTable(table.cup.id, (now) => withPass(now, turn));
    if (later.length === 0) goOn(table.cup.id);
  };
  return (
    <div class="panel column turn-card" style={{ '--accent': colourOf(entrant.picture) }}>
      <div key={entrant.id} class="whose-turn" role="status">
        <Avatar picture={entrant.picture} />
        <div>
          <h2>{hasTries ? `Your try ${spent + 1} of ${round.tries}` : 'Your turn'}</h2>
          <b dir="auto">{entrant.name}</b>
          <p>
            {game &&
              assistsOf(entrant, game).map((assist) => (
                <span key={assist} class="tag">
                  {assist}
                </span>
              ))}
          </p>
        </div>
      </div>
      <div class="row turn-actions">
        {game && <PlayButton {...{ table, turn }} first onBotDone={() => goOn(table.cup.id)} />}
        <Button icon="stepOn" onPress={skip}>
          Skip
        </Button>
        {game && entrant.is.kind !== 'bot' && (
          <Button icon="heart" onPress={() => openAssists(table.cup.id, entrant, game)}>
            Assists
          </Button>
        )}
      </div>
      <RoundCard round={round} at={turn.round} />
      {waiting.length > 0 && (
        <p class="dim up-next">
          Then
          {waiting.slice(0, NEXT_SHOWN).map(({ entrant: next }) => (
            <span key={next.id}>
              <Avatar picture={next.picture} /> <bdi>{next.name}</bdi>
            </span>
          ))}
          {waiting.length > NEXT_SHOWN && <span>and {waiting.length - NEXT_SHOWN} more</span>}
        </p>
      )}
    </div>
  );
}
