// Windows is not always at hand, so its refusals are given here by the codes that Node reports.
import * as fs from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isLockedByAnother } from './instance-lock';
import { nodeDisk } from './storage/node-disk';

vi.mock('node:fs', { spy: true });
vi.mock('node:fs/promises', { spy: true });

const fault = (code) => Object.assign(new Error(code), { code });

let folder;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'glass-windows-'));
});
afterEach(() => {
  vi.resetAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test('a rename that a virus scanner blocks for a moment still saves', async () => {
  for (const code of ['EPERM', 'EBUSY', 'EACCES']) rename.mockRejectedValueOnce(fault(code));
  const disk = nodeDisk(folder);
  await disk.write('runs/a', 'text');
  expect([disk.read('runs/a'), disk.list('runs')]).toEqual(['text', ['a']]);
});

test('a rename that stays blocked fails, and leaves the old file', async () => {
  const disk = nodeDisk(folder);
  await disk.write('a', 'old');
  rename.mockRejectedValue(fault('EPERM'));
  await expect(disk.write('a', 'new')).rejects.toThrow('EPERM');
  expect(disk.read('a')).toBe('old');
});

test.each([
  ['EBUSY', true],
  ['EPERM', false],
  ['ENOENT', false],
])('a lock file that gives %s belongs to another arcade: %s', (code, isLocked) => {
  fs.openSync.mockImplementationOnce(() => {
    throw fault(code);
  });
  expect(isLockedByAnother(folder, 'win32')).toBe(isLocked);
});
