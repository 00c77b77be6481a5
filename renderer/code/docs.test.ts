import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '#games/index';
import { botHelp } from './bot/help';
import { GAME_HELP } from './game/help';

test('the manual says all that the editor’s help says', async () => {
  const manual = readFileSync('docs/code.md', 'utf8').replaceAll('\\', '');
  const withKits = GAMES.filter((game) => game.loadBotKit);
  const bots = await Promise.all(
    withKits.map(async (game) => botHelp(game, await game.loadBotKit())),
  );
  const entries = [...GAME_HELP, ...bots.flat()].flatMap((topic) => topic.entries);
  expect(entries.filter(({ text }) => !manual.includes(text))).toEqual([]);
});
