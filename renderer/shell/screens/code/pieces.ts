// Players' code, in the store of things that they have made.
import type { Piece } from '#code/piece';
import { pieceSchema } from '#code/piece';
import type { Made } from '../../state/creations';
import { CreationList, newCreationId } from '../../state/creations';

export const pieces = new CreationList('code', pieceSchema);

export function withNewId(body: Piece): Made<Piece> {
  return { id: newCreationId(), body };
}

/** The latest to change comes first. */
export async function listPieces(use: Piece['use']): Promise<Made<Piece>[]> {
  await pieces.load();
  return pieces.items.value
    .filter(({ body }) => body.use === use)
    .sort((a, b) => b.body.date.localeCompare(a.body.date));
}
