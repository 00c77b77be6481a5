// A run's facts and events, in a player's words.
import type { Stats } from '#formats/run';
import type { Game } from '#games/game';
import { ARCADE } from './content/modes';
import type { GameEvent } from './rules/events';
import { hunterName } from './rules/hunter-attacks';
import { sectorOf } from './rules/route';
import { isOver } from './rules/step';
import type { World } from './rules/world';

/** Facts hold only ids, so a record from the workshop goes by its id. */
function nameOf(records: readonly { id: string; name: string }[], id: string): string {
  return records.find((record) => record.id === id)?.name ?? id;
}

export function describe({ wave, kills, ships }: Stats): string {
  const flown = String(ships)
    .split(',')
    .map((id) => nameOf(ARCADE.ships, id));
  const reached = `Wave ${Math.max(1, Number(wave))}`;
  return `${reached} · ${kills} ${kills === 1 ? 'kill' : 'kills'} · ${flown.join(' + ')}`;
}

export function verdict(world: World): string {
  const { content, hunter, boss } = world;
  if (world.wonAt !== null) return 'Victory';
  if (!isOver(world)) return 'Mission ended';
  if (hunter) return `Beaten by ${hunterName(content, hunter.tier)}`;
  if (boss) return `Beaten by ${content.bosses[boss.kind].name}`;
  return content.sectors.length > 1 ? `Lost in ${sectorOf(world).name}` : 'Lost to the void';
}

export function milestone(event: GameEvent): ReturnType<Game['milestone']> {
  switch (event.type) {
    case 'waveBegan':
      return { label: `Wave ${event.wave}`, kind: 'progress' };
    case 'sectorEntered':
      return { label: event.name, kind: 'progress' };
    case 'modTaken':
      return event.isEvolution ? { label: event.name, kind: 'progress' } : null;
    case 'hunterDestroyed':
    case 'bossDestroyed':
      return { label: `${event.name} destroyed`, kind: 'progress' };
    case 'shipHit':
      return { label: 'Ship hit', kind: 'setback' };
    default:
      return null;
  }
}
