// A bot as a file: its code, and a last line that names its game.
import { Refusal } from '#formats/refusal';

const SIGNATURE = /\n*^\/\/ A Glass Arcade bot for ([\w-]+)\s*$/m;

export function writeBotFile(code: string, game: string): string {
  return `${code.trimEnd()}\n\n// A Glass Arcade bot for ${game}\n`;
}

export function readBotFile(file: string): { code: string; game: string } {
  const text = file.replaceAll('\r\n', '\n');
  const game = SIGNATURE.exec(text)?.[1];
  if (game === undefined) {
    throw new Refusal(
      'This file does not say which game it plays. End it with a line such as: // A Glass Arcade bot for zombies',
    );
  }
  return { code: text.replace(SIGNATURE, '\n'), game };
}
