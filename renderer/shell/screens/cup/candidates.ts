// Those who could play a cup at this computer.
import type { Cup, Entrant } from '#formats/cup';
import type { Picture } from '#formats/players';
import { DEFAULT_PREFERENCES } from '#formats/settings';
import { FRESH_ENTRY } from '#runs/cups/turns';
import { newId } from '../../state/ids';
import { everyone } from '../../state/roster';
import { freshPicture } from '../../ui/figures';
import { pieces } from '../code/pieces';
import { tidyName } from './names';
import { playerOf } from './lending';
import { tables } from './tables';

function newEntrant(cup: Cup, name: string, picture: Picture, is: Entrant['is']): Entrant {
  const entries = cup.rounds.map(() => FRESH_ENTRY);
  const date = new Date().toISOString();
  return { id: newId(), name: tidyName(name) || 'Player', picture, date, is, entries };
}

export function newGuest(cup: Cup, name: string, others: readonly Entrant[]): Entrant {
  const picture = freshPicture(others.map((other) => other.picture));
  return newEntrant(cup, name, picture, { kind: 'guest', preferences: DEFAULT_PREFERENCES });
}

/** Those who played the latest other cup here. */
export function lastTime(cup: Cup): Entrant[] {
  const crowds = tables.items.value.map(({ id, body }) =>
    id === cup.id ? [] : body.entrants.filter(({ is }) => is.kind !== 'hand-in'),
  );
  return crowds.findLast((crowd) => crowd.length > 0) ?? [];
}

export function isSamePerson(a: Entrant, b: Entrant): boolean {
  if (a.is.kind === 'bot') return b.is.kind === 'bot' && a.is.piece === b.is.piece;
  const [ours, theirs] = [playerOf(a), playerOf(b)];
  return ours || theirs ? ours === theirs : b.is.kind !== 'bot' && a.name === b.name;
}

/** Those who are `in` it, then the arcade's players, last time's guests and the bots for its games. */
export function candidatesFor(cup: Cup, entered: readonly Entrant[]): Entrant[] {
  const players = everyone.value.map(({ id, name, picture }) =>
    newEntrant(cup, name, picture, { kind: 'player', player: id }),
  );
  const guests = lastTime(cup)
    .filter(({ is }) => is.kind === 'guest')
    .map(({ name, picture, is }) => newEntrant(cup, name, picture, is));
  const bots = pieces.items.value
    .filter(({ body }) => body.use === 'bot' && body.mayRun)
    .filter(({ body }) => cup.rounds.some(({ game }) => game === body.subject))
    .map(({ id, body }, colour) => {
      const is = { kind: 'bot', piece: id, game: body.subject } as const;
      return newEntrant(cup, body.name, { figure: 'robot', colour: (colour + 1) % 100 }, is);
    });
  const others = [...players, ...guests, ...bots];
  return [...entered, ...others.filter((one) => !entered.some((each) => isSamePerson(one, each)))];
}
