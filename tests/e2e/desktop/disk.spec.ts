// A real disk that is really too small: a tmpfs.
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, statfsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_PROGRESS } from '#formats/progress';
import { SAMPLE_BOARD, sampleRun } from '../../sample-run';
import { removeFolder, temporaryFolder } from '../app';
import {
  test as base,
  endRun,
  filesIn,
  frames,
  needs,
  notices,
  PLAY_AT_ONCE,
  savedMark,
  SMALL,
  storedRuns,
} from '../harness';

const isRoot = process.getuid?.() === 0;

function asRoot(...words: string[]) {
  const [program, ...args] = isRoot ? words : ['sudo', '-n', ...words];
  execFileSync(program, args);
}

const test = base.extend({
  userData: async ({ userData }, use) => {
    needs(
      process.platform === 'linux' && (isRoot || Boolean(process.env.CI)),
      'root on Linux, to mount a small disk',
    );
    asRoot('mount', '-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', userData);
    // Chromium's caches come and go, and would make the free space a matter of luck.
    const caches = temporaryFolder();
    symlinkSync(caches, join(userData, 'chromium'));
    await use(userData);
    asRoot('umount', '--lazy', userData);
    removeFolder(caches);
  },
});

function fill(disk: string, bytesLeft: number) {
  rmSync(join(disk, 'filler'), { force: true });
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize - bytesLeft));
}

const TROUBLES = {
  'the disk is full': {
    begin: (disk) => fill(disk, 0),
    end: (disk) => rmSync(join(disk, 'filler')),
  },
  'the folder is read-only': {
    begin: (disk) => asRoot('mount', '-o', 'remount,ro', disk),
    end: (disk) => asRoot('mount', '-o', 'remount,rw', disk),
  },
};

for (const [cause, trouble] of Object.entries(TROUBLES)) {
  test(`when ${cause}, play goes on and the score is saved later`, async ({ launch, userData }) => {
    const earlier = await launch();
    await earlier.page.evaluate((run) => window.arcade.saveRun(run), sampleRun(1));
    await earlier.close();
    const scores = readFileSync(join(userData, 'scores.json'), 'utf8');
    trouble.begin(userData);

    const { page } = await launch({ args: PLAY_AT_ONCE, size: SMALL });
    await frames(page, 30);
    await endRun(page);
    await expect(notices(page)).toContainText(cause);
    await expect(savedMark(page)).toHaveCount(0);
    expect(await page.evaluate((key) => window.arcade.readBoard(key), SAMPLE_BOARD)).toMatchObject({
      total: 1,
    });
    expect(readFileSync(join(userData, 'scores.json'), 'utf8')).toBe(scores);
    expect(storedRuns(userData)).toEqual([sampleRun(1)]);

    trouble.end(userData);
    await savedMark(page).waitFor();
    expect(storedRuns(userData).map(({ game }) => game)).toEqual(['sample', 'void-striker']);
    await expect.poll(() => filesIn(userData, 'unfinished')).toEqual([]);
  });
}

test('a nearly full disk never leaves a store cut short', async ({ launch, userData }) => {
  const { page } = await launch();
  const save = (count: number) => {
    const tallies = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`t${at}`, count]));
    return page.evaluate((value) => window.arcade.saveProgress(value), {
      ...DEFAULT_PROGRESS,
      tallies,
    });
  };
  const stored = (name: string) =>
    JSON.parse(readFileSync(join(userData, name), 'utf8')).tallies.t999;

  // The store takes three blocks. With room for four or five, electron-store cuts it short in silence.
  const outcomes = [];
  for (const blocksLeft of [1, 2, 3, 4, 5, 6, 9]) {
    rmSync(join(userData, 'filler'), { force: true });
    expect(await save(0)).toEqual({ saved: true });
    fill(userData, blocksLeft * 4096);
    const { saved } = await save(blocksLeft);
    outcomes.push(saved);
    for (const name of ['progress.json', 'copies/progress.json']) {
      expect(saved ? [blocksLeft] : [0, blocksLeft]).toContain(stored(name));
    }
  }
  expect([outcomes[0], outcomes.at(-1)]).toEqual([false, true]);
  rmSync(join(userData, 'filler'));
});
