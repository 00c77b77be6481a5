import type { Twist } from '#engine/twist';
import { changed } from '#engine/twist';
import type { Content } from '../rules/schema/index';
import type { ShipRecord } from '../rules/schema/ships';

interface Draft extends Omit<Twist<Content>, 'change'> {
  /** The mods that every ship starts with. */
  fitted?: string[];
  hull?: (ship: ShipRecord) => Partial<ShipRecord>;
  more?: (content: Content) => Partial<Content>;
}

function twist({ fitted, hull, more, ...heading }: Draft): Twist<Content> {
  return {
    ...heading,
    change(standard) {
      const content = {
        ...standard,
        player: { ...standard.player, ...(fitted && { fitted }) },
        ships: standard.ships.map((ship) => ({ ...ship, ...hull?.(ship) })),
      };
      return { ...content, ...more?.(content) };
    },
  };
}

function hunted({ escorts }: Content): Content['escorts'] {
  return { ...escorts, fromWave: 1, sharePerWave: 0.2, maxShare: 0.35 };
}

export const TWISTS: Twist<Content>[] = [
  twist({
    id: 'pinball',
    name: 'Pinball',
    blurb: 'You fire one shot at a time, and it rebounds all round the sky.',
    picture: { field: 'mod', value: 'pinball' },
    fitted: ['ricochet', 'ricochet', 'shrapnel'],
    hull: ({ damage }) => ({ reach: 1200, damage: damage * 2 }),
    more: ({ volley }) => ({ volley: { ...volley, bullets: 1, radius: 7, speed: 11 } }),
  }),
  twist({
    id: 'rear-gunner',
    name: 'Rear gunner',
    blurb: 'One shot flies ahead and a great fan behind, so aim away from what hunts you.',
    picture: { field: 'mod', value: 'tail' },
    fitted: ['tail', 'tail', 'slugs'],
    more: (content) => ({ volley: { ...content.volley, bullets: 1 }, escorts: hunted(content) }),
  }),
  twist({
    id: 'wrecking-ball',
    name: 'Wrecking ball',
    blurb: 'Your gun barely carries, but you have blades, and a ram that is always nearly ready.',
    picture: { field: 'mod', value: 'crown' },
    fitted: ['blades', 'blades'],
    hull: () => ({
      reach: 200,
      special: {
        name: 'Ram',
        cooldownTicks: 70,
        radius: 64,
        damage: 6,
        move: { kind: 'rush', ticks: 22, speed: 9 },
      },
    }),
  }),
  twist({
    id: 'fire-trail',
    name: 'Fire trail',
    blurb: 'You leave fire and mines behind you, and half the sky gives chase. Keep moving.',
    picture: { field: 'mod', value: 'wake' },
    fitted: ['wake', 'mines', 'afterburner'],
    more: (content) => ({
      volley: { ...content.volley, bullets: 1 },
      escorts: hunted(content),
      enemies: changed(content.enemies, {
        drifter: { flight: { kind: 'flock', turnRadians: 0.02 } },
      }),
    }),
  }),
  twist({
    id: 'marksman',
    name: 'Marksman',
    blurb: 'One slow, huge bolt goes through everything in a line. Wait for the line.',
    picture: { field: 'mod', value: 'sunspear' },
    fitted: ['rail', 'rail'],
    hull: ({ damage, reloadTicks }) => ({
      damage: damage * 6,
      reloadTicks: reloadTicks * 2,
      reach: 1200,
    }),
    more: ({ volley, mods }) => ({
      volley: { ...volley, bullets: 1, speed: 14, radius: 12 },
      mods: changed(mods, { rail: { boosts: [{ trait: 'pierce', amount: 5 }] } }),
    }),
  }),
  twist({
    id: 'gold-rush',
    name: 'Gold rush',
    blurb: 'Each shard fires stars and the multiplier runs to ×99, but one hit spills it all.',
    picture: { field: 'mod', value: 'prism' },
    fitted: ['prism', 'prism'],
    more: () => ({
      multiplier: {
        kind: 'shards',
        perStep: 4,
        max: 99,
        fadeTicks: 480,
        reach: 30,
        leakPerSecond: 0,
        specialCharge: 0.03,
        keptOnHit: 0,
      },
    }),
  }),
  twist({
    id: 'dead-mans-hand',
    name: 'Parting shots',
    blurb: 'Wrecks burst into slow fire, and your flak can shoot it down.',
    picture: { field: 'mod', value: 'flak' },
    fitted: ['flak', 'flak'],
    more: ({ enemies, shots }) => ({
      enemies: enemies.map((enemy) => (enemy.heft < 1 ? enemy : { burst: 3, ...enemy })),
      shots: { ...shots, fromWave: 1, speed: 1.5 },
    }),
  }),
  twist({
    id: 'event-horizon',
    name: 'Dark star',
    blurb: 'A black hole follows you through every sector, and bends every shot.',
    picture: { field: 'sector', value: 'horizon' },
    hull: () => ({ reach: 1200 }),
    more: ({ sectors }) => ({
      sectors: sectors.map((sector) => ({
        ...sector,
        hazard: { fromWave: 1, force: { kind: 'well', radius: 24, pull: 1.3 } },
      })),
    }),
  }),
  twist({
    id: 'rockfall',
    name: 'Rockfall',
    blurb: 'The sky is full of slow, rich rocks, and every hit explodes.',
    picture: { field: 'mod', value: 'warheads' },
    fitted: ['warheads'],
    more: ({ asteroids }) => ({
      asteroids: {
        ...asteroids,
        gravity: 0.015,
        terminalSpeed: 1.4,
        base: 14,
        perWave: 0.8,
        pieces: 3,
        armour: 1,
        sizes: asteroids.sizes.map((size) => ({ ...size, points: size.points * 4 })),
      },
    }),
  }),
  twist({
    id: 'slow-time',
    name: 'Heavy time',
    blurb: 'Every wave has a frail hunter. Leave it alive, and all else crawls.',
    picture: { field: 'difficulty', value: 'hard' },
    more: ({ hunters }) => ({
      hunters: {
        ...hunters,
        firstWave: 1,
        wavesBetween: 1,
        worldSpeed: 0.3,
        health: 25,
        healthPerTier: 2,
        prize: 'rapid',
        rarePrize: 'life',
        rareEvery: 5,
      },
    }),
  }),
  twist({
    id: 'evolved',
    name: 'Glass cannon',
    blurb: 'Pick six mods before you start, from all that there are. You have one life.',
    picture: { field: 'mod', value: 'thunderhead' },
    more: ({ player, route }) => ({
      player: { ...player, lives: 1, maxLives: 2, cards: 4, deck: { pairs: 32, singles: 64 } },
      route: { ...route, startMods: 6 },
    }),
  }),
];
