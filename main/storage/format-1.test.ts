// Version 1 reads `NAME.json` if that is in format 1, and otherwise `NAME.format-1.json`. It passes
// over runs of later formats, ignores fields that it does not know, and looks in no other folder.
import { expect, test } from 'vitest';
import { PROGRESS } from '#formats/progress';
import { SETTINGS } from '#formats/settings';
import { upgradeFields } from '#formats/store-format';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { sampleRun } from '#tests/sample-run';
import { edit, format1Disk, launch, nextTurn, setAside } from '#tests/stored-data';
import { RUN_INDEX } from './run-index';

const released = format1Disk();
const fieldsOf = (name) => ({ ...JSON.parse(released.read(name)), format: undefined });
const SUSPENDED = 'suspended/void-striker.glassrun';
const suspended = JSON.parse(released.read(SUSPENDED));
const variantNames = async (app) =>
  (await app.listCreations('variant')).map(({ body }) => body.name);

function asVersion1Reads(disk, name) {
  const text = disk.read(`${name}.json`);
  return JSON.parse(text).format === 1 ? text : disk.read(`${name}.format-1.json`);
}

async function use(app) {
  const { settings, progress } = app.opening();
  await app.saveSettings({ ...settings, shake: 1 });
  await app.saveProgress({ ...progress, tallies: { ...progress.tallies, here: 5 } });
  await app.saveRun(sampleRun(1));
  await app.saveUnfinished(sampleRun(2, { game: 'void-striker' }), DEFAULT_STARTED);
  await app.close();
}

test.each([SETTINGS, PROGRESS, RUN_INDEX])('$name of format 1 upgrades with no repair', (kind) => {
  const upgraded = upgradeFields(kind, fieldsOf(`${kind.name}.json`), 1);
  expect(kind.schema.safeParse(upgraded).error).toBeUndefined();
});

test('steps run in order from the file’s own format', () => {
  const step =
    (name) =>
    ({ steps }) => ({ steps: [...steps, name] });
  const kind = { format: 4, upgrades: { 1: step('a'), 2: step('b'), 3: step('c') } };
  expect(upgradeFields(kind, { steps: [] }, 2)).toEqual({ steps: ['b', 'c'] });
});

test('the whole folder opens, in silence', async () => {
  const app = launch(format1Disk());
  const { variants, ...progress } = fieldsOf('progress.json');
  expect(app.opening()).toEqual({
    settings: { ...fieldsOf('settings.json'), birthday: null, allPicksOpen: false },
    progress: { ...progress, format1Tallies: progress.tallies, lessonGoals: [], feats: {} },
    roster: { players: [], current: null },
    unfinished: [
      {
        run: expect.objectContaining({ attempt: suspended.id }),
        started: DEFAULT_STARTED,
        saved: true,
      },
    ],
  });
  expect((await app.listCreations('variant')).map(({ body }) => body)).toEqual(variants);
  for (const [key, runs] of Object.entries(fieldsOf('scores.json').boards))
    expect((await app.readBoard(key)).runs).toMatchObject(runs);
  expect([(await app.listRuns(0, null)).total, app.notices()]).toEqual([24, []]);
});

test('at every moment of use, version 1 would find all that it stored, unchanged', async () => {
  const disk = format1Disk();
  const app = launch(disk);
  disk.hold();
  let isOver = false;
  void use(app).then(() => (isOver = true));
  const runs = [...released.files.keys()].filter((name) => name.endsWith('.glassrun'));
  while (!isOver) {
    await nextTurn().then(() => disk.step());
    for (const name of ['settings', 'progress'])
      expect(asVersion1Reads(disk, name)).toBe(released.read(`${name}.json`));
    expect(runs.filter((name) => disk.read(name) !== released.read(name))).toEqual([]);
  }
  expect(JSON.parse(disk.read('progress.json'))).toMatchObject({ format: 2, tallies: { here: 5 } });
  expect([disk.read('progress.json').includes('variants'), setAside(disk)]).toEqual([false, []]);
});

test('what version 1 adds afterwards is here too, and what was deleted here stays deleted', async () => {
  const disk = format1Disk();
  const first = launch(disk);
  await use(first);
  await first.deleteCreation('variant', (await first.listCreations('variant'))[0].id);

  edit(disk, 'progress.format-1.json', (progress) => {
    progress.tallies = { 'void-striker/kills': 40, here: 2 };
    progress.variants.push({ ...progress.variants[0], name: 'Later' });
  });
  const [path] = released.list('runs').map((name) => `runs/${name}`);
  for (const name of [path, `copies/${path}`]) edit(disk, name, (run) => (run.name = 'There'));
  disk.put(
    'suspended/zombies.glassrun',
    released.read(`runs/${released.list('runs')[2]}`).replace(/"id":"..../, '"id":"0000'),
  );

  const app = launch(disk);
  expect(app.opening().progress.tallies).toEqual({ 'void-striker/kills': 40, here: 7 });
  expect([await variantNames(app), app.opening().unfinished.length]).toEqual([['Later'], 3]);
  expect((await app.readBoard(JSON.parse(disk.read(path)).board)).runs[0].name).toBe('There');
  expect(app.notices()).toEqual([]);
  await app.saveProgress({ ...app.opening().progress, lastGame: 'zombies' });
  expect(launch(disk).opening().progress.tallies.here).toBe(7);
});

test('a suspended run stays until its continuation is on disk', async () => {
  const disk = format1Disk();
  const app = launch(disk);
  expect((await app.readUnfinished(suspended.id)).run).toEqual(suspended);
  const result = { ...sampleRun(1).result, ticks: suspended.result.ticks + 1 };
  const continued = sampleRun(1, { game: suspended.game, attempt: suspended.id, result });
  disk.fail();
  await app.saveUnfinished(continued, DEFAULT_STARTED);
  expect(disk.list('suspended')).toHaveLength(1);
  disk.fail(null);
  await app.close();
  expect(disk.list('suspended')).toEqual([]);
  expect(
    launch(disk)
      .opening()
      .unfinished.map(({ run }) => run.id),
  ).toEqual([continued.id]);
});

test('only looking, on a disk that takes no writes, leaves nothing to ask about', async () => {
  const disk = format1Disk();
  disk.fail();
  const app = launch(disk);
  await app.saveProgress(app.opening().progress);
  expect([(await app.close()).files, app.notices(), await variantNames(app)]).toEqual([
    [],
    [],
    ['Kept'],
  ]);
});
