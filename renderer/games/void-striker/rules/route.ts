// The way from sector to sector, and the choices that are made between waves.
import type { Input } from '#engine/input';
import { answerOffer, dealOffer, someOf } from './draft';
import type { Emit } from './events';
import type { Content } from './schema/index';
import { placeOf } from './schema/index';
import type { SectorRecord, WavePlan } from './schema/sectors';
import type { Route, World } from './world';
import { CHOICE } from './world';

const WAYS_OFFERED = 2;
/** An offer that nobody answers takes its first option. Live play never waits this out. */
const PATIENCE_TICKS = 600;
/** The breaks after a pick and after a boss, and the length of a jump. */
const SETTLE_TICKS = 30;
export const WRECK_TICKS = 190;
export const WARP_TICKS = 170;

export function startRoute({ route, sectors }: Content): Route {
  const first = placeOf(sectors, route.start);
  return {
    sectors: [first],
    stage: Math.min(sectors[first].earliest, route.length),
    offer: [],
    state: 'flying',
    draftsDue: route.startMods,
    waitTicks: 0,
    hazardTicks: 0,
    overtimeWaves: 0,
  };
}

export function sectorOf({ content, route }: World): SectorRecord {
  return content.sectors[route.sectors[route.sectors.length - 1]];
}

/** Undefined once the sector's own waves have run out. */
export function planOf(world: World): WavePlan | undefined {
  return world.wave.step < 0 ? undefined : sectorOf(world).waves.at(world.wave.step);
}

function sectorsAhead({ content, route }: World): number[] {
  const stage = route.stage + 1;
  if (stage > content.route.length) return [];
  return [...content.sectors.keys()].filter((sector) => {
    const { earliest, latest } = content.sectors[sector];
    return earliest <= stage && stage <= latest && !route.sectors.includes(sector);
  });
}

/** The boss has fallen. With nowhere left to go, that is the victory. */
export function clearSector(world: World, emit: Emit): void {
  world.route.state = 'cleared';
  if (sectorsAhead(world).length > 0) {
    world.route.draftsDue++;
    return;
  }
  const lives = world.ships.reduce((sum, ship) => sum + (ship.endless ? 0 : ship.lives), 0);
  const bonus = lives * world.content.route.lifeBonus;
  world.score += bonus;
  world.wonAt = world.tick;
  emit({ type: 'won', bonus });
}

/** At the end of a break: puts the next choice that is due, and says whether there was one. */
export function putChoice(world: World, emit: Emit): boolean {
  const { route, wave } = world;
  if (route.draftsDue > 0) {
    route.draftsDue--;
    for (const ship of world.ships) dealOffer(world, ship);
  } else if (route.state !== 'cleared') {
    route.state = 'flying';
    return false;
  } else if (world.wonAt === null) offerWays(world, emit);
  else route.state = world.content.route.endsAtVictory ? 'home' : 'deciding';
  wave.breakTicks = Math.max(wave.breakTicks, SETTLE_TICKS);
  return true;
}

function offerWays(world: World, emit: Emit): void {
  const ahead = someOf(world.random, sectorsAhead(world), WAYS_OFFERED);
  if (ahead.length > 1) world.route.offer = ahead;
  else warpTo(world, ahead[0], emit);
}

function warpTo(world: World, sector: number, emit: Emit): void {
  const { route, wave } = world;
  const { id, name } = world.content.sectors[sector];
  route.sectors.push(sector);
  route.stage++;
  route.offer = [];
  route.state = 'warping';
  wave.step = -1;
  wave.breakTicks = WARP_TICKS;
  world.hulks.length = 0;
  emit({ type: 'sectorEntered', sector: id, name });
}

/** Takes any answers, and says whether a choice is still open. Any player may choose the way. */
export function awaitChoices(world: World, input: Input, emit: Emit): boolean {
  const { route, ships } = world;
  const isOutOfPatience = route.waitTicks >= PATIENCE_TICKS;
  const choices = input.map(({ choice }) => choice);
  if (isOutOfPatience) for (const ship of ships) answerOffer(world, ship, CHOICE.mod, emit);
  const way = route.offer.find((_, at) => isOutOfPatience || choices.includes(CHOICE.route + at));
  if (way !== undefined) warpTo(world, way, emit);
  if (route.state === 'deciding') {
    if (isOutOfPatience || choices.includes(CHOICE.home)) route.state = 'home';
    else if (choices.includes(CHOICE.onward)) route.state = 'flying';
  }
  const isOpen =
    route.offer.length > 0 ||
    route.state === 'deciding' ||
    ships.some(({ offer }) => offer.length > 0);
  route.waitTicks = isOpen ? route.waitTicks + 1 : 0;
  // Hands that have just left a menu need a moment.
  if (isOpen)
    for (const ship of ships) ship.graceTicks = Math.max(ship.graceTicks, SETTLE_TICKS * 2);
  return isOpen || route.state === 'home';
}
