import { expect, test } from 'vitest';
import { sampleRun } from '#tests/sample-run';
import { exportName } from './export-name';

test.each([
  ['Zoe\u0308 B.', 'sample-Zoë-B-2026-03-04.glassrun'],
  ['../..\\CON:*?"<|', 'sample-CON-2026-03-04.glassrun'],
  ['\u202Eexe\0', 'sample-exe-2026-03-04.glassrun'],
  ['太郎', 'sample-太郎-2026-03-04.glassrun'],
  ['', 'sample-2026-03-04.glassrun'],
])('the name %j is exported as %s', (name, expected) => {
  const date = new Date(2026, 2, 4, 23, 30).toISOString();
  expect(exportName(sampleRun(1, { name, date }))).toBe(expected);
});

test('a level or a variant gives its name to the file, as text', () => {
  const run = sampleRun(1, { name: 'Jo', date: new Date(2026, 2, 4).toISOString() });
  const level = { name: '../The: Pit?', data: {} };
  expect(exportName({ ...run, level })).toBe('sample-The-Pit-Jo-2026-03-04.glassrun');
  expect(exportName({ ...run, variant: 'Big/guns' })).toBe(
    'sample-Big-guns-Jo-2026-03-04.glassrun',
  );
});
