// What the bounds on each number cannot catch.
import type { Problem } from '#engine/rules';
import type { Content } from './schema/index';
import { byId, placeOf } from './schema/index';
import type { Setup } from './world';

export function problems(content: Content, setup: Setup): Problem[] {
  const texts = [
    ...missingPicks(content, setup),
    ...routeProblems(content),
    ...content.mods
      .filter(({ id, evolves }) => evolves?.first === id || evolves?.second === id)
      .map(({ name }) => `${name} evolves from itself, so it could never be offered.`),
    ...content.bosses
      .filter(({ path, radius }) => path.y - path.down < -radius / 2)
      .map(({ name }) => `${name} would fly off the top of the field. Lower its path.`),
  ];
  return texts.map((text) => ({ text }));
}

function missingPicks({ ships, difficulties }: Content, { players, difficulty }: Setup): string[] {
  return [
    ...players
      .filter(({ ship }) => placeOf(ships, ship) < 0)
      .map(({ ship }) => `There is no ship called “${ship}”.`),
    ...(placeOf(difficulties, difficulty) < 0
      ? [`There is no difficulty called “${difficulty}”.`]
      : []),
  ];
}

function routeProblems({ route, sectors }: Content): string[] {
  const { name, waves, boss } = byId(sectors, route.start);
  const last = waves.length + (boss === undefined ? 0 : 1);
  return [
    ...(route.startWave > last ? [`${name} has no wave ${route.startWave} to start at.`] : []),
    ...sectors
      .filter(({ earliest, latest }) => earliest > latest)
      .map((sector) => `${sector.name} has its earliest place on the route after its latest.`),
    ...sectors
      .filter(({ waves: [first] }) => first.squads.length === 0 && !route.endsAtVictory)
      .map(
        (sector) =>
          `${sector.name} has no squads in its first wave, so it might go on empty for ever.`,
      ),
  ];
}
