import type { Stats } from '#formats/run';
import { zoneOf } from './lookups';
import type { World } from './world';

export function statsOf(world: World): Stats {
  const { content, journey, wave, kills, totals, ending, lostTo } = world;
  const grades = journey.grades.map((grade) => content.route?.grades[grade].id);
  return {
    wave: wave.number,
    kills,
    ...totals,
    zone: zoneOf(world).id,
    route: journey.zones.map((zone) => content.zones[zone].id).join(' '),
    grades: grades.join(' '),
    ending: ending ?? 'none',
    endedBy: ending === null || ending === 'won' ? 'none' : (lostTo ?? 'landing'),
  };
}

export function checkpointOf({
  wave,
  cannons,
  invaders,
  bombs,
  shots,
  kills,
  boost,
}: World): number[] {
  const total = (numbers: number[]): number => Math.round(numbers.reduce((a, b) => a + b, 0));
  return [
    wave.number,
    total(cannons.map(({ x }) => x)),
    total(cannons.map(({ lives }) => lives)),
    total(cannons.map(({ heat }) => heat * 100)),
    total(invaders.map(({ x, y }) => x + y)),
    total(invaders.map(({ health }) => health)),
    total(bombs.map(({ x, y }) => x + y)),
    shots.length,
    kills,
    boost,
  ];
}
