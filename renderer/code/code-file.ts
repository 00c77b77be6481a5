import { Refusal } from '#formats/refusal';
import { requireGame } from '#games/catalogue';
import { readBotFile } from './bot/bot-file';
import { STOPPED } from './fault';
import { readWebPage } from './game/web-page';
import { MAX_CODE_LETTERS } from './limits';
import type { Piece } from './piece';
import { newPiece } from './piece';

/** An exported game or bot. It may not run until its reader says so. */
export function readCodeFile(fileName: string, text: string): Piece {
  const stem =
    fileName
      .replace(/\.\w+$/, '')
      .replaceAll('-', ' ')
      .trim() || 'Imported';
  const piece = /\.js$/i.test(fileName) ? botIn(text, stem) : gameIn(text, stem);
  if (piece.code.length > MAX_CODE_LETTERS) throw new Refusal(STOPPED.long);
  return piece;
}

function botIn(text: string, name: string): Piece {
  const { code, game } = readBotFile(text);
  return newPiece({ use: 'bot', subject: requireGame(game).id, name, code, mayRun: false });
}

function gameIn(text: string, fallbackName: string): Piece {
  const { name, code } = readWebPage(text);
  return newPiece({ use: 'game', name: name.trim() || fallbackName, code, mayRun: false });
}
