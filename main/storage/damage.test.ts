import { describe, expect, test } from 'vitest';
import { DEFAULT_PROGRESS } from '#formats/progress';
import { DEFAULT_SETTINGS, NO_ASSISTS } from '#formats/settings';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { MemoryDisk } from '#tests/memory-disk';
import { sampleRun } from '#tests/sample-run';
import { diskWithRuns, edit, format1Disk, launch, pathOf, setAside } from '#tests/stored-data';
import { textWithChecksum } from './checksum';

const RUN = pathOf(sampleRun(1));
const UNFINISHED = `unfinished/${sampleRun(7).attempt}.glassrun`;
const LEVEL = { kind: 'level', id: 'c'.repeat(16), date: sampleRun(1).date, body: { width: 31 } };
const STORES = ['settings.json', 'progress.json', 'scores.json'];

async function use(app) {
  await app.saveSettings({ ...DEFAULT_SETTINGS, shake: 0.1 });
  await app.saveProgress({ ...DEFAULT_PROGRESS, tallies: { kills: 31 } });
  await app.saveUnfinished(sampleRun(7), DEFAULT_STARTED);
  await app.saveCreation(LEVEL);
  await app.saveRun(sampleRun(1));
  await app.close();
}

async function everything(app) {
  const found = [
    app.opening(),
    await app.scores(),
    await app.readRun(sampleRun(1).id),
    await app.listCreations('level'),
  ];
  await app.close();
  return found;
}

describe('any one file', () => {
  const HARMS = {
    truncated: (text) => text.slice(0, text.length / 2),
    emptied: () => '',
    garbled: (text) => text.replace(/["{]/g, '\0'),
    deleted: () => null,
    'with a digit changed': (text) => text.replace(/("seed":|"score":|"shake":0\.|:3)1/, '$14'),
    'with its format changed': (text) => text.replace('"format":2', '"format":3'),
  };
  const cases = [...STORES, RUN, UNFINISHED, `made/level/${LEVEL.id}.json`]
    .flatMap((file) => [file, `copies/${file}`])
    .flatMap((file) => Object.keys(HARMS).map((harm) => [file, harm]));

  test.each(cases)('%s, %s, loses nothing', async (file, harm) => {
    const disk = new MemoryDisk();
    await use(launch(disk));
    const before = await everything(launch(disk));
    const harmed = HARMS[harm](disk.read(file));
    if (harmed === null) disk.files.delete(file);
    else disk.put(file, harmed);

    const second = launch(disk);
    expect(await everything(second)).toEqual(before);
    expect(second.notices()).toHaveLength(harmed === null && file.startsWith('copies') ? 0 : 1);
    expect([disk.files.has(file), setAside(disk)]).toEqual([true, harmed === null ? [] : [harmed]]);
    const third = launch(disk);
    expect([await everything(third), third.notices()]).toEqual([before, []]);
  });

  test.each([...STORES, RUN])('%s from a newer version is never written', async (file) => {
    const disk = new MemoryDisk();
    const newer = textWithChecksum({ format: 99, unheardOf: true });
    disk.put(file, newer);
    const first = launch(disk);
    await use(first);
    await first.deleteRun(sampleRun(1).id);
    const before = await everything(first);
    expect([await everything(launch(disk)), disk.read(file)]).toEqual([before, newer]);
  });

  test('that is indented afresh is not damaged', async () => {
    const disk = await diskWithRuns(1);
    disk.put(RUN, JSON.stringify(JSON.parse(disk.read(RUN)), null, 2).replaceAll('\n', '\r\n'));
    const app = launch(disk);
    await app.close();
    expect([await app.scores(), app.notices(), setAside(disk)]).toEqual([[1], [], []]);
  });
});

test('a run whose copy is damaged too is set aside, and leaves its board', async () => {
  const disk = await diskWithRuns(2);
  for (const name of [RUN, `copies/${RUN}`]) disk.put(name, '{');
  const app = launch(disk);
  await app.close();
  expect([await app.scores(), setAside(disk), app.notices().length]).toEqual([[2], ['{', '{'], 1]);
});

test('of two sound states of a game the further wins, and the other is kept', async () => {
  const disk = new MemoryDisk();
  const further = sampleRun(7, { result: { ...sampleRun(7).result, ticks: 999 } });
  await launch(disk).saveUnfinished(sampleRun(7), DEFAULT_STARTED);
  const earlier = disk.read(UNFINISHED);
  await launch(disk).saveUnfinished(further, DEFAULT_STARTED);
  disk.put(UNFINISHED, earlier);
  const app = launch(disk);
  await app.close();
  expect([(await app.readUnfinished(further.attempt)).run, setAside(disk)]).toEqual([
    further,
    [earlier],
  ]);
});

test('a ruined folder gives a few notices, not hundreds', async () => {
  const disk = await diskWithRuns(50);
  for (const name of disk.list('runs')) disk.put(`runs/${name}`, '');
  const app = launch(disk);
  expect([(await app.listRuns(0, null)).total, app.notices().length]).toEqual([50, 9]);
});

describe('a run of format 1, which has no checksum', () => {
  const path = `runs/${format1Disk().list('runs')[2]}`;
  const good = JSON.parse(format1Disk().read(path));
  const HARMS = {
    seed: (run) => run.seed++,
    score: (run) => run.result.score++,
    rank: (run) => run.result.rank[0]++,
    checkpoint: (run) => run.checkpoints[0][1]++,
  };

  async function expectRestored(disk, harmed) {
    const app = launch(disk);
    await app.ready();
    expect(await app.readRun(good.id)).toEqual(good);
    await app.close();
    const stored = [path, `copies/${path}`].map((name) => JSON.parse(disk.read(name)));
    expect([stored, setAside(disk)]).toEqual([[good, good], [harmed]]);
  }

  const cases = [path, `copies/${path}`].flatMap((file) =>
    Object.keys(HARMS).map((harm) => [harm, file]),
  );
  test.each(cases)('is restored when its %s is edited in %s', async (harm, file) => {
    const disk = format1Disk();
    await expectRestored(disk, edit(disk, file, HARMS[harm]));
  });

  test.each(cases)(
    'is restored when its %s rots in %s, with no change of time',
    async (harm, file) => {
      const disk = format1Disk();
      // The run itself tells the others. Only the index can tell a wrong checkpoint.
      if (harm === 'checkpoint') await launch(disk).close();
      const { modified } = disk.files.get(file);
      const harmed = edit(disk, file, HARMS[harm]);
      disk.files.set(file, { text: harmed, modified });
      await expectRestored(disk, harmed);
    },
  );

  test('keeps a new name that reached the file but not the copy', async () => {
    const disk = format1Disk();
    edit(disk, path, (run) => (run.name = 'Eve'));
    expect((await launch(disk).readRun(good.id)).name).toBe('Eve');
  });
});

test.each([1, 2])(
  'a good export mends a run of format %i that has no good copy',
  async (format) => {
    const disk = format === 1 ? format1Disk() : await diskWithRuns(1);
    const path = `runs/${disk.list('runs')[0]}`;
    const good = await launch(disk).readRun(JSON.parse(disk.read(path)).id);
    const [harmed] = [path, `copies/${path}`].map((name) => edit(disk, name, (run) => run.seed++));
    const exported = { ...good, origin: 'guest', name: 'Edited', ...(good.seats && { seats: [] }) };
    const app = launch(disk);
    expect(await app.saveRun(exported)).toEqual({ saved: true, outcome: 'mended' });
    expect(await app.saveRun(exported)).toEqual({ saved: true, outcome: 'known' });
    expect([await launch(disk).readRun(good.id), setAside(disk)]).toEqual([good, [harmed]]);
  },
);

test('a run whose name has changed case is not removed, since that may be its own file', async () => {
  const disk = new MemoryDisk();
  const shouted = RUN.replace('glassrun', 'GLASSRUN');
  disk.put(shouted, textWithChecksum(sampleRun(1)));
  const app = launch(disk);
  await app.close();
  expect([await app.scores(), disk.files.has(shouted)]).toEqual([[1], true]);
});

test('one bad setting with no good copy resets that setting alone', async () => {
  const helped = { ...NO_ASSISTS, autoFire: true };
  const good = { ...DEFAULT_SETTINGS, shake: 0.1, assists: [helped, helped] };
  const bindings = { 'a/keys/fire': ['KeyZ', null] };
  const text = JSON.stringify({
    format: 2,
    ...good,
    masterVolume: 'loud',
    assists: [helped, { ...helped, aimHelp: 3 }],
    bindings: { ...bindings, 'a/keys/left': 7 },
    hiddenGames: ['zombies', '../x'],
  });
  const disk = new MemoryDisk();
  disk.put('settings.json', text);
  const app = launch(disk);
  await app.close();
  expect(app.opening().settings).toEqual({ ...good, bindings, hiddenGames: ['zombies'] });
  expect(app.notices()).toEqual([expect.stringContaining('masterVolume')]);
  expect([setAside(disk), launch(disk).notices()]).toEqual([[text], []]);
});

test('a store that is edited by hand is taken once its checksum is removed', async () => {
  const disk = new MemoryDisk();
  await use(launch(disk));
  edit(disk, 'settings.json', (data) => Object.assign(data, { shake: 1, checksum: undefined }));
  expect(launch(disk).opening().settings.shake).toBe(1);
});
