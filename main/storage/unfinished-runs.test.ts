import { expect, test } from 'vitest';
import { MAX_UNFINISHED_RUNS } from '#formats/limits';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { MemoryDisk } from '#tests/memory-disk';
import { sampleRun } from '#tests/sample-run';
import { launch, nextTurn } from '#tests/stored-data';

/** Game number `game`, as it stood at a tick. */
function at(game, ticks, changes = {}) {
  const { attempt, result } = sampleRun(game);
  return sampleRun(game * 1000 + ticks, {
    attempt,
    result: { ...result, ticks, over: false },
    ...changes,
  });
}
const offered = (app) =>
  app.opening().unfinished.map(({ run }) => [run.result.score, run.result.ticks]);

test('a game keeps several, each with how it was started', async () => {
  const disk = new MemoryDisk();
  const started = { keepsSeed: true, ghost: 'best', devices: ['pad'], fromTick: 5 };
  const first = launch(disk);
  await first.saveUnfinished(at(1, 10), DEFAULT_STARTED);
  await first.saveUnfinished(at(1, 20), started);
  await first.saveUnfinished(at(2, 10), DEFAULT_STARTED);
  const app = launch(disk);
  expect(offered(app)).toEqual([
    [2, 10],
    [1, 20],
  ]);
  expect(await app.readUnfinished(at(1, 0).attempt)).toEqual({ run: at(1, 20), started });
  await app.dropUnfinished(at(1, 0).attempt);
  expect(offered(launch(disk))).toEqual([[2, 10]]);
});

test('a run that ends on a full disk keeps its unfinished state until it lands', async () => {
  const disk = new MemoryDisk();
  const app = launch(disk);
  await app.saveUnfinished(at(1, 10), DEFAULT_STARTED);
  disk.fail();
  expect(await app.saveUnfinished(at(1, 20), DEFAULT_STARTED)).toEqual({ saved: false });
  expect(app.opening().unfinished[0].saved).toBe(false);
  await app.saveRun(at(1, 30));
  expect([offered(app), disk.list('unfinished').length]).toEqual([[], 1]);
  expect((await app.flush()).files.map(({ name }) => name.split('/')[0])).toEqual(['runs']);
  disk.fail(null);
  await app.flush();
  expect([disk.list('unfinished'), disk.list('copies/unfinished')]).toEqual([[], []]);
  const next = launch(disk);
  expect([offered(next), await next.scores()]).toEqual([[], [1]]);
});

test.each([0, 1, 2, 3, 4])(
  'a kill after %i changes of ending leaves the game once',
  async (steps) => {
    const disk = new MemoryDisk();
    const first = launch(disk);
    await first.saveUnfinished(at(1, 10), DEFAULT_STARTED);
    disk.hold();
    void first.saveRun(at(1, 30));
    for (let step = 0; step < steps; step++) await nextTurn().then(() => disk.step());
    await nextTurn();
    const app = launch(disk);
    expect([offered(app), await app.scores()]).toEqual(steps === 0 ? [[[1, 10]], []] : [[], [1]]);
    await app.close();
    expect(disk.list('unfinished').length + disk.list('runs').length).toBe(1);
  },
);

test('a finished run that is not the newest still ends its attempt at the next launch', async () => {
  const disk = new MemoryDisk();
  const first = launch(disk);
  await first.saveUnfinished(at(1, 10), DEFAULT_STARTED);
  const left = [...disk.files];
  await first.saveRun(at(1, 30));
  await first.saveRun(at(2, 30));
  await first.close();
  for (const [name, { text }] of left) disk.put(name, text);
  expect(await launch(disk).readUnfinished(at(1, 0).attempt)).toBeNull();
});

test('neither a late autosave nor deleting the run brings a finished game back', async () => {
  const disk = new MemoryDisk();
  const app = launch(disk);
  await app.saveUnfinished(at(1, 10), DEFAULT_STARTED);
  disk.fail(/^runs/);
  await app.saveRun(at(1, 30));
  expect(await app.saveUnfinished(at(1, 20), DEFAULT_STARTED)).toEqual({ saved: false });
  await app.deleteRun(at(1, 30).id);
  await app.close();
  expect([offered(app), offered(launch(disk))]).toEqual([[], []]);
});

test('importing a copy of a game that is going on does not end it, but ending it does', async () => {
  const app = launch(new MemoryDisk());
  await app.saveUnfinished(at(1, 10), DEFAULT_STARTED);
  await app.saveRun(at(1, 10, { origin: 'guest' }));
  expect(offered(app)).toEqual([[1, 10]]);
  await app.saveRun(at(1, 10));
  expect(offered(app)).toEqual([]);
});

test('past the limit a player’s oldest moves to History, and waits if it cannot', async () => {
  const disk = new MemoryDisk();
  const first = launch(disk);
  const seats = [{ player: 'b'.repeat(16), name: 'Bo' }];
  await first.saveUnfinished(at(50, 10, { seats }), DEFAULT_STARTED);
  disk.fail(/^runs/);
  for (let game = 1; game <= MAX_UNFINISHED_RUNS + 1; game++)
    await first.saveUnfinished(at(game, 10), DEFAULT_STARTED);
  expect([offered(first).length, await first.scores()]).toEqual([MAX_UNFINISHED_RUNS + 1, [1]]);

  const app = launch(disk);
  expect(offered(app)).toContainEqual([1, 10]);
  disk.fail(null);
  await app.saveUnfinished(at(2, 20), DEFAULT_STARTED);
  await app.close();
  expect(app.notices()).toEqual([expect.stringContaining('History')]);
  const last = launch(disk);
  expect([offered(last).length, await last.scores()]).toEqual([MAX_UNFINISHED_RUNS + 1, [1]]);
});
