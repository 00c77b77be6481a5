import { describe, expect, test } from 'vitest';
import { pinnedRun } from '#tests/pinned/corpus';
import { probe } from '#tests/pinned/probes/void-striker';
import { traceOf } from '#tests/pinned/trace';
import { ofType } from '#tests/scenarios/stepping';
import { firing, fly, flyUntil, newGame, strike } from '#tests/scenarios/void-striker';
import { openRun } from '#runs/checking';
import { parseContent, problemsOf } from '#runs/content';
import { voidStriker as game } from '../index';
import { CHOICE } from '../rules/world';
import { ARCADE } from './modes';

const setup = { difficulty: 'normal', players: [{ ship: 'striker', endless: false }] };

test('a new enemy and a new mod are data alone', () => {
  const world = newGame({
    edit(content) {
      content.enemies.push({
        ...content.enemies[0],
        id: 'ox',
        name: 'Ox',
        radius: 30,
        armour: 4,
        points: 777,
      });
      content.sectors[0].waves[0].squads = [{ enemy: 'ox', shape: 'line', size: 1, lane: 0.5 }];
      content.waves.base = content.waves.perWave = 0;
      content.route.startMods = 1;
      const device = { kind: 'storm', everyTicks: 5, reach: 500, jumps: 0, damage: 5 };
      content.mods = [{ ...content.mods[0], id: 'zap', name: 'Zap', boosts: [], device }];
    },
  });
  expect(problemsOf(game, parseContent(game, world.content), setup)).toEqual([]);
  fly(world, 1);
  expect(game.pendingOffer(world, 0).options.map(({ name }) => name)).toEqual(['Zap']);
  const events = flyUntil(world, () => world.kills > 0, { choice: CHOICE.mod });
  expect(ofType(events, 'enemyDestroyed')).toMatchObject([
    { enemy: 'ox', weapon: 'zap', points: 777 },
  ]);
});

test('a hand-made level is one sector: squads and rocks on a timeline, and a boss to win by', () => {
  const world = newGame({
    endless: true,
    edit(content) {
      const squad = { enemy: 'drifter', shape: 'line', size: 2, lane: 0 };
      const squads = [{ ...squad, gapTicks: 50 }, { ...squad, gapTicks: 90, asteroids: 3 }, squad];
      content.sectors = [
        { ...content.sectors[0], waves: [{ ...content.sectors[0].waves[0], squads }] },
      ];
      Object.assign(content.waves, { base: 0, perWave: 0 });
    },
  });
  const sighted = [];
  while (!world.boss)
    if (ofType(fly(world, 1), 'squadSighted').length > 0) sighted.push(world.tick);
  expect(sighted).toEqual([2, 52, 142]);
  fly(world, 151, firing());
  strike(world, world.boss);
  expect(world.wonAt).toBe(world.tick);
});

test.each([
  ['an enemy’s radius', (content) => content.enemies[0].radius++],
  ['a hunter’s rest', (content) => content.hunters.restTicks++],
  ['the order of the drops', (content) => content.pickups.drops.reverse()],
])('a stored run leaves its trace when %s is changed', (_what, change) => {
  const { file, trace } = pinnedRun(1, 'void-striker', 'arcade-normal-shadow-novice');
  const run = openRun(file);
  run.plan.start.content = structuredClone(run.plan.start.content);
  expect(traceOf(run, probe)).toBe(trace);
  change(run.plan.start.content);
  expect(traceOf(run, probe)).not.toBe(trace);
});

describe('nonsense is refused with its cause', () => {
  test.each([
    ['There is no ship called “striker”.', (content) => content.ships.shift()],
    ['There is no difficulty called “normal”.', (content) => content.difficulties.splice(1)],
    ['Outer Reach has no wave 7 to start at.', (content) => (content.route.startWave = 7)],
    [
      'The Hive has its earliest place on the route after its latest.',
      (content) => (content.sectors[5].latest = 1),
    ],
    [
      'Absolute Zero evolves from itself, so it could never be offered.',
      (content) => (content.mods.at(-1).evolves.first = 'zero'),
    ],
    [
      'Gatekeeper would fly off the top of the field. Lower its path.',
      (content) => (content.bosses[0].path.down = 180),
    ],
    [
      '“Boss” names “nobody”, which is not there.',
      (content) => (content.sectors[0].boss = 'nobody'),
    ],
  ])('%s', (text, spoil) => {
    const content = structuredClone(ARCADE);
    spoil(content);
    expect(problemsOf(game, parseContent(game, content), setup)).toEqual([{ text }]);
  });
});
