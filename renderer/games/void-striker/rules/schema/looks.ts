// The names of the view's art and tunes, which records choose from.
import type { Knob } from '#engine/knobs';
import { colour, group, oneOf } from '#engine/knobs';

const SHIP_ARTS = ['striker', 'shadow', 'inferno', 'nova'] as const;
// prettier-ignore
const ENEMY_ARTS = [
  'drifter', 'chaser', 'weaver', 'gunner', 'bulwark', 'carrier', 'dart', 'mine', 'mite', 'geode',
  'chip', 'borer', 'marksman', 'magpie', 'bombard', 'pinwheel', 'cinder', 'flicker', 'wasp',
  'paladin', 'wraith', 'warden', 'pod', 'matron', 'stinger', 'moonlet',
] as const;
const HUNTER_ARTS = ['ravager', 'corona', 'trident'] as const;
// prettier-ignore
const BOSS_ARTS = [
  'gatekeeper', 'grinder', 'revenant', 'phoenix', 'leviathan', 'queen', 'eclipse',
] as const;
const PART_ARTS = ['turret', 'emitter', 'prism', 'bay', 'mortar', 'plate', 'segment'] as const;
// prettier-ignore
const MOD_ARTS = [
  'slug', 'clock', 'fan', 'choke', 'rail', 'ricochet', 'seeker', 'tail', 'broadside', 'shrapnel',
  'warhead', 'arc', 'flame', 'frost', 'flak', 'drone', 'blade', 'mine', 'lance', 'missile', 'wake',
  'pulsar', 'burner', 'anchor', 'magnet', 'aegis', 'capacitor', 'prism', 'pinball', 'thunder',
  'sun', 'vortex', 'crown', 'carousel', 'firestorm', 'hornet', 'zero',
] as const;
const BULLET_ARTS = ['bolt', 'sliver', 'missile', 'mine', 'fire', 'star', 'vortex'] as const;
const PICKUP_ARTS = ['shield', 'rapid', 'pierce', 'pulse', 'life'] as const;
const LANDMARKS = ['scene', 'moon', 'wrecks', 'sun', 'storm', 'hive', 'disc'] as const;
const TUNES = ['cruise', 'quarry', 'requiem', 'blaze', 'squall', 'drone', 'descent'] as const;

export type ShipArt = (typeof SHIP_ARTS)[number];
export type EnemyArt = (typeof ENEMY_ARTS)[number];
export type HunterArt = (typeof HUNTER_ARTS)[number];
export type BossArt = (typeof BOSS_ARTS)[number];
export type PartArt = (typeof PART_ARTS)[number];
export type ModArt = (typeof MOD_ARTS)[number];
export type BulletArt = (typeof BULLET_ARTS)[number];
export type PickupArt = (typeof PICKUP_ARTS)[number];
export type Landmark = (typeof LANDMARKS)[number];

export interface Look<Art> {
  art: Art;
  colour: string;
}

function look<Art extends string>(arts: readonly Art[]): Knob<Look<Art>> {
  return group('Look', { art: oneOf('Art', arts), colour: colour('Colour') });
}

export const LOOKS = {
  ship: group('Look', {
    art: oneOf('Art', SHIP_ARTS),
    hull: colour('Hull'),
    cockpit: colour('Cockpit'),
    thrust: colour('Thrust'),
    bullet: colour('Bullet'),
  }),
  enemy: look(ENEMY_ARTS),
  hunter: oneOf('Art', HUNTER_ARTS),
  boss: look(BOSS_ARTS),
  part: oneOf('Art', PART_ARTS),
  mod: look(MOD_ARTS),
  bullet: oneOf('Art', BULLET_ARTS),
  pickup: look(PICKUP_ARTS),
  sector: group('Look', {
    landmark: oneOf('Landmark', LANDMARKS, '“scene” shows a different one under each sky.'),
    colour: colour('Colour'),
    tune: oneOf('Music', TUNES),
  }),
};
