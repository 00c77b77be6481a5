import { describe, expect, test } from 'vitest';
import { openRun } from '#runs/checking';
import { narrowed, parseContent, problemsOf } from '#runs/content';
import { pinnedRun } from '#tests/pinned/corpus';
import { probe } from '#tests/pinned/probes/zombies';
import { traceOf } from '#tests/pinned/trace';
import { ofType } from '#tests/scenarios/stepping';
import { fireAt, hold, newGame, play, withRecord } from '#tests/scenarios/zombies';
import { zombies } from '../index';
import { HORDE } from './horde';
import { SURVIVAL } from './survival';

const SETUP = {
  map: 'cemetery',
  difficulty: 'normal',
  players: [{ survivor: 'jo', endless: false }],
};

function withTile(tiles, column, row, mark) {
  return tiles.with(row, tiles[row].slice(0, column) + mark + tiles[row].slice(column + 1));
}

test('a new zombie and a new card are data alone', () => {
  const strike = {
    look: 'shell',
    radius: 60,
    warningTicks: 30,
    lingerTicks: 0,
    damage: 1,
    smashes: true,
  };
  const sapper = {
    ...SURVIVAL.zombies[0],
    id: 'sapper',
    name: 'Sapper',
    skin: '#cc6644',
    health: 9,
    bursts: { strike },
  };
  const tricks = [
    { when: 'shot', every: 1, does: { kind: 'arc', jumps: 1, range: 300, damage: 9 } },
  ];
  const coil = {
    id: 'coil',
    name: 'Coil',
    blurb: '',
    rarity: 'rare',
    look: { motifs: ['bolt'], colour: '#ffffff' },
    tricks,
  };
  const waves = { ...SURVIVAL.waves, list: [{ size: 1, leader: 'sapper' }] };
  const content = parseContent(zombies, {
    ...SURVIVAL,
    zombies: [...SURVIVAL.zombies, sapper],
    cards: [...SURVIVAL.cards, coil],
    waves,
  });
  expect(problemsOf(zombies, content, SETUP)).toEqual([]);
  const world = hold(newGame({ content }), 'coil');
  const events = play(world, 700, fireAt(world, { x: 660, y: 700 }));
  expect(ofType(events, 'zombieKilled')[0]).toMatchObject({ kind: 'sapper', cause: 'coil' });
  expect(ofType(events, 'strikeLanded')[0].look).toBe('shell');
});

test.each([
  ['nothing', () => {}, true],
  ['a gate', ({ maps: [map] }) => (map.tiles = withTile(map.tiles, 0, 6, 'E')), false],
  ['a tile', ({ maps: [map] }) => (map.tiles = withTile(map.tiles, 16, 12, '#')), false],
  ['a number', ({ crowd }) => (crowd.paceSpread += 0.01), false],
])(
  'with %s changed in its content, whether a pinned run keeps to its trace',
  (_what, change, keeps) => {
    const { file, trace } = pinnedRun(1, 'zombies', 'horde-monkey');
    const run = openRun(file);
    run.plan.start.content = structuredClone(run.plan.start.content);
    change(run.plan.start.content);
    expect(traceOf(run, probe) === trace).toBe(keeps);
  },
);

test('another map, with an event of its own, and another survivor change no run', () => {
  const grown = {
    ...SURVIVAL,
    maps: [{ ...SURVIVAL.maps[0], id: 'pier', event: 'tide' }, ...SURVIVAL.maps],
    events: [{ ...SURVIVAL.events.at(-1), id: 'tide' }, ...SURVIVAL.events],
    survivors: [{ ...SURVIVAL.survivors[1], id: 'sam' }, ...SURVIVAL.survivors],
  };
  expect(narrowed(zombies, grown, SETUP)).toEqual(narrowed(zombies, SURVIVAL, SETUP));
});

test('a card that Horde counts differently says so', () => {
  for (const [place, card] of HORDE.cards.entries()) {
    const [before, after] = [SURVIVAL.cards[place], card].map(({ tricks }) => tricks?.[0].every);
    expect(card.blurb === SURVIVAL.cards[place].blurb).toBe(before === after);
  }
});

describe('nonsense is refused with its cause', () => {
  const { tiles } = SURVIVAL.maps[0];
  const replaced = (from, to) => tiles.map((row) => row.replaceAll(from, to));
  const firstProblem = (content, setup = SETUP) => problemsOf(zombies, content, setup)[0];

  test.each([
    ['needs a start', { tiles: replaced('P', '.') }],
    ['more than one start', { tiles: withTile(tiles, 20, 16, 'P') }, { x: 820, y: 660 }],
    ['needs a gate', { tiles: replaced('E', '#') }],
    ['sealed off', { tiles: withTile(withTile(tiles, 9, 1, '#'), 10, 1, '#') }, { x: 380, y: 20 }],
    ['on the edge', { tiles: withTile(tiles, 12, 7, 'E') }, { x: 500, y: 300 }],
    [
      'too near to every gate',
      {
        tiles: withTile(
          replaced('E', '#')
            .map((row) => row.replace('P', '.'))
            .with(17, tiles[17].replace('EE', '##')),
          21,
          15,
          'P',
        ),
      },
      { x: 860, y: 620 },
    ],
    ['a place for supplies', { tiles: replaced('+', '.') }],
    ['cannot be reached', { tiles: withTile(tiles, 15, 3, '+') }, { x: 620, y: 140 }],
    [
      'barrels at most',
      { tiles: tiles.with(1, tiles[1].replaceAll('.', 'B')) },
      { x: 1100, y: 60 },
    ],
    ['cross the whole map', { hazard: SURVIVAL.maps[2].hazard }, { x: 940, y: 220 }],
  ])('a map that %s', (words, changes, at = undefined) => {
    const problem = firstProblem(withRecord(SURVIVAL, 'maps', 'cemetery', changes));
    expect([problem.text, problem.at]).toEqual([expect.stringContaining(words), at]);
  });

  test('a pick that is not there', () => {
    expect(firstProblem(SURVIVAL, { ...SETUP, map: 'moon' }).text).toContain(
      'no map called “moon”',
    );
    expect(firstProblem(SURVIVAL, { ...SETUP, players: [{ survivor: 'sam' }] }).text).toContain(
      'no survivor',
    );
  });

  test('a zombie that falls apart for ever', () => {
    const content = withRecord(SURVIVAL, 'zombies', 'crawler', {
      splits: { zombie: 'huddle', count: 1 },
    });
    expect(firstProblem(content).text).toContain('for ever');
  });
});
