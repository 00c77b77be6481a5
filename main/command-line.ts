import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { GameRequest } from '#formats/bridge';

/** What one start of the program asked for. */
export interface Launch {
  request: GameRequest | null;
  fullscreen: boolean;
  files: string[];
}

/** `hasAppPath`: run from source, Electron's first plain argument is the app itself. */
export function parseLaunch(args: string[], hasAppPath: boolean): Launch {
  const { values, positionals } = parseArgs({
    args,
    options: {
      game: { type: 'string' },
      mode: { type: 'string' },
      fullscreen: { type: 'boolean' },
    },
    // Chromium's own switches arrive here too.
    strict: false,
  });
  const { game, mode, fullscreen } = values;
  return {
    request:
      typeof game === 'string' ? { game, mode: typeof mode === 'string' ? mode : null } : null,
    fullscreen: fullscreen === true,
    files: positionals.slice(hasAppPath ? 1 : 0).map(toPath),
  };
}

/** Linux file managers may pass a `file://` URL. */
function toPath(argument: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(argument);
  }
}
