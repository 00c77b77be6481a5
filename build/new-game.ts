// npm run new-game NAME: a copy of the starter game under that name, with a cabinet in the lobby.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { slug } from '#formats/run';

const LIST = 'renderer/games/index.ts';

function refuse(sentence: string): never {
  console.error(sentence);
  process.exit(1);
}

async function write(path: string, text: string): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, await format(text, { ...(await resolveConfig(path)), filepath: path }));
}

const given = process.argv.slice(2).join(' ').trim();
const words = given.split(/[\s_-]+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
const id = words.join('-').toLowerCase();
if (!slug.safeParse(id).success) {
  refuse(
    'Name the game in up to 40 letters (a to z), digits and spaces: npm run new-game starfall',
  );
}
const file = `renderer/games/${id}/index.ts`;
if (existsSync(dirname(file))) refuse(`${dirname(file)} is already there. Choose another name.`);

// With a word in front, no name can be a keyword or begin with a digit.
const variable = `game${words.join('')}`;
const game = readFileSync('build/starter-game.ts', 'utf8')
  .replace('starterGame', variable)
  .replace('starter-game', id)
  .replace('Starter Game', words.join(' '));
const list = readFileSync(LIST, 'utf8')
  .replace(/(?<=';\n)\n/, `import { ${variable} } from './${id}/index';\n\n`)
  .replace(/,?\s*\];/, `, ${variable}];`);
await write(file, game);
await write(LIST, list);
console.log(`Made ${file}. Play it with: npm run dev -- --game ${id}`);
