// Sets up a game of Zombies on a plan drawn in the test.
import { ignoreEvent } from '#engine/rules';
import { aimAt } from '#engine/twin-stick';
import { arenaOf, isSolid, spotsOf, TILE, WIDEST_RADIUS } from '#games/zombies/rules/arena';
import { refreshFlow } from '#games/zombies/rules/flow';
import { rules } from '#games/zombies/rules/index';
import { SURVIVAL } from '#games/zombies/content/survival';
import { giveCard } from '#games/zombies/rules/cards';
import { placeOf } from '#games/zombies/rules/content';
import { addZombie } from '#games/zombies/rules/spawning';
import { startWorld } from '#games/zombies/rules/start';
import { BUTTONS } from '#games/zombies/rules/weapons';
import { holding, stepFor } from './stepping';

const KINDS = { z: 'walker', r: 'runner', s: 'spitter', b: 'brute' };

/** A survivor with no kit, so that a test sees only what it sets up. */
const NOBODY = { id: 'nobody', name: 'Nobody', blurb: '', look: 'courier' };

export function newGame(
  {
    map = 'cemetery',
    difficulty = 'normal',
    players = 1,
    endless = false,
    seed = 1,
    content = SURVIVAL,
    survivor = NOBODY.id,
  } = {},
  plan = undefined,
) {
  const setup = { map, difficulty, players: Array(players).fill({ survivor, endless }) };
  const maps = content.maps.map((each) =>
    plan ? { ...each, tiles: plan.trim().split(/\s+/) } : each,
  );
  const survivors = [...content.survivors, NOBODY];
  return startWorld({ content: { ...content, maps, survivors }, setup, seed, revision: 1 });
}

/** Content with one of its records changed. */
export function withRecord(content, list, id, changes) {
  return {
    ...content,
    [list]: content[list].map((record) => (record.id === id ? { ...record, ...changes } : record)),
  };
}

export function hold(world, ...cards) {
  for (const id of cards)
    giveCard(world, world.players[0], placeOf(world.content.cards, id), ignoreEvent);
  return world;
}

/** Stops the wave from sending anybody, and from ending. */
export function holdWave(world) {
  Object.assign(world.wave, { restTicks: 0, toCome: 1, size: 0, due: 0 });
  refreshFlow(world, arenaOf(world));
  return world;
}

/** Besides a map's marks: `z` walker, `r` runner, `s` spitter, `b` brute, and `?` for `who`. */
export function scenario(drawing, { weapon = 'pistol', who = 'walker', ...options } = {}) {
  const world = holdWave(newGame(options, drawing.replace(/[zrsb?]/g, '.')));
  for (const [mark, kind] of Object.entries({ ...KINDS, '?': who })) {
    for (const spot of spotsOf(arenaOf({ plan: drawing }), mark)) addGrown(world, kind, spot);
  }
  const [player] = world.players;
  player.weapon = placeOf(world.content.weapons, weapon);
  if (player.weapon > 0) player.ammo[player.weapon] = 9999;
  return world;
}

export function addGrown(world, kind, spot) {
  return Object.assign(addZombie(world, placeOf(world.content.zombies, kind), spot), {
    bornAt: -100,
  });
}

export function standStill(world) {
  for (const zombie of world.zombies) zombie.speed = 0;
  return world;
}

export function fireAt(world, target) {
  return { buttons: BUTTONS.fire, aim: aimAt(world.players[0], target) };
}

/** Player 1 holds `hands`, or whatever it returns in each tick. */
export function play(world, ticks, hands = {}) {
  const heldNow = typeof hands === 'function' ? hands : () => hands;
  return stepFor(rules, world, ticks, () => holding(world.players.length, [heldNow(world)]));
}

/** Infinity if it never happens within the limit. */
export function ticksUntil(world, isDone, limit, hands = {}) {
  for (let tick = 0; tick <= limit; tick++) {
    if (isDone(world)) return tick;
    play(world, 1, hands);
  }
  return Infinity;
}

/** By brute force, with none of the rules' own short cuts. */
export function isInWall(world, { x, y, radius: width }) {
  const [arena, radius] = [arenaOf(world), Math.min(width, WIDEST_RADIUS)];
  for (let row = Math.floor(y / TILE) - 1; row <= y / TILE + 1; row++) {
    for (let column = Math.floor(x / TILE) - 1; column <= x / TILE + 1; column++) {
      const dx = Math.max(column * TILE - x, 0, x - (column + 1) * TILE);
      const dy = Math.max(row * TILE - y, 0, y - (row + 1) * TILE);
      if (isSolid(arena, column, row) && Math.sqrt(dx * dx + dy * dy) < radius - 1e-6) return true;
    }
  }
  return false;
}

export const LAZY_TACTICS = {
  'standing and spinning': ({ tick }) => ({ buttons: BUTTONS.fire, aim: (tick * 16) % 2048 }),
  'backing into a corner': ({ tick }) => ({
    buttons: BUTTONS.fire,
    moveX: -32,
    moveY: -32,
    aim: (tick * 8) % 512,
  }),
  'circling and rolling': ({ tick }) => ({
    buttons: BUTTONS.fire | BUTTONS.roll,
    moveX: Math.round(Math.cos(tick / 50) * 32),
    moveY: Math.round(Math.sin(tick / 50) * 32),
    aim: Math.round((tick / 50 / Math.PI) * 1024 + 1024) % 2048,
  }),
};
