import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseLaunch } from './command-line';

test('reads our flags among Chromium’s', () => {
  const args = ['--no-sandbox', '.', '--game', 'zombies', '--mode=horde', '--fullscreen'];
  expect(parseLaunch([...args, '--user-data-dir=data'], true)).toEqual({
    request: { game: 'zombies', mode: 'horde' },
    fullscreen: true,
    files: [],
  });
});

test('takes a run file as a path or as a URL', () => {
  const path = resolve('Zoë best.GLASSRUN');
  const { files } = parseLaunch(['Zoë best.GLASSRUN', pathToFileURL(path).href], false);
  expect(files).toEqual([path, path]);
});
