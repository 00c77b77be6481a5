// Feats and locks against real storage, on a disk in memory.
import { expect, test, vi } from 'vitest';
import { measuresOf } from '#games/goals';
import { MemoryDisk } from '#tests/memory-disk';
import { launch } from '#tests/stored-data';

vi.mock('#games/index', () => ({ GAMES: [] }));

const { count } = measuresOf();
const lamp = { measure: count(1, 'won') };
const twice = { id: 'twice', measure: count(2, 'hit'), opens: { hero: 'zed' } };
const game = {
  id: 'toy',
  goals: {
    feats: [twice],
    lamps: { won: lamp, hard: lamp, mastered: lamp },
    seatOf: ({ seat }) => seat,
  },
};
const ZED = { field: 'hero', value: 'zed' };

async function openPage(disk = new MemoryDisk()) {
  const app = launch(disk);
  vi.resetModules();
  vi.stubGlobal('window', { arcade: app });
  const parts = await Promise.all([
    import('../state/store'),
    import('../state/belongings'),
    import('../state/lineup'),
    import('../state/roster'),
    import('../state/locks'),
    import('./live-feats'),
  ]);
  const page = Object.assign({}, ...parts);
  page.takeOpening(app.opening());
  page.add = (name) => page.addPlayer({ name, picture: { figure: 'cat', colour: 1 } });
  page.reopen = () => app.close().then(() => openPage(disk));
  page.begin = (people, tracks?) => {
    const plan = { marks: [], start: { setup: { players: people } } };
    const feats = new page.LiveFeats({
      game,
      attempt: 'a'.repeat(16),
      plan: () => plan,
      people,
      tracks,
    });
    const hit = (...seats) => {
      for (const seat of seats) feats.hear({ type: 'hit', seat });
      feats.afterTick({ tick: 1 });
    };
    return { plan, hit, earners: () => feats.news.value.map(({ earners }) => earners) };
  };
  page.recordOf = (who) => page.progressOf(who).feats['toy/twice'];
  return page;
}

test('each seat earns for its own player, is told once, and it is saved at once', async () => {
  const page = await openPage();
  const [ada, bo] = [page.add('Ada'), page.add('Bo')];
  const run = page.begin([ada, bo]);
  run.hit(0, 1, 1, 1);
  expect(run.earners()).toEqual([[bo]]);
  const later = await page.reopen();
  expect([ada, bo].map((who) => later.recordOf(who).any.best)).toEqual([1, 2]);
  const again = later.begin([bo]);
  again.hit(0, 0);
  expect(again.earners()).toEqual([]);
});

test('help that begins in mid-run marks what is earned after it', async () => {
  const page = await openPage();
  const run = page.begin([page.current.value]);
  run.hit(0);
  run.plan.marks.push('assisted');
  run.hit(0);
  expect(page.recordOf(page.current.value)).toMatchObject({
    any: { best: 2 },
    unaided: { best: 1 },
  });
});

test('Continue makes good what a crash lost, and counts nothing twice', async () => {
  const page = await openPage();
  const none = { best: 0, found: [], counted: [] };
  const tracks = () => [
    { twice: { ...none, best: 1, counted: [1] }, won: none, hard: none, mastered: none },
  ];
  page.begin([page.current.value], tracks());
  const run = page.begin([page.current.value], tracks());
  expect(page.recordOf(page.current.value).any.best).toBe(1);
  run.hit(0);
  expect(run.earners()).toHaveLength(1);
});

test('a visitor’s feats last for the visit, and one who only joins in has none', async () => {
  const page = await openPage();
  page.switchTo(page.VISITOR);
  const run = page.begin([page.VISITOR, page.PARTNER]);
  run.hit(0, 0, 1, 1);
  expect([run.earners(), page.lockOn(game, ZED)]).toEqual([[[page.VISITOR]], null]);
  expect((await page.reopen()).lockOn(game, ZED)).toBe(twice);
});

test('a pick is open to a player’s partner while they play together, or to all by the switch', async () => {
  const page = await openPage();
  const bo = page.add('Bo');
  page.begin([bo]).hit(0, 0);
  page.takeSeat(1, bo);
  const picks = { mode: 'main', shared: {}, players: [{ hero: 'zed', hat: 'red' }] };
  expect(page.withoutLocked(game, picks, 2)).toEqual(picks);
  expect(page.withoutLocked(game, picks, 1).players).toEqual([{ hat: 'red' }]);
  page.changeSettings({ allPicksOpen: true });
  expect(page.withoutLocked(game, picks, 1)).toEqual(picks);
});
