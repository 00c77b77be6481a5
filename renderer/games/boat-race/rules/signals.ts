// Halfway through each race of a regatta, the committee hoists a flag that changes the rules for all.
import { pick } from '#engine/random';
import type { Emit } from './events';
import type { Signal } from './knobs/crew';
import { perksOf, signalFlying } from './perks';
import { shareSailed } from './route';
import type { Regatta, World } from './world';
import { levelOf, playersOf } from './world';

/** A little over, since the standings and the refit follow the second half. */
const HALFWAY = 0.55;
const LOOK_TICKS = 30;

export function hoistSignal(world: World, regatta: Regatta, emit: Emit): void {
  if (world.tick % LOOK_TICKS !== 0 || signalFlying(world)) return;
  // By the players' progress, or one who trails would sail most of a long race with nothing new.
  if (playersOf(world).every((boat) => shareSailed(world, boat) < HALFWAY)) return;
  const signals = world.content.regatta?.signals ?? [];
  const fresh = [...signals.keys()].filter(
    (each) =>
      wouldBeFelt(world, signals[each]) && regatta.signals.every(({ signal }) => signal !== each),
  );
  if (fresh.length === 0) return;
  const signal = pick(world.random, fresh);
  regatta.signals.push({ signal, tick: world.tick });
  for (const boat of world.boats) boat.perks = perksOf(world, boat, boat.trickTicks > 0);
  emit({ type: 'signalHoisted', signal: signals[signal].id });
}

/** An automatic throttle minds the engine and the sails, so strain alone changes nothing. */
function wouldBeFelt(world: World, { perks }: Signal): boolean {
  return !levelOf(world).autoThrottle || Object.keys(perks).some((name) => name !== 'strain');
}
