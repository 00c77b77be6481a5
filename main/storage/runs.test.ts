import { expect, test, vi } from 'vitest';
import { firstPlayer } from '#formats/players';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { MemoryDisk } from '#tests/memory-disk';
import { SAMPLE_BOARD, sampleRun } from '#tests/sample-run';
import { diskWithRuns, launch, nextTurn, pathOf, setAside } from '#tests/stored-data';

test('a board gives all its rows by page, and a deleted run frees its place', async () => {
  const disk = await diskWithRuns(12);
  const app = launch(disk);
  expect(await app.scores()).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(await app.scores({ page: 1 })).toEqual([2, 1]);
  expect(await app.readPlace(sampleRun(2).id)).toEqual({ place: 11, total: 12 });
  await app.deleteRun(sampleRun(11).id);
  expect(await app.readPlace(sampleRun(11).id)).toBeNull();
  const next = launch(disk);
  expect([await next.scores(), next.notices()]).toEqual([[12, 10, 9, 8, 7, 6, 5, 4, 3, 2], []]);
});

test('a board can show each person once, or one player, or one origin', async () => {
  const app = launch(new MemoryDisk());
  const [kim, lee] = ['1', '2'].map((digit) => ({ player: digit.repeat(16), name: 'Same' }));
  const players = [kim, lee].map(({ player }) => firstPlayer(player, [player.slice(-3)]));
  await app.savePlayers({ players, current: null });
  const changes = [
    { name: 'ada' },
    { name: 'Ada', origin: 'guest' },
    { seats: [kim] },
    { seats: [kim], name: 'Renamed' },
    { seats: [lee] },
    { seats: [kim, lee] },
    { seats: [lee, kim] },
  ];
  for (const [place, change] of changes.entries()) await app.saveRun(sampleRun(place + 1, change));
  expect(await app.scores({ bestOfEach: true })).toEqual([7, 5, 4, 2]);
  expect(await app.scores({ player: kim.player })).toEqual([7, 6, 4, 3]);
  expect(await app.scores({ origin: 'guest' })).toEqual([2]);
});

test('a stored id changes nothing, and a rename survives a kill', async () => {
  const disk = await diskWithRuns(1);
  const app = launch(disk);
  expect(await app.saveRun(sampleRun(1, { name: 'Eve' }))).toEqual({
    saved: true,
    outcome: 'known',
  });
  expect((await app.readBoard(SAMPLE_BOARD)).runs[0].name).toBe('Ada');
  await app.renameRun(sampleRun(1).id, '../Zoë');
  expect((await launch(disk).readBoard(SAMPLE_BOARD)).runs[0].name).toBe('../Zoë');
});

test('history is by game and newest first, and holds runs that do not rank', async () => {
  const app = launch(await diskWithRuns(11));
  await app.saveRun(sampleRun(99, { game: 'other', board: null }));
  const page = async (number, game) => {
    const { runs, total } = await app.listRuns(number, game);
    return [total, runs.map(({ result }) => result.score)];
  };
  expect(await page(1, null)).toEqual([12, [2, 1]]);
  expect(await page(0, 'other')).toEqual([1, [99]]);
  expect([await app.listBoards('other'), await app.listBoards('sample')]).toEqual([
    [],
    [SAMPLE_BOARD],
  ]);
});

test('a clock set back overwrites nothing', async () => {
  const disk = await diskWithRuns(1);
  const app = launch(disk);
  await app.saveRun(sampleRun(2, { date: sampleRun(1).date }));
  await app.saveRun(sampleRun(3, { date: '1970-01-01T00:00:00Z' }));
  expect(await launch(disk).scores()).toEqual([3, 2, 1]);
});

test('runs that someone put in the folder join the boards, under any file name', async () => {
  const disk = await diskWithRuns(1);
  const twin = JSON.stringify(sampleRun(1, { name: 'Twin' }));
  disk.put(pathOf(sampleRun(2)), JSON.stringify(sampleRun(2)));
  disk.put('runs/Zoë.GLASSRUN', `\uFEFF${JSON.stringify(sampleRun(3), null, 2)}\r\n`);
  disk.put('runs/one (conflicted copy).glassrun', twin);
  const app = launch(disk);
  expect([await app.scores(), app.notices(), setAside(disk)]).toEqual([[3, 2, 1], [], [twin]]);
  expect(disk.list('runs').map((name) => `runs/${name}`)).toEqual(
    [1, 2, 3].map((n) => pathOf(sampleRun(n))),
  );
});

test('other programs’ files raise no alarm, stay where they are, and cost no run', async () => {
  const disk = await diskWithRuns(1);
  await launch(disk).saveUnfinished(sampleRun(7), DEFAULT_STARTED);
  const beside = [...disk.files.keys()].map((name) => name.replace(/[^/]+$/, '._$&'));
  const others = ['runs', 'unfinished', 'suspended', 'made/variant'].flatMap((folder) =>
    ['.DS_Store', 'Thumbs.db', '._sample.glassrun', 'My notes.glassrun'].map(
      (name) => `${folder}/${name}`,
    ),
  );
  for (const name of [...beside, ...others]) disk.put(name, '\0\x05\x16\x07 Mac OS X');
  const before = new Map(disk.files);
  const app = launch(disk);
  expect([await app.scores(), await app.listCreations('variant')]).toEqual([[1], []]);
  await app.close();
  expect([app.opening().unfinished.length, app.notices()]).toEqual([1, []]);
  expect(disk.files).toEqual(before);
});

test('a failed save is served from memory, told once, and reported when it lands', async () => {
  const disk = new MemoryDisk();
  const app = launch(disk);
  const { id } = sampleRun(1);
  disk.fail(/^runs/);
  expect(await app.saveRun(sampleRun(1))).toEqual({ saved: false, outcome: 'added' });
  expect(await app.saveRun(sampleRun(1))).toEqual({ saved: false, outcome: 'known' });
  expect(await app.renameRun(id, 'Eve')).toEqual({ saved: false });
  expect([(await app.readRun(id)).name, await app.scores()]).toEqual(['Eve', [1]]);
  expect(await app.flush()).toMatchObject({
    files: [{ name: pathOf(sampleRun(1)) }],
    cause: 'the disk is full',
  });
  disk.fail(null);
  expect((await app.flush()).files).toEqual([]);
  expect(app.reports).toEqual([
    { type: 'notice', text: expect.stringContaining('Saving failed because the disk is full') },
    { type: 'runSaved', id },
    { type: 'savesCaughtUp' },
  ]);
  expect((await launch(disk).readRun(id)).name).toBe('Eve');
});

test('a save waits neither for a rebuild, which shows its progress, nor for lost copies', async () => {
  const disk = new MemoryDisk();
  for (let number = 1; number <= 200; number++)
    disk.put(pathOf(sampleRun(number)), JSON.stringify(sampleRun(number)));
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 5));
  const app = launch(disk);
  const rebuilt = app.scores();
  expect(await app.saveRun(sampleRun(500))).toEqual({ saved: true, outcome: 'added' });
  expect(app.reports).toEqual([]);
  disk.hold();
  expect((await rebuilt).slice(0, 2)).toEqual([500, 200]);
  clock.mockRestore();
  const done = app.reports.map((report) => report.done);
  expect(done.length).toBeGreaterThan(3);
  expect([done, app.reports.at(-1)]).toEqual([
    done.toSorted((a, b) => a - b),
    { type: 'rebuilding', done: 200, total: 200 },
  ]);

  let isSaved = false;
  void app.saveRun(sampleRun(501)).then(() => (isSaved = true));
  while (!isSaved) await nextTurn().then(() => disk.step());
  expect(disk.list('copies/runs').length).toBeLessThan(20);
  disk.release();
  await app.close();
  expect(disk.list('copies/runs')).toHaveLength(202);
});

test('a launch reads only the runs that have changed since the index was saved', async () => {
  const disk = await diskWithRuns(5);
  disk.put(pathOf(sampleRun(6)), JSON.stringify(sampleRun(6)));
  const read = vi.spyOn(disk, 'read');
  expect(await launch(disk).scores()).toEqual([6, 5, 4, 3, 2, 1]);
  const names = new Set(read.mock.calls.flat().filter((name) => name.includes('runs/')));
  expect([...names]).toEqual([pathOf(sampleRun(6))]);
});
