// Players' code, in the store of things that they have made.
import type { Piece } from '#code/piece';
import { pieceSchema } from '#code/piece';
import type { Made } from '../../state/creations';
import { CreationList } from '../../state/creations';
import { newId } from '../../state/ids';

export const pieces = new CreationList('code', pieceSchema);

export function withNewId(body: Piece): Made<Piece> {
  return { id: newId(), body };
}

/** The latest to change comes first. */
export async function listPieces(use: Piece['use']): Promise<Made<Piece>[]> {
  await pieces.load();
  return pieces.items.value
    .filter(({ body }) => body.use === use)
    .sort((a, b) => b.body.date.localeCompare(a.body.date));
}
