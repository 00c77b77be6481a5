// How the night chooses what comes next. A wave's row says what sort of thing, and luck says which.
import type { WaveRow, ZombieKind } from './content';
import { placeOf } from './content';
import { drawByWeight, placesWhere } from './draw';
import type { Wave, World } from './world';
import { isBoss, mapOf } from './world';

/** Past the end of the list, this many of its last rows come round again. */
const REPEATED_ROWS = 5;

type Billing = Pick<Wave, 'leaders' | 'newcomer' | 'event'>;

export function rowOf({ content }: Readonly<World>, number: number): WaveRow {
  const { list } = content.waves;
  if (number <= list.length) return list[number - 1];
  const loop = list.slice(-REPEATED_ROWS);
  return loop[(number - list.length - 1) % loop.length];
}

export function direct(world: World, number: number): Billing {
  const { zombies, events } = world.content;
  const row = rowOf(world, number);
  const named = row.leader === undefined ? null : placeOf(zombies, row.leader);
  if (named !== null) world.seen.zombies.push(named);
  const due = placesWhere(
    zombies,
    (kind) => kind.joins === 'always' && kind.fromWave === number,
  ).at(0);
  const newcomer =
    row.brings === 'newcomer' ? drawZombie(world, 'if drawn', number) : (due ?? null);
  const rematch =
    row.brings === 'finale'
      ? (world.seen.zombies.find((kind) => isBoss(zombies[kind])) ?? null)
      : null;
  const boss =
    row.brings === 'boss' || row.brings === 'finale'
      ? drawZombie(world, 'as a boss', number)
      : null;
  const namedEvent = row.event ?? (row.brings === 'local event' ? mapOf(world).event : undefined);
  const wantsEvent = row.brings === 'event' || row.brings === 'local event';
  return {
    leaders: [boss, rematch, named, newcomer].filter((kind) => kind !== null),
    newcomer: newcomer ?? named,
    event: namedEvent ? placeOf(events, namedEvent) : wantsEvent ? drawEvent(world, number) : null,
  };
}

function drawZombie(world: World, joins: ZombieKind['joins'], number: number): number | null {
  const { zombies, events } = world.content;
  // One that an event has already let loose would be no surprise.
  const loosed = world.seen.events.map((event) => events[event].rush?.zombie);
  const ready = placesWhere(
    zombies,
    (kind) => kind.joins === joins && kind.fromWave <= number && !loosed.includes(kind.id),
  );
  return drawFromBag(world, ready, world.seen.zombies, () => 1);
}

/** The night has a little mercy: on a last life, it leans towards the events that give one back. */
function drawEvent(world: World, number: number): number | null {
  const { events, waves } = world.content;
  const ready = placesWhere(events, (event) => !event.isLocal && event.fromWave <= number);
  const isDesperate = world.players.some(({ lives, endless }) => lives <= 1 && !endless);
  return drawFromBag(world, ready, world.seen.events, (event) =>
    isDesperate && events[event].reward === 'life' ? waves.mercy : 1,
  );
}

/** What has been drawn stays out of the bag, so nothing comes twice until the bag is empty. */
function drawFromBag(
  world: World,
  ready: number[],
  seen: number[],
  weightOf: (place: number) => number,
): number | null {
  const bag = ready.filter((place) => !seen.includes(place));
  const drawn = drawByWeight(world.random, bag.length > 0 ? bag : ready, weightOf);
  if (drawn !== undefined && bag.length > 0) seen.push(drawn);
  return drawn ?? null;
}
