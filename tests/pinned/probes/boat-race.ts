import type { World } from '#games/boat-race/rules/world';
import type { Probe } from '../trace';

const sum = (boats, read) => boats.reduce((total, boat) => total + Number(read(boat)), 0);

export const probe: Probe<World> = ({ boats, players }) => {
  const [first, last] = [boats[0], boats[players - 1]];
  const rivals = boats.slice(players);
  return {
    x: first.x,
    y: first.y,
    heading: first.heading,
    speed: first.speed,
    throttle: first.throttle,
    gates: first.splits.length,
    lastPlayerX: last.x,
    lastPlayerY: last.y,
    lastPlayerGates: last.splits.length,
    rivals: rivals.length,
    rivalsX: sum(rivals, ({ x }) => x),
    rivalsY: sum(rivals, ({ y }) => y),
    rivalsGates: sum(rivals, ({ splits }) => splits.length),
    missing: sum(boats, ({ hasMissedGate }) => hasMissedGate),
    scraping: sum(boats, ({ isScraping }) => isScraping),
    finishTicks: sum(boats, ({ finishTicks }) => finishTicks ?? 0),
  };
};

export const format2Probe: Probe<World> = (world) => {
  const { boats, regatta, logbooks } = world;
  return {
    ...probe(world),
    random: world.random.words[0],
    course: world.content.courses[world.course].id,
    wind: world.weather.wind,
    tide: world.weather.tide,
    burst: sum(boats, ({ burst }) => burst),
    drift: sum(boats, ({ drift }) => drift.radians),
    draft: sum(boats, ({ draft }) => draft),
    heat: sum(boats, ({ heat }) => heat),
    streak: sum(boats, ({ streak }) => streak),
    timers: sum(boats, (boat) => boat.trickTicks + boat.cooldownTicks + boat.snagTicks),
    deeds: sum(logbooks, (log) => log.bursts + log.buoysTouched + log.shortcuts + log.tricks),
    stage: regatta?.stage ?? '-',
    refits: boats.flatMap(({ refits }) => refits).join('/'),
    places: regatta?.results.at(-1)?.places.join('') ?? '-',
  };
};
