// The code that a player has written for the lessons' exercises.
import type { Piece } from '#code/piece';
import { ONLY_PLAYER } from '#formats/players';
import type { Who } from '../../state/belongings';
import { findPlayer } from '../../state/belongings';
import type { Made } from '../../state/creations';
import { listPieces, pieces } from '../code/pieces';

/** The latest to change comes first. */
export async function answersOf(who: Who): Promise<Made<Piece>[]> {
  // What was written before the arcade had players belongs to the first.
  const ids = findPlayer(who)?.own === null ? [who, ONLY_PLAYER] : [who];
  const all = await listPieces('exercise');
  return all.filter(({ body }) => ids.some((id) => body.subject.endsWith(`/${id}`)));
}

/** Call it while they are still a player. */
export async function deleteAnswersOf(who: Who): Promise<void> {
  await Promise.all((await answersOf(who)).map(({ id }) => pieces.delete(id)));
}
