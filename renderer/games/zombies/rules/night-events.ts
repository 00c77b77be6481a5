// An event is some trouble, and places to reach. Reaching them all in time ends it, with a reward.
import { removeWhere } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { pick } from '#engine/random';
import type { Arena } from './arena';
import { gainLife } from './cards';
import type { NightEvent } from './content';
import { loadAll } from './crates';
import type { Emit } from './events';
import { awayFrom, spotsAt } from './places';
import { callUp } from './spawning';
import { addStrike, scatteredFrom } from './strikes';
import { canSee } from './walls';
import type { LiveEvent, World } from './world';
import { standing } from './world';

/** Sites keep this far from the players and from each other, where the map has the room. */
const SITE_GAPS = [360, 200, 80];

export function runEvent(world: World, arena: Arena, emit: Emit): void {
  const { wave, content } = world;
  if (wave.event !== null && wave.restTicks === 0 && wave.ticks >= content.waves.eventDelayTicks) {
    world.event = begin(world, arena, wave.event);
    emit({ type: 'eventBegan', event: content.events[wave.event].id });
    wave.event = null;
  }
  const live = world.event;
  if (live === null) return;
  const event = content.events[live.event];
  makeTrouble(world, arena, event, live, emit);
  holdSites(world, arena, event, live, emit);
  if (live.sites.length > 0 && --live.ticksLeft > 0) return;
  world.event = null;
  if (live.sites.length > 0) emit({ type: 'eventMissed', event: event.id });
  else reward(world, event, emit);
}

function begin(world: World, arena: Arena, event: number): LiveEvent {
  const { ticks, sites } = world.content.events[event];
  const spots = spotsAt(arena, sites.at, world.players);
  const taken: Point[] = [];
  while (taken.length < sites.count) {
    const roomy = SITE_GAPS.map((gap) => awayFrom(spots, [...world.players, ...taken], gap));
    taken.push(pick(world.random, roomy.find((each) => each.length > 0) ?? spots));
  }
  return {
    event,
    ticksLeft: ticks,
    sites: taken.map(({ x, y }) => ({ x, y, radius: sites.radius, heldTicks: 0 })),
  };
}

function makeTrouble(
  world: World,
  arena: Arena,
  { id, ticks, strikes, rush }: NightEvent,
  live: LiveEvent,
  emit: Emit,
): void {
  const age = ticks - live.ticksLeft;
  if (rush && age % rush.everyTicks === 0) callUp(world, arena, rush, live.sites, emit);
  if (strikes && age % strikes.everyTicks === strikes.everyTicks - 1) {
    const spot = scatteredFrom(world, arena, pick(world.random, world.players), strikes.scatter);
    addStrike(world, strikes.strike, spot, id, emit);
  }
}

/** Time held is kept, so a player can dart in and out. */
function holdSites(
  world: World,
  arena: Arena,
  { sites }: NightEvent,
  live: LiveEvent,
  emit: Emit,
): void {
  for (const site of live.sites) {
    const holder = standing(world).find(
      (player) => distance(player, site) < site.radius && canSee(arena, player, site),
    );
    if (holder && ++site.heldTicks >= sites.holdTicks)
      emit({ type: 'siteReached', seat: holder.seat, x: site.x, y: site.y });
  }
  removeWhere(live.sites, (site) => site.heldTicks >= sites.holdTicks);
}

function reward(world: World, { id, reward }: NightEvent, emit: Emit): void {
  world.eventsDone++;
  emit({ type: 'eventDone', event: id, reward });
  for (const player of world.players) {
    if (reward === 'card') player.picksOwed++;
    if (reward === 'reroll') player.rerolls += 2;
    if (reward === 'ammo') loadAll(world, player, world.content.crates.held);
    if (reward === 'life' && player.lives > 0) gainLife(world, player, emit);
  }
}
