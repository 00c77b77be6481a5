import { describe, expect, test } from 'vitest';
import { idleInput } from '#engine/input';
import { ignoreEvent, snapshotOf } from '#engine/rules';
import { autopilot } from '#runs/autopilot';
import { openRun } from '#runs/checking';
import { parseContent, problemsOf } from '#runs/content';
import { buildStart } from '#runs/setup';
import { monkey } from '#tests/contract/arbitraries';
import { effort, seeds } from '#tests/effort';
import { pinnedRun } from '#tests/pinned/corpus';
import { probe } from '#tests/pinned/probes/invaders';
import { traceOf } from '#tests/pinned/trace';
import { all, FIRE, parade, quietWorld, run, shoot } from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { invaders } from '../index';
import { lowerFormation } from '../rules/march';
import { PATROL } from './patrol';

const { rules, format1 } = invaders;
const SETUP = { difficulty: 'normal', players: [{ endless: false }] };
/** Long enough for any entrance, and for half a turn of a wheel. */
const WATCHED_TICKS = 400;
const byId = (list, id) => list.find((record) => record.id === id);

describe('wave 1 plays as it did in the first edition', () => {
  const first = format1.content(format1.tunings.patrol, 'patrol');
  const row = (world) => ({ ...probe(world), score: world.score, luck: world.random.words });

  test.each(['easy', 'normal', 'hard'])('on %s, tick for tick, whoever plays', (difficulty) => {
    for (const seed of seeds(2, 30)) {
      const seats = Array(1 + (seed % 2)).fill(false);
      const start = buildStart(invaders, seed, { mode: 'patrol', shared: { difficulty } }, seats);
      const idle = () => seats.map(idleInput);
      for (const play of [
        autopilot(invaders, start),
        monkey(seed, seats.length),
        ...effort([], [idle]),
      ]) {
        const [now, then] = [start.content, first].map((content) =>
          rules.start({ ...start, content }),
        );
        const rows = [[], []];
        while (now.wave.number === 1 && now.ending === null) {
          [now, then].forEach((world, side) => rows[side].push(JSON.stringify(row(world))));
          const input = play(now);
          for (const world of [now, then]) rules.step(world, input, ignoreEvent);
        }
        expect(rows[0]).toEqual(rows[1]);
        expect([then.wave.number, then.ending]).toEqual([now.wave.number, now.ending]);
      }
    }
  });
});

test('an invader, an attack and a weapon can be added as data alone', () => {
  const world = parade(['Zj', 'Z.', 'Z.', 'Z.'], {
    plan: { fireChance: 0.05 },
    tune({ attacks, powers, families, breeds }) {
      attacks.push({ id: 'hail', name: 'Hail', move: { kind: 'spray', count: 7, slant: 0.5 } });
      const effect = { kind: 'weapon', ways: 5, drift: 1, damage: 1, reloadShare: 1 };
      powers.push({ id: 'rake', name: 'Rake', sign: 'spread', colour: '#ffffff', effect });
      families.push({
        id: 'ghouls',
        name: 'Ghouls',
        sign: 'ring',
        colour: '#ff0000',
        power: 'rake',
      });
      breeds.push({ ...breeds[0], id: 'ghoul', letter: 'Z', family: 'ghouls', attacks: ['hail'] });
    },
  });
  expect(problemsOf(invaders, parseContent(invaders, world.content), SETUP)).toEqual([]);
  const ghoulBombs = () => world.bombs.filter(({ source }) => source === 'ghoul');
  while (ghoulBombs().length === 0 && world.tick < 600) run(world, 1);
  expect(ghoulBombs()).toHaveLength(7);
  world.bombs = [];
  const events = all(world, 'ghoul').flatMap((ghoul) => shoot(world, ghoul));
  expect(ofType(events, 'setCompleted')).toMatchObject([{ power: 'rake' }]);
  run(world, 1, FIRE);
  expect(world.shots).toHaveLength(5);
});

test.each([
  [
    'a letter of a formation',
    (content) => (byId(content.formations, 'convoy').rows[4] = '...jj....'),
  ],
  ['a number of an attack', (content) => (byId(content.attacks, 'fan').move.gap += 1)],
  ['a height of the field', (content) => (content.fields[0].cannonTop -= 1)],
])('a pinned run leaves its trace when %s is changed', (_what, change) => {
  const { file, trace } = pinnedRun(1, 'invaders', 'patrol-daily-endless');
  const opened = openRun(file);
  opened.plan.start.content = structuredClone(opened.plan.start.content);
  expect(traceOf(opened, probe)).toBe(trace);
  change(opened.plan.start.content);
  expect(traceOf(opened, probe)).not.toBe(trace);
});

test.each([
  ['no invaders', ({ formations }) => (formations[1].rows = ['...'])],
  ['not all of one length', ({ formations }) => (formations[1].rows = ['jj', 'j'])],
  ['no invader has the letter ?', ({ formations }) => (formations[1].rows = ['j?'])],
  ['share the letter j', ({ breeds }) => breeds.push({ ...breeds[0], id: 'twin' })],
  ['needs a letter', ({ breeds }) => (byId(breeds, 'mite').letter = '.')],
  ['might never end', ({ breeds }) => (byId(breeds, 'pod').splits.breed = 'pod')],
  [
    'a giant as one of its parts',
    ({ breeds }) => (byId(breeds, 'manta').giant.parts[0].breed = 'manta'),
  ],
  ['cannon is below the ground', ({ fields }) => (fields[1].cannonTop = 260)],
  ['below the bottom of the field', ({ fields }) => (fields[1].ground = 300)],
  ['has only 7', ({ campaign }) => (campaign.firstWave = 8)],
  ['not a weapon', ({ sets }) => (sets.feverPower = 'nova')],
  ['which is not there', ({ zones }) => (zones[0].waves[0].formations = ['lost'])],
])('nonsense is refused with its cause: %s', (cause, change) => {
  const content = structuredClone(PATROL);
  change(content);
  expect(problemsOf(invaders, content, SETUP).map(({ text }) => text)).toEqual([
    expect.stringContaining(cause),
  ]);
});

test.each(PATROL.zones)('no wave of $name lands within half a minute', ({ id, waves }) => {
  for (const [place, { formations }] of waves.entries()) {
    for (const formation of formations) {
      const tune = ({ zones }) => (byId(zones, id).waves[place].formations = [formation]);
      const world = quietWorld('patrol', { zone: id, wave: place + 1, tune });
      // Sinking is steady, so most of it can be skipped.
      lowerFormation(world, waves[place].sink * (1800 - WATCHED_TICKS));
      expect(ofType(run(world, WATCHED_TICKS), 'invadersLanded'), formation).toEqual([]);
    }
  }
});

test('every formation and breed is met somewhere', () => {
  const plans = [...PATROL.zones.flatMap(({ waves }) => waves), PATROL.sets.bonusWave];
  const used = new Set(plans.flatMap(({ formations }) => formations));
  expect(PATROL.formations.filter(({ id }) => !used.has(id))).toEqual([]);
  const letters = PATROL.formations.flatMap(({ rows }) => rows).join('');
  const named = JSON.stringify([PATROL.attacks, PATROL.breeds.map(({ giant }) => giant)]);
  expect(
    PATROL.breeds.filter(
      ({ id, letter }) => !letters.includes(letter) && !named.includes(`"${id}"`),
    ),
  ).toEqual([]);
});

test('a snapshot taken in a bonus round goes on alike', () => {
  const world = parade(['jjjj']);
  world.lamps = Array(PATROL.sets.lamps).fill('bells');
  run(world, 100);
  shoot(world, world.goldenSaucer);
  const copy = snapshotOf(world);
  expect(copy.bonusRound).not.toBeNull();
  expect(run(copy, 900, FIRE)).toEqual(run(world, 900, FIRE));
});

test.each(PATROL.zones.filter(({ stage }) => stage > 1))(
  'in $name, two waves never pass without a breed that is new to the run',
  ({ stage, waves }) => {
    const lettersOf = (id) => byId(PATROL.formations, id).rows.flatMap((row) => [...row]);
    const lettersIn = (plans) => plans.flatMap(({ formations }) => formations).flatMap(lettersOf);
    const earlier = PATROL.zones.filter((zone) => zone.stage < stage).flatMap((zone) => zone.waves);
    const news = waves.map(({ formations }, place) => {
      const known = new Set(lettersIn([...earlier, ...waves.slice(0, place)]));
      return formations.every((id) => lettersOf(id).some((letter) => !known.has(letter)));
    });
    expect(news.map(Number).join('')).not.toContain('00');
  },
);
