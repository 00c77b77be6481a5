// A game as one HTML file. Its code stays readable there, and edits made to it come back too.
import { Refusal } from '#formats/refusal';

export interface WebGame {
  name: string;
  code: string;
}

const OPENING = '<script type="text/plain" id="glass-arcade-game">';
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const STYLE =
  'body{margin:0;height:100vh;display:grid;place-content:center;overflow:hidden;background:#07060f}canvas{width:min(100vw,177.7vh);touch-action:none}';

/** Either of these would end a script early, or never. Each gains a backslash, and can lose it again. */
function escapeCode(code: string): string {
  return code.replace(/<(\\*(?:\/script|!--))/gi, '<\\$1');
}

export function unescapeCode(text: string): string {
  return text.replace(/<\\(\\*(?:\/script|!--))/gi, '<$1');
}

/** `player` is the script that runs it. */
export function writeWebPage({ name, code }: WebGame, player: string): string {
  const title = name.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<style>${STYLE}</style>
<canvas></canvas>
${OPENING}
${escapeCode(code)}
</script>
<script>${player}</script>
</html>
`;
}

export function readWebPage(page: string): WebGame {
  const text = page.replaceAll('\r\n', '\n');
  const start = text.indexOf(OPENING);
  if (start < 0)
    throw new Refusal('This page was not exported from Make, so it has no game to open.');
  const end = text.indexOf('</script>', start);
  if (end < 0) throw new Refusal('This page is cut short: the end of its code is missing.');
  const title = /<title>([^<]*)/.exec(text)?.[1] ?? '';
  return {
    name: title.replaceAll('&lt;', '<').replaceAll('&amp;', '&'),
    code: unescapeCode(text.slice(start + OPENING.length, end).replace(/^\n|\n$/g, '')),
  };
}
