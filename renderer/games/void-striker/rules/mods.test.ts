import { describe, expect, test } from 'vitest';
import { PI } from '#engine/trig';
import { ofType } from '#tests/scenarios/stepping';
import {
  dummyAt,
  emptySky,
  enemyAt,
  firing,
  fly,
  gainsFrom,
  newGame,
  strike,
} from '#tests/scenarios/void-striker';
import { ARCADE } from '../content/modes';
import { fitMod } from './build';
import { dealOffer } from './draft';
import { rules } from './index';
import { MAX_BULLETS } from './launchers';
import { fireShot } from './shots';
import { CHOICE } from './world';

const idsOf = (mods) => mods.map((mod) => ARCADE.mods[mod].id);
const EVOLUTIONS = ARCADE.mods.filter(({ evolves }) => evolves);

/** On one target at point-blank range, where every bullet lands. */
function damageOf(mods) {
  const world = emptySky({ mods });
  const dummy = dummyAt(world, { x: 480, y: world.ships[0].y - 32 });
  fly(world, 720, firing());
  return dummy.fullHealth - dummy.health;
}

test('flak stops enemy fire, but not what wrecks fire back after the victory', () => {
  const world = emptySky({ mods: ['flak', 'flak'] });
  const { x, y } = world.ships[0];
  Object.assign(world, { wonAt: 0 }).route.overtimeWaves = 2;
  fireShot(world, { x, y: y - 200, cause: 'gunner' }, PI / 2);
  strike(world, enemyAt(world, 'drifter', { x, y: y - 300 }));
  Object.assign(world.shots[1], { vx: 0, vy: 2 });
  fly(world, 60, firing());
  expect(world.shots.map(({ cause }) => cause)).toEqual(['drifter']);
});

describe('combining', () => {
  test('levels of one trait add, and different traits multiply', () => {
    const gain = (...mods) => damageOf(mods) / damageOf([]);
    expect(gain('slugs', 'slugs', 'slugs')).toBeCloseTo(2.5, 1);
    expect(gain('slugs', 'overclock', 'fan')).toBeCloseTo(
      gain('slugs') * gain('overclock') * gain('fan'),
      1,
    );
    expect(gain('slugs', 'overclock', 'fan')).toBeGreaterThan(3);
  });

  test('a drone’s shots carry the ship’s lightning', () => {
    const world = emptySky({ mods: ['drones', 'arc'] });
    for (const x of [480, 540]) dummyAt(world, { x, y: 200 });
    expect(ofType(fly(world, 120), 'arced')).not.toEqual([]);
  });

  test('every mod at once stays within the limit on bullets', () => {
    const world = emptySky({
      mods: ARCADE.mods.flatMap(({ id, levels }) => Array(levels).fill(id)),
    });
    let most = 0;
    for (let tick = 0; tick < 300; tick++) {
      enemyAt(world, 'mite', { x: (tick * 97) % 960, y: 30 });
      fly(world, 1, { ...firing(), moveX: tick % 40 < 20 ? 32 : -32 });
      most = Math.max(most, world.bullets.length);
    }
    expect(most).toBeGreaterThan(MAX_BULLETS);
    expect(most).toBeLessThan(MAX_BULLETS * 2);
  });
});

test.each(ARCADE.mods)('$name does some good', (mod) => {
  expect(gainsFrom(mod)).not.toEqual([]);
});

describe('the draft', () => {
  function offers(mods, count) {
    const world = emptySky({ mods, edit: (content) => delete content.player.deck });
    return Array.from({ length: count }, () => {
      world.ships[0].offer = [];
      dealOffer(world, world.ships[0]);
      return idsOf(world.ships[0].offer);
    });
  }

  test('it offers three different mods, never a full one, and no evolution without its pair', () => {
    const dealt = offers(['choke', 'arc'], 200);
    expect(dealt.filter((offer) => new Set(offer).size !== 3)).toEqual([]);
    expect(ARCADE.mods.filter(({ id }) => !dealt.flat().includes(id)).map(({ id }) => id)).toEqual([
      'choke',
      ...EVOLUTIONS.map(({ id }) => id),
    ]);
  });

  test.each(EVOLUTIONS)('$name is offered as soon as its pair is fitted', ({ id, evolves }) => {
    expect(offers([evolves.first, evolves.second], 1)[0][0]).toBe(id);
  });

  test('a run offers only its deck: four whole pairs and five other mods, chosen by the seed', () => {
    const decks = Array.from({ length: 30 }, (_, seed) => {
      const world = emptySky({ seed });
      const offered = new Set();
      for (let deal = 0; deal < 80; deal++) {
        dealOffer(world, world.ships[0]);
        for (const id of idsOf(world.ships[0].offer)) offered.add(id);
      }
      return offered;
    });
    for (const deck of decks) {
      const halves = EVOLUTIONS.map(
        ({ evolves }) => deck.has(evolves.first) + deck.has(evolves.second),
      );
      expect([deck.size, halves.filter(Boolean)]).toEqual([13, [2, 2, 2, 2]]);
    }
    expect(new Set(decks.flatMap((deck) => [...deck])).size).toBe(
      ARCADE.mods.length - EVOLUTIONS.length,
    );
  });

  test('a reroll deals new cards until the rerolls run out', () => {
    const world = emptySky();
    const [ship] = world.ships;
    dealOffer(world, ship);
    const repeats = [1, 2, 3, 4].map(() => {
      const before = ship.offer;
      fly(world, 1, { choice: CHOICE.reroll });
      return ship.offer.filter((mod) => before.includes(mod)).length;
    });
    expect(repeats).toEqual([0, 0, 0, 3]);
  });
});

test('each player’s build is a fact of its own, and holds only whole ids', () => {
  const world = newGame({ hulls: ['striker', 'nova'], mods: ['rail', 'lance'] });
  for (const mod of ARCADE.mods.keys()) fitMod(world, world.ships[1], mod);
  const { mods, mods2 } = rules.stats(world);
  const ids = String(mods2).split(',');
  expect(mods).toBe('rail,lance');
  expect(String(mods2).length).toBeLessThanOrEqual(200);
  expect(ids.length).toBeGreaterThan(20);
  expect(ids).toEqual(ARCADE.mods.slice(0, ids.length).map(({ id }) => id));
});
