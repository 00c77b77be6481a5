import fc from 'fast-check';
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { bringsAnything } from '#formats/backup';
import { MAX_BACKUP_BYTES, MAX_BACKUP_FILES, MAX_UNFINISHED_RUNS } from '#formats/limits';
import { ONLY_PLAYER, rosterSchema } from '#formats/players';
import { DEFAULT_PROGRESS } from '#formats/progress';
import { DEFAULT_SETTINGS } from '#formats/settings';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { MemoryDisk } from '#tests/memory-disk';
import { sampleCup, sampleTable } from '#tests/sample-cups';
import { idOf, sampleRoster } from '#tests/sample-roster';
import { sampleRun } from '#tests/sample-run';
import { FORMAT_1, format1Disk, launch } from '#tests/stored-data';
import { writeBackup } from './backup-file';
import { mergePeople } from './merge-people';
import { Merging } from './merging';
import { isArcade } from './other-arcade';

const folder = mkdtempSync(join(tmpdir(), 'glass-backup-'));
const BACKUP = join(folder, 'family.glassbackup');
afterAll(() => rmSync(folder, { recursive: true }));

const backupOf = (app) => writeBackup(app, BACKUP).then(() => BACKUP);
const seatOf = (name, id = idOf(name)) => ({ name, seats: [{ player: id, name }] });
const made = (id, body) => ({ kind: 'level', id: idOf(id), date: sampleRun(1).date, body });

function offer(app, source) {
  const merging = new Merging(app, () => undefined);
  merging.receive(source);
  return merging;
}

/** Merges, and then checks that a later launch finds nothing more to bring and writes nothing. */
async function bringIn(disk, source) {
  const first = launch(disk);
  const merging = offer(first, source);
  const preview = await merging.preview();
  expect(await merging.merge()).toEqual({ saved: true });
  await first.close();
  const app = launch(disk);
  await app.close();
  const before = new Map(disk.files);
  const again = offer(app, source);
  expect(bringsAnything(await again.preview())).toBe(false);
  await again.merge();
  await app.close();
  expect([disk.files, app.notices()]).toEqual([before, []]);
  return { app, preview };
}

async function arcadeWith(fill, disk = new MemoryDisk()) {
  const app = launch(disk);
  await fill(app);
  await app.close();
  return { disk, app };
}

async function everythingIn(app) {
  const { settings, progress, roster, unfinished } = app.opening();
  const ids = (await app.runs.summaries()).map(({ id }) => id).sort();
  return {
    settings: { ...settings, fullscreen: null },
    progress: { ...progress, format1Tallies: null },
    roster,
    unfinished,
    runs: ids.map((id) => app.runs.read(id)),
    variants: await app.listCreations('variant'),
  };
}

test('a new arcade becomes all that a format 1 folder or its backup holds', async () => {
  const original = launch(format1Disk());
  for (const source of [FORMAT_1, await backupOf(original)]) {
    expect(await isArcade(source)).toBe(true);
    const { app, preview } = await bringIn(new MemoryDisk(), source);
    expect(preview).toMatchObject({
      runs: 24,
      unfinished: 1,
      creations: { variant: 1 },
      leftOut: [],
    });
    expect(await everythingIn(app)).toEqual(await everythingIn(original));
  }
  expect(await isArcade(join(FORMAT_1, 'runs'))).toBe(false);
});

test('two families join: one name is one person, and nothing is lost on either side', async () => {
  const ours = await arcadeWith(async (app) => {
    await app.savePlayers(sampleRoster('Ada', 'Bo'));
    await app.saveSettings({ ...DEFAULT_SETTINGS, shake: 0.1 });
    await app.saveProgress({ ...DEFAULT_PROGRESS, tallies: { a: 5, b: 1 }, lessonGoals: ['x'] });
    await app.saveRun(sampleRun(1, seatOf('Ada')));
    await app.saveRun(sampleRun(2, { origin: 'guest' }));
    await app.saveCreation(made('one', { size: 1 }));
  });
  const theirs = await arcadeWith(async (app) => {
    const roster = sampleRoster('Cy', 'ADA');
    roster.players[1].own.progress = { ...DEFAULT_PROGRESS, tallies: { b: 4 }, lessonGoals: ['y'] };
    await app.savePlayers(roster);
    await app.saveSettings({ ...DEFAULT_SETTINGS, shake: 1, gameSpeed: 0.5 });
    await app.saveRun(sampleRun(2, seatOf('Cy')));
    await app.saveRun(sampleRun(3, seatOf('ADA')));
    await app.saveRun(sampleRun(4, { name: 'Player', seats: [] }));
    await app.saveRun(sampleRun(5, { origin: 'guest' }));
    await app.saveCreation(made('one', { size: 2 }));
    await app.saveCreation(made('two', { size: 1 }));
  });
  const { app, preview } = await bringIn(ours.disk, await backupOf(theirs.app));
  expect(preview).toMatchObject({ runs: 3, reclaimedRuns: 1, creations: { level: 1 } });
  expect(app.opening()).toMatchObject({
    settings: { shake: 0.1, gameSpeed: 1 },
    progress: { tallies: { a: 5, b: 4 }, lessonGoals: ['x', 'y'] },
    roster: {
      players: [
        { name: 'Ada' },
        { name: 'Bo' },
        { name: 'Cy', own: { preferences: { gameSpeed: 0.5 } } },
      ],
    },
  });
  expect(await app.scores({ player: idOf('Ada') })).toEqual([3, 1]);
  expect(await app.scores({ player: idOf('Cy') })).toEqual([4, 2]);
  expect(await app.scores({ origin: 'guest' })).toEqual([5]);
  expect((await app.listCreations('level')).map(({ body }) => body.size).sort()).toEqual([1, 2]);
});

test('whoever the two arcades hold, names stay apart and a second merge changes nothing', () => {
  const names = fc.shuffledSubarray(['Ada', 'Bo', 'Cy', 'Player']);
  const ids = fc.shuffledSubarray([...'abcdef'], { minLength: 4 });
  const side = fc
    .tuple(names, ids, names, fc.nat(2), fc.boolean())
    .map(([listed, ids, typed, kills, keepsFirst]) => {
      const all = listed.length > 0 ? sampleRoster(...listed).players : [];
      const players = all
        .map((each, at) => ({ ...each, id: idOf(ids[at]) }))
        .slice(keepsFirst || all.length < 2 ? 0 : 1);
      const progress = { ...DEFAULT_PROGRESS, names: typed, tallies: kills > 0 ? { kills } : {} };
      return { settings: DEFAULT_SETTINGS, progress, roster: { players, current: null }, runs: [] };
    });
  fc.assert(
    fc.property(side, side, (ours, theirs) => {
      const { stores } = mergePeople(ours, theirs);
      const { players } = rosterSchema.parse(stores.roster);
      for (const field of ['id', 'name'])
        expect(new Set(players.map((each) => each[field])).size).toBe(players.length);
      expect(players.filter(({ own }) => own === null).length).toBeLessThan(2);
      expect(mergePeople({ ...stores, runs: [] }, theirs)).toMatchObject({ stores, changed: [] });
    }),
    { numRuns: 300 },
  );
});

test('a format 1 player who was brought in and then renamed is not brought in again', async () => {
  const { disk } = await arcadeWith((app) => app.savePlayers(sampleRoster('Yan', 'Zoe')));
  const { roster } = (await bringIn(disk, FORMAT_1)).app.opening();
  const [yan, zoe, added] = roster.players;
  const renamed = { ...added, name: 'Gran', formerNames: [added.name, ...added.formerNames] };
  await arcadeWith((app) => app.savePlayers({ ...roster, players: [yan, zoe, renamed] }), disk);
  expect(bringsAnything(await offer(launch(disk), FORMAT_1).preview())).toBe(false);
});

test('a new arcade restores each player as they were, though the first was deleted', async () => {
  const roster = sampleRoster('Gone', 'Bo', 'Player');
  roster.players.shift();
  roster.current = idOf('Bo');
  const theirs = await arcadeWith(async (app) => {
    await app.savePlayers(roster);
    await app.saveSettings({ ...DEFAULT_SETTINGS, gameSpeed: 0.5 });
  });
  const { app } = await bringIn(new MemoryDisk(), await backupOf(theirs.app));
  expect(app.opening().roster).toEqual(roster);
});

test('a player’s earlier runs and exercises follow them to their namesake', async () => {
  const exercise = { ...made('one', { use: 'exercise', subject: 'a/b/only' }), kind: 'code' };
  const ours = await arcadeWith((app) => app.savePlayers(sampleRoster('Ada', 'Bo')));
  const theirs = await arcadeWith(async (app) => {
    await app.saveProgress({ ...DEFAULT_PROGRESS, names: ['Bo'] });
    await app.saveRun(sampleRun(1, { name: 'Player', seats: [] }));
    await app.saveCreation(exercise);
  });
  const { app, preview } = await bringIn(ours.disk, await backupOf(theirs.app));
  expect(preview.namesakes).toEqual(['Bo']);
  expect(await app.scores({ player: idOf('Bo') })).toEqual([1]);
  expect(await app.listCreations('code')).toMatchObject([
    { body: { subject: `a/b/${idOf('Bo')}` } },
  ]);
});

test('another arcade’s game does not run unasked, and does not multiply on the way back', async () => {
  const game = { ...made('one', { use: 'game', mayRun: true }), kind: 'code' };
  const theirs = await arcadeWith((app) => app.saveCreation(game));
  const joined = await bringIn(new MemoryDisk(), await backupOf(theirs.app));
  expect(await joined.app.listCreations('code')).toMatchObject([{ body: { mayRun: false } }]);
  const returned = await bringIn(theirs.disk, await backupOf(joined.app));
  expect(await returned.app.listCreations('code')).toMatchObject([{ body: { mayRun: true } }]);
});

test('a cup that both arcades have becomes one table, with every spent try', async () => {
  const { game, mode, revision, edition, seed, setup, date } = sampleRun(1);
  const round = { game, mode, revision, edition, seed, setup, content: '', seconds: 60, tries: 3 };
  const holding = (triesBy) => {
    const entrants = Object.entries(triesBy).map(([name, tries]) => ({
      ...{ id: idOf(name), name, date, picture: { figure: 'robot', colour: 0 } },
      is: { kind: 'player', player: idOf(name) },
      entries: [{ tries, best: null, hasPassed: false, pending: null }],
    }));
    const table = { cup: { id: idOf('cup'), name: 'Cup', rounds: [round] }, entrants, refused: [] };
    return arcadeWith((app) => app.saveCreation({ ...made('cup', table), kind: 'cup' }));
  };
  const [ours, theirs] = [
    await holding({ Ada: 2, Bo: 0 }),
    await holding({ Ada: 1, Bo: 3, Cy: 1 }),
  ];
  const { app } = await bringIn(ours.disk, await backupOf(theirs.app));
  const tables = (await app.listCreations('cup')).map(({ body }) =>
    body.entrants.map(({ name, entries }) => name + entries[0].tries),
  );
  expect(tables).toEqual([['Ada2', 'Bo3', 'Cy1']]);
});

test('a cup’s row stays its player’s, though they were the only one in their arcade', async () => {
  const table = sampleTable(sampleCup(), 'Cy');
  table.entrants[0].is = { kind: 'player', player: ONLY_PLAYER };
  const ours = await arcadeWith(async (app) => {
    await app.savePlayers(sampleRoster('Ada', 'Bo'));
    await app.saveProgress({ ...DEFAULT_PROGRESS, names: ['Ada'] });
  });
  const theirs = await arcadeWith(async (app) => {
    await app.saveProgress({ ...DEFAULT_PROGRESS, names: ['Cy'] });
    await app.saveCreation({ ...made('cup', table), kind: 'cup' });
  });
  const { app } = await bringIn(ours.disk, await backupOf(theirs.app));
  const cy = app.opening().roster.players.find(({ name }) => name === 'Cy');
  const [{ body }] = await app.listCreations('cup');
  expect(body.entrants[0].is.player).toBe(cy.id);
});

test.each(['variant', 'level'])(
  'two %ss of one name are told apart, and do not multiply',
  async (kind) => {
    const holding = (id, size) =>
      arcadeWith((app) =>
        app.saveCreation({ ...made(id, { game: 'g', name: 'Fast', size }), kind }),
      );
    const namesIn = async ({ app }) =>
      Object.fromEntries((await app.listCreations(kind)).map(({ body }) => [body.name, body.size]));
    for (const id of ['one', 'two']) {
      const [ours, theirs] = [await holding('one', 1), await holding(id, 2)];
      const joined = await bringIn(ours.disk, await backupOf(theirs.app));
      expect(await namesIn(joined)).toEqual({ Fast: 1, 'Fast 2': 2 });
      const returned = await bringIn(theirs.disk, await backupOf(joined.app));
      expect(await namesIn(returned)).toEqual({ Fast: 2, 'Fast 2': 1 });
    }
  },
);

test('of a game that both have, the further stays, and one that went another way is kept', async () => {
  const game = (attempt, id, ...scores) =>
    sampleRun(id, {
      attempt: idOf(attempt),
      checkpoints: scores.map((score) => [score, 0]),
      result: { ...sampleRun(id).result, over: false, ticks: scores.length * 600 },
    });
  const holding = (...games) =>
    arcadeWith((app) => Promise.all(games.map((run) => app.saveUnfinished(run, DEFAULT_STARTED))));
  const ours = await holding(game('behind', 1, 1), game('ahead', 2, 1, 2), game('parted', 3, 7));
  const spare = Array.from({ length: MAX_UNFINISHED_RUNS - 3 }, (_, at) =>
    game(`s${at}`, 20 + at, 1),
  );
  await Promise.all(spare.map((run) => ours.app.saveUnfinished(run, DEFAULT_STARTED)));
  const theirs = await holding(
    game('behind', 4, 1, 2),
    game('ahead', 5, 1),
    game('parted', 6, 8, 9),
    game('extra', 7, 1),
  );
  const { app } = await bringIn(ours.disk, await backupOf(theirs.app));
  const open = app.opening().unfinished.map(({ run }) => run.result.score);
  expect(open.sort((a, b) => a - b)).toEqual([2, 4, 6, 20, 21, 22, 23, 24]);
  expect(await app.scores()).toEqual([7, 3]);
});

test('a merge that a full disk stops says so, and doing it again finishes it', async () => {
  const disk = new MemoryDisk();
  disk.fail(/^runs/);
  expect(await offer(launch(disk), FORMAT_1).merge()).toEqual({ saved: false });
  disk.fail(null);
  expect((await (await bringIn(disk, FORMAT_1)).app.listRuns(0, null)).total).toBe(24);
});

test('a bad backup is refused with its cause', async () => {
  const app = launch(new MemoryDisk());
  const good = readFileSync(await backupOf(launch(format1Disk())));
  const heading = 'Glass Arcade backup, format 2\n';
  const refusalOf = async (bytes, size?) => {
    writeFileSync(BACKUP, bytes);
    if (size) truncateSync(BACKUP, size);
    return (await offer(app, BACKUP).preview()).refusal;
  };
  expect(await refusalOf('')).toMatch(/empty/);
  expect(await refusalOf('{"format":2}')).toMatch(/not a Glass Arcade backup/);
  expect(await refusalOf(gzipSync('other things\n'))).toMatch(/not a Glass Arcade backup/);
  expect(await refusalOf(good.subarray(0, -100))).toMatch(/cut short/);
  expect(await refusalOf(good.with(-6, good.at(-6) ^ 1))).toMatch(/damaged/);
  expect(await refusalOf(gzipSync(heading.replace('2', '3')))).toMatch(/newer/);
  expect(await refusalOf(gzipSync(`${heading}settings.json\t{"format":9}\n`))).toMatch(/newer/);
  expect(await refusalOf(gzipSync(heading + 'a\t\n'.repeat(MAX_BACKUP_FILES + 1)))).toMatch(
    /at most/,
  );
  expect(await refusalOf(good, MAX_BACKUP_BYTES + 1)).toMatch(/at most 500 MB/);
});

test('what cannot be read is named, and the rest comes', async () => {
  const lines = [
    'Glass Arcade backup, format 2',
    'progress.json\t{',
    'runs/bad.glassrun\t?',
    `runs/by hand.glassrun\t${JSON.stringify(sampleRun(1))}`,
  ];
  writeFileSync(BACKUP, gzipSync(`${lines.join('\n')}\n`));
  const { app, preview } = await bringIn(new MemoryDisk(), BACKUP);
  expect(preview.leftOut).toEqual([
    expect.stringContaining('progress.json'),
    expect.stringMatching(/^1 of its run files/),
  ]);
  expect(await app.scores()).toEqual([1]);
});
