import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MAX_IMPORT_FILES, MAX_RUN_BYTES } from '#formats/limits';
import { ImportBatch } from './import-batch';

let folder, totals, batch;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'glass-import-'));
  totals = [];
  batch = new ImportBatch((total) => totals.push(total));
});
afterEach(() => rmSync(folder, { recursive: true }));

function put(name) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, name);
  return path;
}

async function drain() {
  const files = [];
  for (let file = await batch.next(); file; file = await batch.next())
    files.push(file.refusal ?? new TextDecoder().decode(file.bytes));
  return files;
}

test('a folder gives its runs once each, and nothing else in it', async () => {
  const runs = ['9.GLASSRUN', '10.glassrun', 'data/runs/a.glassrun'];
  const others = ['._9.glassrun', 'notes.txt', '.git/b.glassrun', 'data/copies/runs/a.glassrun'];
  const paths = [...runs, ...others].map(put);
  await batch.add([folder, paths[0]]);
  expect([await drain(), totals]).toEqual([runs, [3]]);
});

test('files join a batch that is under way, and Cancel forgets the rest', async () => {
  await batch.add([put('a'), put('b')]);
  expect(await batch.next()).toMatchObject({ name: 'a', number: 1, total: 2 });
  await batch.add([put('a'), put('c')]);
  expect(await batch.next()).toMatchObject({ name: 'b', number: 2, total: 3 });
  await batch.cancel();
  await batch.add([put('a')]);
  expect(await drain()).toEqual(['a']);
});

test('what cannot be read is refused with its cause, and the rest goes on', async () => {
  const huge = put('huge.glassrun');
  truncateSync(huge, MAX_RUN_BYTES + 1);
  const pathless = { name: 'mailed', size: 2, bytes: new TextEncoder().encode('hi') };
  await batch.add([huge, join(folder, 'gone'), dirname(put('photos/a.png')), pathless]);
  expect(await drain()).toEqual([
    expect.stringContaining('24 MB'),
    expect.stringContaining('it is not there'),
    'The folder holds no Glass Arcade runs.',
    'hi',
  ]);
});

test('too many files, or too many folders, are refused at once', async () => {
  await batch.add(Array.from({ length: MAX_IMPORT_FILES + 1 }, () => ({ name: 'a', size: 0 })));
  for (let number = 0; number <= 1000; number++) mkdirSync(join(folder, String(number)));
  await batch.add([folder]);
  expect(await drain()).toEqual([
    expect.stringContaining('20,000'),
    expect.stringContaining('1,000'),
  ]);
});
