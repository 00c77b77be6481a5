// The page's state against real storage, on a disk in memory.
import { expect, test, vi } from 'vitest';
import { summarise } from '#formats/run';
import { NO_ASSISTS } from '#formats/settings';
import { MemoryDisk } from '#tests/memory-disk';
import { sampleRun } from '#tests/sample-run';
import { edit, format1Disk, launch } from '#tests/stored-data';

vi.mock('#games/index', () => ({ GAMES: [] }));

const picture = { figure: 'cat', colour: 1 };
const AUTO_FIRE = { ...NO_ASSISTS, autoFire: true };
const planFor = (seats) => ({ start: { setup: { players: Array(seats).fill({}) } } });

async function openPage(disk = new MemoryDisk()) {
  const app = launch(disk);
  vi.resetModules();
  vi.stubGlobal('window', { arcade: app });
  const parts = await Promise.all([
    import('./store'),
    import('./belongings'),
    import('./lineup'),
    import('./people'),
    import('./roster'),
    import('./unlocks'),
  ]);
  const page = Object.assign({ app, disk }, ...parts);
  page.takeOpening(app.opening());
  page.add = (name) => page.addPlayer({ name, picture });
  page.reopen = () => app.close().then(() => openPage(disk));
  return page;
}

test('an arcade whose Players was only looked at keeps no list', async () => {
  const page = await openPage();
  page.rememberName('Ada');
  page.switchTo(page.everyone.value[0].id);
  expect(page.peopleFor(planFor(2))).toEqual({ name: 'Ada', seats: [] });
  expect((await page.reopen()).players.value).toEqual([]);
});

test('format 1’s settings and progress are the first player’s alone', async () => {
  const page = await openPage(format1Disk());
  const bo = page.add('Bo');
  const [first] = page.players.value;
  const summaryOf = (who) => [page.preferencesFor(who).gameSpeed, page.progressOf(who).tallies];
  expect([first.name, ...summaryOf(first.id)]).toEqual(['Zoë', 0.8, { 'void-striker/kills': 17 }]);
  expect(summaryOf(bo)).toEqual([1, {}]);
  expect(page.endlessLives(2)).toEqual([false, true]);
  page.takeSeat(1, bo);
  expect([page.endlessLives(2), page.gameSpeedFor(2)]).toEqual([[false, false], 0.8]);
});

test('assists and progress stay with their player, and a visitor’s end with the visit', async () => {
  let page = await openPage();
  const bo = page.add('Bo');
  const first = page.current.value;
  for (const who of [bo, page.VISITOR]) {
    page.switchTo(who);
    page.changePreferences({ assists: AUTO_FIRE });
    page.addTally('game', 'kills', 3);
    page.saveTallies();
  }
  const summaryOf = (who) => [page.preferencesFor(who).assists, page.progressOf(who).tallies];
  expect(summaryOf(page.VISITOR)).toEqual([AUTO_FIRE, { 'game/kills': 3 }]);
  page = await page.reopen();
  expect([page.current.value, ...summaryOf(bo)]).toEqual([bo, AUTO_FIRE, { 'game/kills': 3 }]);
  for (const who of [first, page.VISITOR]) expect(summaryOf(who)).toEqual([NO_ASSISTS, {}]);
});

test('a run for two is both players’, and nobody sits twice', async () => {
  const page = await openPage();
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map(page.add);
  page.switchTo(ada);
  page.takeSeat(1, bo);
  const people = page.peopleFor(planFor(2));
  expect(people.name).toBe('Ada & Bo');
  page.takeSeat(1, ada);
  expect(page.lineup.value).toEqual([bo, ada]);
  page.resetLineup();
  expect(page.lineup.value).toEqual([ada, bo]);

  const run = summarise(sampleRun(1, people));
  const isOffered = (who) => (page.switchTo(who), page.isOwnUnfinished(run));
  expect([ada, bo, page.VISITOR, cy].map(isOffered)).toEqual([true, true, false, false]);
  page.seatOwnersOf(run);
  expect(page.lineup.value).toEqual([ada, bo]);
  page.changePlayer(bo, { name: 'Bob', picture });
  page.deletePlayer(ada);
  expect(page.shownName(run)).toBe('Ada & Bob');
});

test('earlier runs go by their names, and a renamed run changes hands', async () => {
  const page = await openPage();
  page.rememberName('Ada');
  for (const [place, name] of ['Ada', 'bo', 'Gran'].entries())
    await page.app.saveRun(sampleRun(place + 1, { name, seats: [] }));
  const bo = page.add('Bo');
  const ada = page.current.value;
  await page.app.saveRun(sampleRun(4, page.peopleFor(planFor(1))));
  const scoresOf = (who) => (page.switchTo(who), page.app.scores(page.ownRuns()));
  expect([await scoresOf(ada), await scoresOf(page.VISITOR)]).toEqual([[4, 3, 1], []]);
  expect(await page.app.scores({ bestOfEach: true })).toEqual([4, 3, 2]);
  page.changePlayer(bo, { name: 'Robert', picture });
  await page.app.renameRun(sampleRun(4).id, 'robert');
  expect(await scoresOf(bo)).toEqual([4, 2]);
});

test('a bad value costs a player that value alone', async () => {
  let page = await openPage();
  const bo = page.add('Bo');
  page.switchTo(bo);
  page.changePreferences({ assists: AUTO_FIRE });
  page.changeProgress({ tallies: { kills: 3 }, lessonGoals: ['met'] });
  await page.app.close();
  const before = page.players.value;
  for (const name of ['players.json', 'copies/players.json']) {
    edit(page.disk, name, ({ players: [first, { own }] }) => {
      first.picture.colour = -1;
      own.preferences.gameSpeed = 9;
      own.progress.lessonGoals.push(7);
    });
  }
  page = await page.reopen();
  expect(page.players.value).toEqual(before);
});

test('a name must be there, and be nobody else’s', async () => {
  const page = await openPage();
  const zoe = page.add('Zoë');
  const isRefused = (name) => page.objectionTo(name) !== null;
  expect([' ', 'ZOE\u0308 ', 'visitor', 'Zoe'].map(isRefused)).toEqual([true, true, true, false]);
  expect(page.objectionTo('zoë', zoe)).toBeNull();
});
