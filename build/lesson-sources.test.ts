import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { lessonSources } from './lesson-sources';

const folder = mkdtempSync(join(tmpdir(), 'glass-sources-'));
afterAll(() => rmSync(folder, { recursive: true }));

const RULES = `import { other } from './other';

/** Why it falls. */
export function fall(y: number): number {
  return y + GRAVITY;
}

const GRAVITY = 2;
`;

/** What a real build makes of one import. */
async function built(file, text, query) {
  const entry = join(folder, 'entry.js');
  writeFileSync(join(folder, file), text);
  writeFileSync(entry, `export { default } from './${file}?${query}';`);
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [lessonSources()],
    build: { write: false, lib: { entry, formats: ['iife'], name: 'made' } },
  });
  return new Function(`${output[0].code}; return made;`)();
}

const textOf = (tokens) => tokens.map(({ text }) => text).join('');

test('a lesson gets the declarations that it names, in its order, highlighted', async () => {
  const { file, lines } = await built('rules.ts', RULES, 'GRAVITY,fall&source');
  expect(file).toMatch(/\/rules\.ts$/);
  expect(lines.map(textOf)).toEqual(['const GRAVITY = 2;', '', ...RULES.split('\n').slice(2, 6)]);
  expect(new Set(lines[0].map(({ colour }) => colour)).size).toBeGreaterThan(1);
});

test.each(['rise', 'other', 'y'])('the build fails if the region %s is missing', async (name) => {
  await expect(built('rules.ts', RULES, `fall,${name}&source`)).rejects.toThrow(
    `A lesson shows "${name}"`,
  );
});

test('a lesson can show one method of a long class', async () => {
  const text = 'class Rock {\n  y = 0;\n\n  /** Down. */\n  fall(): void {}\n}\n';
  const { lines } = await built('rock.ts', text, 'Rock-fall&source');
  expect(lines.map(textOf)).toEqual(['  /** Down. */', '  fall(): void {}']);
});
