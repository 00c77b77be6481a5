// Halfway through each race of a regatta, the committee hoists a flag that changes the rules for all.
import { pick } from '#engine/random';
import type { Emit } from './events';
import { perksOf, signalFlying } from './perks';
import { shareSailed } from './route';
import type { Regatta, World } from './world';

const HALFWAY = 0.5;
const LOOK_TICKS = 30;

export function hoistSignal(world: World, regatta: Regatta, emit: Emit): void {
  if (world.tick % LOOK_TICKS !== 0 || signalFlying(world)) return;
  if (world.boats.every((boat) => shareSailed(world, boat) < HALFWAY)) return;
  const signals = world.content.regatta?.signals ?? [];
  const fresh = [...signals.keys()].filter((each) =>
    regatta.signals.every(({ signal }) => signal !== each),
  );
  if (fresh.length === 0) return;
  const signal = pick(world.random, fresh);
  regatta.signals.push({ signal, tick: world.tick });
  for (const boat of world.boats) boat.perks = perksOf(world, boat, boat.trickTicks > 0);
  emit({ type: 'signalHoisted', signal: signals[signal].id });
}
