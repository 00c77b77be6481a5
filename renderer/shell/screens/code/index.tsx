import type { VNode } from 'preact';
import { requireGame } from '#games/catalogue';
import type { RouteNamed } from '../../state/routes';
import { BotScreen } from './bot/bot-screen';
import { draftOf } from './draft';
import { GameScreen } from './game/game-screen';

export function CodeScreen({ route }: { route: RouteNamed<'code'> }): VNode {
  const draft = draftOf(route.piece);
  const { use, subject } = route.piece.body;
  return use === 'bot' ? (
    <BotScreen draft={draft} game={requireGame(subject)} />
  ) : (
    <GameScreen draft={draft} />
  );
}
