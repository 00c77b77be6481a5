import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Table } from '#formats/cup';
import { requireGame } from '#games/catalogue';
import { lastTickOf } from '#runs/cups/rounds';
import type { Turn } from '#runs/cups/turns';
import { Button } from '../../ui/button';
import { percent } from '../../ui/fields';
import { Contest } from '../code/bot/contest';
import { playBotsTry } from './tries';
import { startTry } from './try-results';

interface PlayButtonProps {
  table: Table;
  turn: Turn;
  first?: boolean;
  /** A bot plays out of sight, and the screen stays. */
  onBotDone?: () => void;
}

export function PlayButton(props: PlayButtonProps): VNode {
  const { table, turn, first } = props;
  if (turn.entrant.is.kind === 'bot') return <BotButton {...props} />;
  return (
    <Button look="primary" icon="play" first={first} onPress={() => startTry(table.cup.id, turn)}>
      Play
    </Button>
  );
}

function BotButton({ table, turn, first, onBotDone }: PlayButtonProps): VNode {
  const round = table.cup.rounds[turn.round];
  const contest = useMemo(() => new Contest(requireGame(round.game), {}), [round.game]);
  useEffect(() => () => contest.stop(), [contest, turn.entrant.id, turn.round]);
  const isOn = contest.doing.value !== null;
  const play = async (): Promise<void> => {
    await playBotsTry(table.cup.id, turn, contest);
    onBotDone?.();
  };
  return (
    <Button
      look="primary"
      icon={isOn ? 'stop' : 'code'}
      first={first}
      onPress={isOn ? () => contest.stop() : play}
    >
      {isOn ? `Stop (${percent(contest.playedTicks.value / lastTickOf(round))})` : 'Let it play'}
    </Button>
  );
}
