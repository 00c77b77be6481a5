import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { DEFAULT_PROGRESS } from '#formats/progress';
import { DEFAULT_SETTINGS, NO_ASSISTS } from '#formats/settings';
import { SAMPLE_BOARD, sampleRun } from '#tests/sample-run';
import { writeWhole } from './disk';
import { Library } from './library';
import { storedName } from './shelf';
import { PROGRESS, SETTINGS, Store } from './store';
import { Suspended } from './suspended';
import { Vault } from './vault';

let folder;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'glass-storage-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const at = (name) => join(folder, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const runFileOf = (number) => `runs/${storedName(sampleRun(number))}`;
const asides = () => fs.readdirSync(at('damaged')).map((name) => read(`damaged/${name}`));

/** One launch of the app's storage. electron-store needs Electron: the end-to-end tests cover it. */
async function launch() {
  const reports = [];
  const vault = new Vault(
    folder,
    (report) => reports.push(report.text ?? report.type),
    async (path, copy, text) => {
      await writeWhole(path, text);
      await writeWhole(copy, text);
    },
  );
  const library = await Library.open(vault);
  await library.list(0, 'none');
  return {
    reports,
    vault,
    library,
    settings: await Store.open(vault, SETTINGS),
    progress: await Store.open(vault, PROGRESS),
    suspended: await Suspended.open(vault),
    scores: async () => (await library.board(SAMPLE_BOARD)).map(({ result }) => result.score),
  };
}

async function launchWithRuns(count) {
  const app = await launch();
  for (let number = 1; number <= count; number++) await app.library.add(sampleRun(number));
  return app;
}

describe('runs', () => {
  test('a board holds the best ten, and the next best takes a freed place', async () => {
    const { library, scores } = await launchWithRuns(12);
    expect(await scores()).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    await library.delete(sampleRun(11).id);
    expect(await scores()).toEqual([12, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    const next = await launch();
    expect([await next.scores(), next.reports]).toEqual([await scores(), []]);
  });

  test('a stored id changes nothing, and a rename reaches the file and the board', async () => {
    const { library } = await launchWithRuns(1);
    expect(await library.add(sampleRun(1, { name: 'Eve' }))).toEqual({ saved: true, isNew: false });
    expect((await library.board(SAMPLE_BOARD))[0].name).toBe('Ada');
    await library.rename(sampleRun(1).id, '../Zoë');
    expect(JSON.parse(read(runFileOf(1))).name).toBe('../Zoë');
    expect((await (await launch()).library.board(SAMPLE_BOARD))[0].name).toBe('../Zoë');
  });

  test('history is by game and newest first, and holds runs that do not rank', async () => {
    const { library } = await launchWithRuns(11);
    await library.add(sampleRun(99, { game: 'other', board: null }));
    const page = async (number, game) => {
      const { runs, total } = await library.list(number, game);
      return [total, runs.map(({ result }) => result.score)];
    };
    expect(await page(1, null)).toEqual([12, [2, 1]]);
    expect(await page(0, 'other')).toEqual([1, [99]]);
    expect(await library.boardKeys('other')).toEqual([]);
  });

  test('a clock set back overwrites nothing', async () => {
    const { library, scores } = await launchWithRuns(1);
    await library.add(sampleRun(2, { date: sampleRun(1).date }));
    await library.add(sampleRun(3, { date: '1970-01-01T00:00:00Z' }));
    expect([await scores(), await (await launch()).scores()]).toEqual(Array(2).fill([3, 2, 1]));
  });

  test('runs that the boards have not seen join them, under any file name', async () => {
    await launchWithRuns(1);
    fs.writeFileSync(at(runFileOf(2)), JSON.stringify(sampleRun(2)));
    fs.writeFileSync(at('runs/Zoë.GLASSRUN'), `\uFEFF${JSON.stringify(sampleRun(3), null, 2)}\r\n`);
    const { scores, reports } = await launch();
    expect([await scores(), reports]).toEqual([[3, 2, 1], []]);
    expect(fs.readdirSync(at('runs'))).toEqual([1, 2, 3].map((n) => storedName(sampleRun(n))));
  });

  test('a kill between naming a run and saving its board keeps the name', async () => {
    await launchWithRuns(1);
    await writeWhole(at(runFileOf(1)), JSON.stringify(sampleRun(1, { name: 'Eve' })));
    fs.utimesSync(at('runs'), 1, 1);
    expect((await (await launch()).library.board(SAMPLE_BOARD))[0].name).toBe('Eve');
  });

  test('a run whose copy is damaged too is set aside, and leaves its board', async () => {
    await launchWithRuns(2);
    for (const name of [runFileOf(2), `copies/${runFileOf(2)}`]) fs.writeFileSync(at(name), '{');
    const { library, scores, reports } = await launch();
    expect(await library.read(sampleRun(2).id)).toBeNull();
    expect([await scores(), asides(), reports.length]).toEqual([[1], ['{', '{'], 1]);
  });

  test('failed saves are served from memory, told once, and written later', async () => {
    const { library, vault, scores, reports } = await launch();
    fs.writeFileSync(at('runs'), 'a file where the folder belongs');
    expect(await library.add(sampleRun(1))).toEqual({ saved: false, isNew: true });
    expect(await library.add(sampleRun(1))).toEqual({ saved: false, isNew: false });
    expect(await library.rename(sampleRun(1).id, 'Eve')).toEqual({ saved: false });
    expect([(await library.read(sampleRun(1).id)).name, await scores()]).toEqual(['Eve', [1]]);
    fs.rmSync(at('runs'));
    await vault.retry();
    expect(reports).toEqual([expect.stringContaining('Saving failed'), 'savesCaughtUp']);
    expect(JSON.parse(read(runFileOf(1))).name).toBe('Eve');
  });
});

describe('any one file', () => {
  const FILES = ['settings.json', 'progress.json', 'scores.json', 'suspended/sample.glassrun'];
  const HARMS = {
    truncated: (text) => text.slice(0, text.length / 2),
    emptied: () => '',
    garbled: (text) => text.replace(/["{]/g, '\0'),
    deleted: () => null,
  };
  const cases = [...FILES, runFileOf(1)]
    .flatMap((file) => [file, `copies/${file}`])
    .flatMap((file) => Object.keys(HARMS).map((harm) => [file, harm]));

  async function everything({ settings, progress, suspended, library, scores }) {
    const run = await library.read(sampleRun(1).id);
    return [settings.value, progress.value, suspended.read('sample'), run, await scores()];
  }

  test.each(cases)('%s, %s, loses nothing', async (file, harm) => {
    const first = await launchWithRuns(1);
    await first.settings.save({ ...DEFAULT_SETTINGS, shake: 0.1 });
    await first.progress.save({ ...DEFAULT_PROGRESS, names: ['Ada'] });
    await first.suspended.keep(sampleRun(7));
    const [before, whole] = [await everything(first), read(file)];
    const harmed = HARMS[harm](whole);
    if (harmed === null) fs.rmSync(at(file));
    else fs.writeFileSync(at(file), harmed);

    const second = await launch();
    expect(await everything(second)).toEqual(before);
    expect(second.reports).toHaveLength(harmed === null && file.startsWith('copies') ? 0 : 1);
    expect(fs.existsSync(at(file))).toBe(true);
    if (harmed !== null) expect(asides()).toEqual([harmed]);
    const third = await launch();
    expect([await everything(third), third.reports]).toEqual([before, []]);
  });

  test.each([...FILES, runFileOf(1)])('%s from a newer version is never written', async (file) => {
    const newer = JSON.stringify({ format: 99, unheardOf: true });
    await writeWhole(at(file), newer);
    const first = await launchWithRuns(2);
    await first.settings.save({ ...DEFAULT_SETTINGS, shake: 0.1 });
    await first.progress.save({ ...DEFAULT_PROGRESS, names: ['Ada'] });
    await first.suspended.drop('sample');
    await first.suspended.keep(sampleRun(7));
    await first.library.delete(sampleRun(1).id);
    expect(await everything(await launch())).toEqual(await everything(first));
    expect(read(file)).toBe(newer);
  });
});

test('one bad setting resets that setting alone', async () => {
  const helped = { ...NO_ASSISTS, autoFire: true };
  const good = { ...DEFAULT_SETTINGS, shake: 0.1, assists: [helped, helped] };
  const bindings = { 'a/keys/fire': ['KeyZ', null] };
  const text = JSON.stringify({
    format: 1,
    ...good,
    masterVolume: 'loud',
    assists: [helped, { ...helped, aimHelp: 3 }],
    bindings: { ...bindings, 'a/keys/left': 7 },
    hiddenGames: ['zombies', '../x'],
  });
  fs.writeFileSync(at('settings.json'), text);
  const { settings, reports } = await launch();
  expect(settings.value).toEqual({ ...good, bindings, hiddenGames: ['zombies'] });
  expect(reports).toEqual([expect.stringContaining('masterVolume')]);
  expect([asides(), (await launch()).reports]).toEqual([[text], []]);
});
