// The sentences that are made from a run's facts.
import type { Stats } from '#formats/run';
import { SURVIVAL } from './content/survival';
import type { GameEvent } from './rules/events';
import type { Harm, World } from './rules/world';
import { standing } from './rules/world';

export const HARMS: Record<Harm['by'], string> = {
  bite: 'Bitten',
  spit: 'Spat on',
  shock: 'Shocked',
  train: 'Hit by the train',
  quake: 'Flattened',
  acid: 'Burnt by acid',
  lightning: 'Struck by lightning',
  shell: 'Shelled',
  gas: 'Gassed',
  rubble: 'Hit by rubble',
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function nameOf(list: readonly { id: string; name: string }[], id: unknown): string | undefined {
  return list.find((record) => record.id === id)?.name;
}

export function describe({ kills = 0, wave = 1, sunrises = 0, survivors = '' }: Stats): string {
  const names = String(survivors)
    .split(' ')
    .flatMap((id) => nameOf(SURVIVAL.survivors, id) ?? []);
  return [
    counted(Number(kills), 'kill'),
    sunrises ? `past dawn to wave ${wave}` : `reached wave ${wave}`,
    names.join(' and '),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function verdict(world: Readonly<World>): string {
  if (world.wonAt !== null) return 'Victory: you saw the sunrise';
  return standing(world).length === 0 ? 'Overrun' : 'Got out alive';
}

export function milestone(
  event: GameEvent,
): { label: string; kind: 'progress' | 'setback' } | null {
  if (event.type === 'playerHurt') return { label: HARMS[event.by], kind: 'setback' };
  if (event.type === 'waveBegan') return { label: `Wave ${event.wave}`, kind: 'progress' };
  if (event.type === 'sunRose') return { label: 'Sunrise', kind: 'progress' };
  if (event.type !== 'zombieKilled' || !event.isBoss) return null;
  return { label: `${nameOf(SURVIVAL.zombies, event.kind) ?? 'A boss'} falls`, kind: 'progress' };
}
