import { readCodeFile } from '#code/code-file';
import type { Piece } from '#code/piece';
import { Refusal } from '#formats/refusal';
import type { Made } from '../../state/creations';
import { listPieces, pieces, withNewId } from './pieces';

export interface CodeArrival {
  piece: Made<Piece>;
  isNew: boolean;
}

/** Stores a game or a bot from a file, without running it. */
export async function importCode(fileName: string, bytes: Uint8Array): Promise<CodeArrival> {
  const piece = readCodeFile(fileName, new TextDecoder().decode(bytes));
  const known = (await listPieces(piece.use)).find(
    (other) =>
      other.body.code.trim() === piece.code.trim() &&
      (piece.use === 'game' || other.body.subject === piece.subject),
  );
  const made = known ?? withNewId(piece);
  const answer = known ? null : await pieces.save(made.body, made.id);
  if (answer && 'refusal' in answer) throw new Refusal(answer.refusal);
  return { isNew: !known, piece: made };
}
