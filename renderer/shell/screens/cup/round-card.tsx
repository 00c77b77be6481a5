import type { VNode } from 'preact';
import type { Round } from '#formats/cup';
import { TICKS_PER_SECOND } from '#formats/limits';
import { findGame } from '#games/catalogue';
import type { Game } from '#games/game';
import { describeSetup } from '#runs/boards';
import type { Terms as RoundTerms } from '#runs/cups/rounds';
import { gameNameOf } from '#runs/cups/words';
import { fieldsOf } from '#runs/setup';
import { Picture } from '../../ui/art';
import { counted, formatTicks } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { Thumbnail } from '../levels/thumbnail';

export function formatSeconds(seconds: number): string {
  return formatTicks(seconds * TICKS_PER_SECOND);
}

export function Terms({ seconds, tries }: RoundTerms): VNode {
  return (
    <span class="cup-terms">
      <Icon name="clock" /> {formatSeconds(seconds)} · {counted(tries, 'try', 'tries')}
    </span>
  );
}

/** Such as "Race · Harbor Loop · Normal · Starfish · Adam". */
function picksInWords(game: Game, round: Round): string {
  const [own] = round.setup.players as Record<string, unknown>[];
  const names = fieldsOf(game, round.mode, 'player').flatMap(
    ({ key, options }) => options.find(({ value }) => value === own[key])?.name ?? [],
  );
  return [describeSetup(game, round), ...names].join(' · ');
}

/** Its level, map or course if it has one, and otherwise its mode. */
function RoundPicture({ game, round }: { game: Game; round: Round }): VNode {
  if (round.level) return <Thumbnail game={game} level={round.level.data} />;
  const place = fieldsOf(game, round.mode, 'board').find(
    ({ key, options }) =>
      key !== 'difficulty' && options.some(({ value }) => value === round.setup[key]),
  );
  const [field, value] = place ? [place.key, String(round.setup[place.key])] : ['mode', round.mode];
  return <Picture {...{ game, field, value }} />;
}

/** What goes inside a `.card`, which may or may not be a button. */
export function RoundFace({ round, at }: { round: Round; at: number }): VNode {
  const game = findGame(round.game);
  return (
    <>
      {game && <RoundPicture game={game} round={round} />}
      <span class="tag">Round {at + 1}</span>
      <b>{gameNameOf(round)}</b>
      <small dir="auto">{game && picksInWords(game, round)}</small>
      <Terms {...round} />
    </>
  );
}

export function accentOf({ game }: Round): Record<string, string | undefined> {
  return { '--accent': findGame(game)?.colour };
}

export function RoundCard({ round, at }: { round: Round; at: number }): VNode {
  return (
    <div class="card round-card" style={accentOf(round)}>
      <RoundFace round={round} at={at} />
    </div>
  );
}
