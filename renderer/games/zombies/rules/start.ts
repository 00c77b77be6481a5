import { paintsIn } from '#engine/paint-jobs';
import { seedRandom } from '#engine/random';
import type { Start } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';
import type { Arena } from './arena';
import { arenaOf, centreOf, planOf } from './arena';
import { restockBarrels } from './barrels';
import { answerOffer, boostsOf, dealOffer, giveCard } from './cards';
import type { Content } from './content';
import { placeOf } from './content';
import { load, weaponsInPlay } from './crates';
import { drawSuits } from './deck';
import { direct } from './director';
import { flowTo } from './flow';
import { STATS } from './knobs/cards';
import { expectFractions, PLAYER_FRACTIONS } from './speed-tricks';
import { planWave } from './waves';
import { SIDEARM } from './weapons';
import type { Player, Setup, World } from './world';

export function startWorld({ content, setup, seed }: Start<Content, Setup>): World {
  const map = placeOf(content.maps, setup.map);
  const { plan } = planOf(content.maps[map]);
  const arena = arenaOf({ plan });
  const { first, openingTicks } = content.waves;
  const world: World = {
    tick: 0,
    random: seedRandom(seed),
    content,
    paints: paintsIn(setup),
    map,
    plan,
    difficulty: setup.difficulty,
    players: setup.players.map((_, seat) => newPlayer(content, setup, arena, seat)),
    zombies: [],
    shots: [],
    spits: [],
    strikes: [],
    barrels: [],
    fires: [],
    crates: [],
    helpers: [],
    mines: [],
    flares: [],
    dueTricks: [],
    wave: {
      number: first,
      restTicks: 0,
      ticks: 0,
      size: 0,
      toCome: 0,
      due: 0,
      gates: [],
      leaders: [],
      newcomer: null,
      event: null,
      gong: null,
      isHurried: false,
    },
    event: null,
    suits: [],
    seen: { zombies: [], events: [] },
    flow: flowTo(arena, [arena.marks.indexOf('P')]),
    hazardTicks: 0,
    spawned: 0,
    kills: 0,
    bossesBeaten: 0,
    eventsDone: 0,
    lastHarm: null,
    wonAt: null,
  };
  for (const player of world.players) {
    expectFractions(player, PLAYER_FRACTIONS);
    expectFractions(player.boosts, STATS);
    equipSurvivor(world, player);
  }
  world.suits = drawSuits(world);
  for (let skipped = 1; skipped < first; skipped++) skipWave(world, skipped);
  world.wave = planWave(world, arena, first, openingTicks);
  restockBarrels(world, arena);
  return world;
}

function equipSurvivor(world: World, player: Player): void {
  const { survivors, cards, weapons } = world.content;
  const kit = survivors[player.survivor];
  for (const id of kit.cards ?? []) giveCard(world, player, placeOf(cards, id), ignoreEvent);
  for (const weapon of weaponsInPlay(world)) load(world, player, weapon);
  if (kit.weapon !== undefined) load(world, player, placeOf(weapons, kit.weapon));
}

/** A night that begins late has met what the earlier waves would have brought, and won their cards. */
function skipWave(world: World, number: number): void {
  direct(world, number);
  for (const player of world.players) {
    dealOffer(world, player);
    while (player.offer.length > 0) answerOffer(world, player, 1, ignoreEvent);
  }
}

function newPlayer(content: Content, setup: Setup, arena: Arena, seat: number): Player {
  const start = arena.marks.indexOf('P');
  const hasRoom = start % arena.columns >= seat && arena.solid[start - seat] === 0;
  const { x, y } = centreOf(arena, hasRoom ? start - seat : start);
  const survivor = placeOf(content.survivors, setup.players[seat].survivor);
  const cards = content.cards.map(() => 0);
  return {
    seat,
    survivor,
    x,
    y,
    lastX: x,
    lastY: y,
    vx: 0,
    vy: 0,
    radius: content.player.radius,
    aimRadians: 0,
    lives: content.player.lives + content.difficulties[setup.difficulty].extraLives,
    endless: setup.players[seat].endless,
    isGuarded: false,
    graceTicks: 0,
    revivedTicks: 0,
    rollTicks: 0,
    rollRestTicks: 0,
    rolls: 0,
    snuffedTicks: 0,
    frenzy: { rate: 1, ticksLeft: 0 },
    weapon: SIDEARM,
    reloadTicks: 0,
    ammo: content.weapons.map(() => null),
    cards,
    boosts: boostsOf(content, { survivor, cards }),
    pierce: 0,
    bounces: 0,
    homingRadians: 0,
    tricks: [],
    offer: [],
    picksOwed: 0,
    rerolls: content.offers.rerolls + (content.survivors[survivor].rerolls ?? 0),
  };
}
