import type { World } from '#games/invaders/rules/world';
import { pixelsIn, sum } from '../../scenarios/invaders';
import type { Probe } from '../trace';

const each = (cannons, read) => cannons.map(read).join('/');

export const probe: Probe<World> = (world) => {
  const { cannons, invaders, bombs } = world;
  return {
    wave: world.wave.number,
    cannonX: each(cannons, ({ x }) => x),
    lives: each(cannons, ({ lives }) => lives),
    heat: each(cannons, ({ heat }) => Math.round(heat * 100)),
    weapon: each(cannons, ({ weapon, hasBarrier }) => `${weapon ?? '-'}${hasBarrier ? '+' : ''}`),
    invaders: invaders.length,
    health: sum(invaders.map(({ health }) => health)),
    sumX: sum(invaders.map(({ x }) => x)),
    sumY: sum(invaders.map(({ y }) => y)),
    divers: invaders.filter(({ flight }) => flight !== 'ranked').length,
    shots: world.shots.length,
    bombs: bombs.length,
    bombSum: sum(bombs.map(({ x, y }) => x + y)),
    pickups: world.pickups.length,
    shields: sum(world.shields.flatMap(pixelsIn)),
    saucerX: world.saucer?.x ?? '-',
    kills: world.kills,
    chain: world.chain,
  };
};

export const format2Probe: Probe<World> = (world) => {
  const { cannons, journey, hazards } = world;
  return {
    ...probe(world),
    random: world.random.words[0],
    zone: world.content.zones[journey.zones.at(-1)].id,
    branch: journey.branch,
    merit: journey.merit,
    gates: world.fork?.gates.map(({ charge }) => charge.toFixed(2)).join('/') ?? '-',
    set: each(cannons, ({ set }) => set.kills),
    weaponTicks: each(cannons, ({ weaponTicks }) => weaponTicks),
    boost: world.boost,
    lamps: world.lamps.length,
    goldenXY: world.goldenSaucer ? world.goldenSaucer.x + world.goldenSaucer.y : '-',
    bonusTicks: world.bonusRound?.ticksLeft ?? '-',
    feverTicks: world.feverTicks,
    shotSum: sum(world.shots.map(({ x, y }) => x + y)),
    hazardSum: sum(hazards.map(({ x, warningTicks, ticks }) => x + warningTicks + ticks)),
  };
};
