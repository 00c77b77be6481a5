// What the shell says about a run of Invaders.
import type { Stats } from '#formats/run';
import type { BuildPart, Game } from '#games/game';
import { PATROL } from './content/patrol';
import type { Event } from './rules/events';
import { ventPower } from './rules/gun';
import { extraOf, zoneOf } from './rules/lookups';
import { GRADING_TICKS } from './rules/route';
import { isCollecting } from './rules/streaks';
import type { World } from './rules/world';

/** A move is taught until it has been made this many times. */
const PRACTICE = 2;

export function describe({ wave, kills, zone, sets, grades, ending }: Stats): string {
  const place = PATROL.zones.find(({ id, stage }) => id === zone && stage > 1)?.name;
  const counted = (count: Stats[string], thing: string): string =>
    `${count} ${thing}${count === 1 ? '' : 's'}`;
  return [
    ending === 'won' ? 'Victory' : `Wave ${wave}`,
    place,
    sets ? counted(sets, 'set') : counted(kills, 'invader'),
    grades && String(grades).toUpperCase(),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function verdict(world: Readonly<World>): string {
  if (world.ending === 'won') return 'Victory';
  if (world.ending === 'landed') return 'They have landed';
  const { sky, name } = zoneOf(world);
  return sky === 'moon' ? 'The moon has fallen' : `Lost in ${name.replace(/^The /, 'the ')}`;
}

export function milestone(event: Event): ReturnType<Game['milestone']> {
  if (event.type === 'waveBegan') return { label: `Wave ${event.wave}`, kind: 'progress' };
  if (event.type === 'won') return { label: 'Victory', kind: 'progress' };
  return event.type === 'cannonDestroyed' ? { label: 'Cannon lost', kind: 'setback' } : null;
}

export function tip(
  world: Readonly<World>,
  player: number,
): { label: string; actions: string[] } | null {
  const { fork, totals, journey, content } = world;
  const cannon = world.cannons[player];
  if (fork) {
    const isFirst = journey.zones.length === 1 && fork.ticks > GRADING_TICKS;
    return isFirst ? { label: 'Shoot a gate three times', actions: ['fire'] } : null;
  }
  if (totals.vents < PRACTICE && ventPower(world, cannon) > 0)
    return { label: 'Heat draws fire. Vent it', actions: ['vent'] };
  if (totals.vents < PRACTICE && cannon.isJammed && extraOf(world, 'overdrive'))
    return { label: 'Heat draws fire. Shoot in bursts', actions: ['fire'] };
  if (totals.fevers === 0 && world.goldenSaucer)
    return { label: 'Shoot the golden saucer', actions: ['fire'] };
  if (totals.sets === 0 && cannon.set.kills > 0 && isCollecting(world, cannon))
    return {
      label: `${content.sets?.size ?? 0} of a kind in a row earn a weapon`,
      actions: ['fire'],
    };
  return null;
}

/** The route so far. */
export function build({ content, journey }: Readonly<World>): BuildPart[] {
  const { route, zones } = content;
  if (route === undefined) return [];
  return journey.zones.map((zone, place) => {
    const { sky, name, hint } = zones[zone];
    const grade = journey.grades.at(place);
    const blurb =
      grade === undefined ? `${hint}.` : `Cleared with grade ${route.grades[grade].name}.`;
    return { field: 'sky', value: sky, name, blurb };
  });
}
