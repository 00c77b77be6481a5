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
