import { describe, expect, test } from 'vitest';
import { SKILLS } from '#engine/bot';
import { ofType } from '#tests/scenarios/stepping';
import {
  addGrown,
  hold,
  newGame,
  play,
  scenario,
  standStill,
  ticksUntil,
} from '#tests/scenarios/zombies';
import { createBot } from '../bot/index';
import { SURVIVAL } from '../content/survival';
import { build, pendingOffer } from '../offers';
import { dealOffer, REROLL } from './cards';
import { placeOf, recordOf } from './content';
import { BUTTONS } from './weapons';

const FIRE = { buttons: BUTTONS.fire };
const ROLL = { buttons: BUTTONS.roll, moveX: 32 };
const causes = (events) => ofType(events, 'zombieKilled').map(({ cause }) => cause);

describe('the roll', () => {
  test('carries a player through a zombie unhurt, where a run does not', () => {
    const livesAfter = (hands) => {
      const world = standStill(scenario('Pz.....'));
      play(world, 30, hands);
      return world.players[0].lives;
    };
    expect([livesAfter(ROLL), livesAfter({ moveX: 32 })]).toEqual([3, 2]);
  });

  test('that lands on a zombie leaves a moment to step off it, and no more', () => {
    const livesAfter = (hands) => {
      const world = standStill(scenario('P..z......'));
      play(world, SURVIVAL.player.roll.ticks, ROLL);
      play(world, 30, hands);
      return world.players[0].lives;
    };
    expect([livesAfter({ moveX: 32 }), livesAfter({})]).toEqual([3, 2]);
  });

  test('must come back before the next, and goes through no wall', () => {
    const world = scenario('P.#...');
    expect(ofType(play(world, 200, ROLL), 'playerRolled')).toHaveLength(2);
    expect(world.players[0].x).toBeLessThan(80);
  });
});

describe('an offer', () => {
  function everOffered(world) {
    const ids = new Set();
    world.suits = SURVIVAL.suits.map(({ id }) => id);
    for (let deal = 0; deal < 300; deal++) {
      dealOffer(world, world.players[0]);
      for (const card of world.players[0].offer) ids.add(world.content.cards[card].id);
    }
    return ids;
  }

  test('holds no card that is used up, needs another, or would cost the last life', () => {
    const world = hold(newGame(), 'rear-view');
    world.players[0].lives = 1;
    const offered = everOffered(world);
    expect(['rear-view', 'shatter', 'devils-due', 'dog'].map((id) => offered.has(id))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(everOffered(hold(world, 'cold-snap'))).toContain('shatter');
  });

  test('is rerolled into other cards, for as long as rerolls last', () => {
    const world = newGame();
    const [player] = world.players;
    dealOffer(world, player);
    const offers = [1, 2, 3, 4].map(() => {
      const { offer } = player;
      play(world, 1, { choice: REROLL });
      return offer;
    });
    expect(offers[0].filter((card) => offers[1].includes(card))).toEqual([]);
    expect(offers[3]).toEqual(offers[2]);
    expect(pendingOffer(world, 0).extra).toBeUndefined();
  });

  test('comes again for each pick that is owed, and the build lists them all', () => {
    const world = newGame({ endless: true });
    world.players[0].offer = [placeOf(SURVIVAL.cards, 'dinner-bell')];
    expect(ofType(play(world, 10, { choice: 1 }), 'cardTaken')).toHaveLength(3);
    expect(build(world, 0)).toHaveLength(3);
  });
});

describe('cards', () => {
  test('combine: the torch lights a zombie, whose burst kills those beside it', () => {
    const world = hold(standStill(scenario('P......zzz')), 'burning-glass', 'corpse-candle');
    expect(new Set(causes(play(world, 400)))).toEqual(new Set(['burning-glass', 'corpse-candle']));
  });

  test('one that gives more picks comes once, since a second copy would give none', () => {
    const limits = SURVIVAL.cards.filter(({ morePicks }) => morePicks).map(({ most }) => most);
    expect(new Set(limits)).toEqual(new Set([1]));
  });

  test('a short frenzy does not cut a long one off', () => {
    const world = hold(scenario('P....z'), 'bloodrush');
    const [player] = world.players;
    player.frenzy = { rate: 2, ticksLeft: 600 };
    player.tricks[0].count = 99;
    world.zombies[0].health = 0;
    expect(ofType(play(world, 5), 'trickPlayed')).toHaveLength(1);
    expect(player.frenzy.ticksLeft).toBe(595);
  });

  test('a ricochet kills what a plain bullet misses', () => {
    const killsWith = (...cards) => {
      const world = hold(standStill(scenario('P.....#\n......#\n....z.#')), ...cards);
      play(world, 120, FIRE);
      return world.kills;
    };
    expect([killsWith(), killsWith('ricochet')]).toEqual([0, 1]);
  });

  test.each(['turret', 'dog', 'saws'])(
    'the %s kills with no help, but not through a wall',
    (id) => {
      const open = hold(scenario('.....\n..P..\n....z', { endless: true }), id);
      expect(causes(play(open, 500))).toEqual([id]);
      const walled = hold(standStill(scenario('P#z')), id);
      play(walled, 500, { moveX: 32 });
      expect(walled.zombies[0].health).toBe(3);
    },
  );

  test('a chilled zombie is brittle, and dies on the second pistol shot', () => {
    const shotsTaken = (chilledUntil) => {
      const world = standStill(scenario('P....z#'));
      world.zombies[0].chilledUntil = chilledUntil;
      return ofType(play(world, 90, FIRE), 'zombieStruck').length;
    };
    expect([shotsTaken(0), shotsTaken(999)]).toEqual([3, 2]);
  });

  test('a guard takes one hit in place of a life', () => {
    const world = scenario('Pz');
    world.players[0].isGuarded = true;
    ticksUntil(world, () => !world.players[0].isGuarded, 99);
    expect(world.players[0].lives).toBe(3);
    expect(ticksUntil(world, () => world.players[0].lives === 2, 200)).toBeLessThan(200);
  });

  test('every trick of every card comes off in a hard fight', () => {
    const cards = SURVIVAL.cards.filter(({ tricks }) => tricks);
    const content = {
      ...SURVIVAL,
      zombies: [{ ...recordOf(SURVIVAL.zombies, 'walker'), speed: 5, health: 12 }],
      waves: { ...SURVIVAL.waves, list: [{ size: 320 }], arrivalTicks: 60, growth: 1 },
    };
    const world = hold(newGame({ content, endless: true }), ...cards.map(({ id }) => id));
    const [bot, played] = [createBot({ player: 0, skill: SKILLS.novice, seed: 1 }), new Set()];
    while (world.wave.number < 6) {
      const hands =
        world.tick % 400 < 200
          ? { ...bot.play(world), choice: 0 }
          : { buttons: world.tick % 400 > 390 ? BUTTONS.roll : 0 };
      // Such a build may never be touched, and one trick waits for that.
      if (world.wave.restTicks === 0 && world.lastHarm === null)
        addGrown(world, 'walker', world.players[0]);
      for (const { card } of ofType(play(world, 1, hands), 'trickPlayed')) played.add(card);
    }
    expect(cards.map(({ id }) => id).filter((id) => !played.has(id))).toEqual([]);
  });
});
