// A wave whose every squad and rock has its own time and place, as a level's have.
import { addAsteroid, DROP_HEIGHT } from './asteroids';
import { dropPickup } from './damage';
import type { Emit } from './events';
import { deploySquad } from './formations';
import { summonHunter } from './hunter';
import { wavePace, worldSpeed } from './pace';
import { planOf } from './route';
import type { Cue } from './schema/sectors';
import type { World } from './world';
import { FIELD } from './world';

function nextCue(world: World): Cue | undefined {
  return planOf(world)?.timeline?.at(world.wave.cuesSent);
}

export function hasMoreToSend(world: World): boolean {
  return world.wave.queue.length > 0 || nextCue(world) !== undefined;
}

/** Rocks that were laid by hand are part of their wave, which waits for them. */
export function isTimelineFalling(world: World): boolean {
  return world.wave.cuesSent > 0 && world.asteroids.length > 0;
}

/** Its clock runs as fast as the enemies fly, so that a pattern keeps its shape at any pace. */
export function playTimeline(world: World, emit: Emit): void {
  const { wave } = world;
  for (let cue = nextCue(world); cue && cue.atTicks <= wave.timelineTicks; cue = nextCue(world)) {
    if (isInTheWay(world, cue)) return;
    send(world, cue, emit);
    wave.cuesSent++;
  }
  wave.timelineTicks += worldSpeed(world) * wavePace(world);
}

/** The clock stops for a crowded sky, and a hunter waits for the one before it. */
function isInTheWay({ enemies, hunter, content }: World, { sends }: Cue): boolean {
  if (sends.kind === 'hunter') return hunter !== null;
  return sends.kind === 'squad' && enemies.length >= content.waves.crowd;
}

function send(world: World, { lane, sends }: Cue, emit: Emit): void {
  const x = lane * FIELD.width;
  if (sends.kind === 'squad') {
    const { enemy, size, edge } = sends;
    emit({ type: 'squadSighted', ...deploySquad(world, { ...sends, lane }, edge), enemy, size });
  } else if (sends.kind === 'rock') {
    const size = Math.min(sends.size, world.content.asteroids.sizes.length) - 1;
    addAsteroid(world, size, { x, y: -DROP_HEIGHT * 1.5 }, { x: 0, y: 0 });
  } else if (sends.kind === 'pickup') dropPickup(world, sends.pickup, { x, y: 0 });
  else summonHunter(world, emit);
}
