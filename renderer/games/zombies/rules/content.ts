import type { ValueOf } from '#engine/knobs';
import { count, dial, group, table } from '#engine/knobs';

export const ZOMBIE_KINDS = ['walker', 'runner', 'spitter', 'brute'] as const;
export const WEAPONS = ['pistol', 'shotgun', 'rifle', 'flamethrower', 'launcher'] as const;

export type ZombieKind = (typeof ZOMBIE_KINDS)[number];
export type WeaponId = (typeof WEAPONS)[number];

/** Under half a tile, so that everybody fits through every doorway. */
const radius = dial('Radius', 6, 19, 1);

const zombie = {
  speed: dial('Speed', 0.3, 6, 0.05),
  health: dial('Health', 1, 60, 1),
  radius,
  weight: dial('Weight', 0.3, 10, 0.1),
  fromWave: count('First wave', 1, 30),
  share: dial('How common', 0.01, 1, 0.01),
};

const weapon = {
  damage: dial('Damage', 0.05, 30, 0.05),
  reloadTicks: count('Ticks between shots', 2, 120),
  pellets: count('Pellets', 1, 16),
  spreadRadians: dial('Spread', 0, 3, 0.01),
  knock: dial('Knock-back', 0, 12, 0.1),
  pierce: count('Zombies it passes through', 0, 40),
  blastRadius: dial('Blast radius', 0, 220, 5),
  burnTicks: count('Burn ticks', 0, 600),
  speed: dial('Shot speed', 4, 60, 1),
  range: dial('Range', 100, 1400, 10),
  radius: dial('Shot radius', 2, 18, 1),
  crateAmmo: count('Ammunition in a crate', 1, 500),
  fromWave: count('First wave', 1, 30),
};

const difficulty = {
  speed: dial('Zombie speed ×', 0.5, 1.5, 0.05),
  crowd: dial('Wave size ×', 0.5, 2, 0.05),
  extraLives: count('Extra lives', 0, 5),
};

export const contentSchema = group('Zombies', {
  zombies: group('Zombies', {
    walker: group('Walker', zombie),
    runner: group('Runner', zombie),
    spitter: group('Spitter', zombie),
    brute: group('Brute', zombie),
  }),
  weapons: group('Weapons', {
    pistol: group('Pistol', weapon),
    shotgun: group('Shotgun', weapon),
    rifle: group('Rifle', weapon),
    flamethrower: group('Flamethrower', weapon),
    launcher: group('Launcher', weapon),
  }),
  player: group('Player', {
    speed: dial('Speed', 1, 8, 0.1),
    lives: count('Lives', 1, 9),
    spareLives: count('Room for bonus lives', 0, 5),
    radius,
    graceTicks: count('Ticks of grace after a hit', 30, 300),
    shove: dial('Shove after a hit', 0, 20, 1),
    shoveRadius: dial('Reach of that shove', 40, 300, 10),
    reviveTicks: count('Ticks to revive a partner', 10, 600),
  }),
  waves: group('Waves', {
    opening: table('Opening waves', count('Wave', 1, 1000), 1, 10),
    growth: count('More zombies in each later wave', 1, 500),
    maxAlive: count('Most alive at once', 5, 1000),
    speedGain: dial('Speed gained each wave', 0, 0.1, 0.001),
    maxSpeedGain: dial('Most speed gained', 0, 1, 0.05),
    arrivalTicks: count('Ticks for the first wave to arrive', 60, 1200),
    arrivalTicksPerWave: count('More ticks for each later wave', 0, 120),
    maxArrivalTicks: count('Most ticks to arrive', 60, 2400),
    gates: count('Gates open at first', 1, 8),
    restTicks: count('Ticks between waves', 60, 600),
    partnerCrowd: dial('Wave size for two players ×', 1, 3, 0.1),
  }),
  crowd: group('Crowd', {
    separation: dial('Elbow room', 0, 1, 0.05),
    detour: dial('Will to go round a jam', 0, 6, 0.1),
    agility: dial('Agility', 0.05, 1, 0.05),
  }),
  barrels: group('Barrels', {
    blastRadius: dial('Blast radius', 40, 260, 5),
    damage: dial('Damage', 1, 60, 1),
    knock: dial('Knock-back', 0, 20, 1),
  }),
  fire: group('Fire', {
    damagePerTick: dial('Damage a tick', 0.005, 0.3, 0.005),
    pace: dial('Speed while burning ×', 0.2, 2, 0.05),
    floorTicks: count('Ticks that the floor burns', 1, 600),
  }),
  spit: group('Spit', {
    speed: dial('Speed', 2, 12, 0.1),
    range: dial('Range', 100, 500, 10),
    windUpTicks: count('Warning ticks', 15, 120),
    restTicks: count('Ticks between spits', 30, 600),
  }),
  crates: group('Crates', {
    dropChance: dial('Chance that a zombie drops one', 0, 1, 0.001),
    ticks: count('Ticks before it is gone', 120, 3600),
    held: dial('Crates of ammunition carried', 1, 10, 1),
    lifeEveryWaves: count('Waves between bonus lives', 1, 20),
  }),
  hazards: group('Hazards', {
    bogPace: dial('Speed in a bog ×', 0.2, 1, 0.05),
    iceGrip: dial('Grip on ice', 0.02, 1, 0.01),
    quietTicks: count('Ticks between shocks or trains', 60, 1800),
    warningTicks: count('Warning ticks', 45, 300),
    shockTicks: count('Ticks that a shock lasts', 10, 120),
    shockDamagePerTick: dial('Shock damage a tick', 0.05, 2, 0.05),
    trainSpeed: dial('Train speed', 10, 40, 1),
  }),
  upgrades: group('Upgrades', {
    trigger: dial('Quick hands', 0, 1, 0.01),
    boots: dial('Running shoes', 0, 0.3, 0.01),
    powder: dial('Hot loads', 0, 1, 0.01),
    pockets: dial('Deep pockets', 0, 1, 0.01),
    scavenger: dial('Scavenger', 0, 1, 0.01),
    punch: dial('Heavy slugs', 0, 1, 0.01),
    blast: dial('Big bangs', 0, 0.3, 0.01),
    dazzle: dial('Dazzling torch', 0, 1, 0.01),
  }),
  difficulties: group('Difficulties', {
    easy: group('Easy', difficulty),
    normal: group('Normal', difficulty),
    hard: group('Hard', difficulty),
  }),
});

export type Content = ValueOf<typeof contentSchema>;
export type Weapon = Content['weapons'][WeaponId];
