import { describe, expect, test } from 'vitest';
import { effort, seeds } from '#tests/effort';
import {
  all,
  FIRE,
  newWorld,
  parade,
  plantBomb,
  quietWorld,
  RIGHT,
  run,
  standUnder,
  VENT,
} from '#tests/scenarios/invaders';
import { ofType } from '#tests/scenarios/stepping';
import { SKILLS } from '#engine/bot';
import { idleInput } from '#engine/input';
import { PATROL } from '../content/patrol';
import { invaders } from '../index';

const LONGEST_TICKS = effort(18_000, 120_000);

function playOut(world, play, isDone = () => false) {
  while (world.ending === null && world.tick < LONGEST_TICKS && !isDone())
    run(world, 1, play(world));
  return world;
}

const botOf = (skill, seed) => invaders.createBot({ player: 0, skill: SKILLS[skill], seed }).play;
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

describe.each(['patrol', 'classic'])('%s', (mode) => {
  const games = (makePlayer) =>
    seeds(1, 41).map((seed) => playOut(newWorld(mode, { seed }), makePlayer(seed)));
  const [novice, regular, expert] = Object.keys(SKILLS).map((skill) =>
    games((seed) => botOf(skill, seed)),
  );
  const minutes = (worlds) => median(worlds.map(({ tick }) => tick / 3600));
  const score = (worlds) => median(worlds.map((world) => world.score));

  test('the bot clears the first wave on most seeds', () => {
    expect(median(regular.map(({ wave }) => wave.number))).toBeGreaterThan(1);
  });

  test('a newcomer lasts a minute or a few, and skill lasts longer and scores more', () => {
    expect(minutes(novice)).toBeGreaterThan(0.75);
    expect(minutes(novice)).toBeLessThan(5);
    expect(minutes(expert)).toBeGreaterThanOrEqual(5);
    expect(Math.min(score(regular), score(expert))).toBeGreaterThan(score(novice));
  });

  test('standing still and firing does badly', () => {
    const still = games(
      () =>
        ({ tick }) =>
          mode === 'patrol' || tick % 2 ? FIRE : {},
    );
    expect(still.map(({ wave }) => wave.number)).toEqual(still.map(() => 1));
    expect(score(still)).toBeLessThan(score(novice) / 2);
  });

  function assisted(world, name, ticks) {
    return Array.from({ length: ticks }, () => {
      const input = idleInput();
      invaders.assists[name](input, world, 0);
      return run(world, 1, input);
    }).flat();
  }

  test('auto-fire destroys invaders without jamming the gun or biting the shields', () => {
    const events = assisted(quietWorld(mode), 'autoFire', 900);
    expect(ofType(events, 'invaderDestroyed').length).toBeGreaterThan(2);
    expect([...ofType(events, 'gunJammed'), ...ofType(events, 'shieldChipped')]).toEqual([]);
  });

  test('aim help lines a shot up with a near invader', () => {
    const world = quietWorld(mode, { tune: ({ zones }) => (zones[0].waves[0].shields = 0) });
    world.cannons[0].x = world.invaders[0].x - 8;
    assisted(world, 'aimHelp', 20);
    expect(ofType([...run(world, 1, FIRE), ...run(world, 40)], 'invaderDestroyed')).toHaveLength(1);
  });

  test('steering help steps out from under a bomb', () => {
    const world = quietWorld(mode);
    plantBomb(world, world.cannons[0].x + 5, 150);
    expect(ofType(assisted(world, 'steeringHelp', 90), 'bombLanded')).toHaveLength(1);
  });
});

test('auto-fire spares a set while the cannon drives past strangers, but not once it stops', () => {
  const world = parade(['j.m']);
  world.cannons[0].set = { shared: 'bells', kills: 2 };
  const buttonsUnder = (breed, hand) => {
    standUnder(world, all(world, breed)[0]);
    const input = { ...idleInput(), ...hand };
    invaders.assists.autoFire(input, world, 0);
    return input.buttons;
  };
  expect(buttonsUnder('moth', RIGHT)).toBe(0);
  expect(buttonsUnder('moth', {})).toBe(FIRE.buttons);
  expect(buttonsUnder('jelly', RIGHT)).toBe(FIRE.buttons);
});

test('auto-fire vents as soon as it can, so that it draws little fire', () => {
  const world = parade(['j']);
  standUnder(world, all(world, 'jelly')[0]);
  const buttonsAt = (heat) => {
    const input = idleInput();
    world.cannons[0].heat = heat;
    invaders.assists.autoFire(input, world, 0);
    return input.buttons;
  };
  const { ventFrom } = PATROL.overdrive;
  expect([ventFrom - 0.01, ventFrom].map(buttonsAt)).toEqual([FIRE.buttons, VENT.buttons]);
});

test.each(PATROL.zones.map(({ id }) => id))(
  'every wave of %s can end, even for a novice',
  (zone) => {
    const world = newWorld('patrol', { zone, endless: [true] });
    playOut(world, botOf('novice', 1), () => world.journey.grades.length > 0);
    expect(world.journey.grades).toHaveLength(1);
  },
);

test('two children with every assist and endless lives, who never touch a key, reach the open sky', () => {
  const world = newWorld('patrol', { wave: 7, difficulty: 'easy', endless: [true, true] });
  while (!world.field.isOpen && world.tick < LONGEST_TICKS) {
    const hands = world.cannons.map(({ player }) => {
      const input = idleInput();
      for (const assist of Object.values(invaders.assists)) assist(input, world, player);
      return input;
    });
    run(world, 1, ...hands);
  }
  expect(world.field.isOpen).toBe(true);
});
