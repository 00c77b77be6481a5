import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BOARD_PLACES } from '#formats/limits';
import { DEFAULT_PROGRESS } from '#formats/progress';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { checksumState } from '../../../main/storage/checksum';
import { effort } from '../../effort';
import { SAMPLE_BOARD, sampleRun } from '../../sample-run';
import { filesIn, notices, storedRuns, test } from '../harness';

const KILLS = effort(5, 200);
const LONGEST_WAIT_MILLISECONDS = 150;

/** Saves without rest, and reports each save that the app calls saved. */
async function saveForEver({ first, template, progress, started }) {
  for (let score = first; ; score++) {
    const id = score.toString(16).padStart(16, '0');
    const run = {
      ...template,
      id,
      attempt: id,
      result: { ...template.result, score, rank: [score] },
    };
    const saves = {
      run: () => window.arcade.saveRun(run),
      name: () => window.arcade.renameRun(id, 'Named'),
      progress: () => window.arcade.saveProgress({ ...progress, tallies: { score } }),
      unfinished: () =>
        window.arcade.saveUnfinished({ ...run, attempt: template.attempt }, started),
    };
    for (const [kind, save] of Object.entries(saves)) {
      if ((await save()).saved) console.log(`saved ${kind} ${score}`);
    }
  }
}

test(`${KILLS} kills in the middle of saving lose nothing that was called saved`, async ({
  launch,
  userData,
}) => {
  const told = { run: [], name: [], progress: [], unfinished: [] };
  let first = 1;
  for (let kill = 0; ; kill++) {
    const { app, page, close } = await launch();
    const { board, opening } = await page.evaluate(
      async (key) => ({
        board: (await window.arcade.readBoard(key)).runs,
        opening: await window.arcade.open(),
      }),
      SAMPLE_BOARD,
    );
    const runs = storedRuns(userData).sort((a, b) => b.result.score - a.result.score);
    const names = new Map(runs.map(({ result, name }) => [result.score, name]));
    const entry = ({ id, name }) => [id, name];
    expect(told.run.filter((score) => !names.has(score))).toEqual([]);
    expect(told.name.filter((score) => names.get(score) !== 'Named')).toEqual([]);
    expect(board.map(entry)).toEqual(runs.slice(0, BOARD_PLACES).map(entry));
    expect(opening.progress.tallies.score ?? 0).toBeGreaterThanOrEqual(told.progress.at(-1) ?? 0);
    expect(opening.unfinished[0]?.run.result.score ?? 0).toBeGreaterThanOrEqual(
      told.unfinished.at(-1) ?? 0,
    );
    // A kill between a file and its copy sets the earlier state aside, but nothing is ever torn.
    for (const name of filesIn(userData, 'damaged')) {
      const text = readFileSync(join(userData, 'damaged', name), 'utf8');
      expect(checksumState(text, JSON.parse(text))).toBe('right');
    }
    await expect(notices(page)).toHaveText('');
    if (kill === KILLS) return close();

    const pid = await app.evaluate(() => process.pid);
    page.on('console', (message) => {
      const [word, kind, score] = message.text().split(' ');
      if (word === 'saved') told[kind].push(Number(score));
    });
    first = Math.max(first, ...names.keys()) + 1;
    const template = sampleRun(1, { inputs: 'A'.repeat(40_000) });
    const saving = page.waitForEvent('console', (message) =>
      message.text().startsWith('saved run'),
    );
    page
      .evaluate(saveForEver, {
        first,
        template,
        progress: DEFAULT_PROGRESS,
        started: DEFAULT_STARTED,
      })
      .catch(() => null);
    await saving;
    // Multiples of the golden ratio spread the moments evenly, and the same way every time.
    await sleep(((kill * 0.618034) % 1) * LONGEST_WAIT_MILLISECONDS);
    const closed = app.waitForEvent('close');
    process.kill(pid, 'SIGKILL');
    await closed;
  }
});
