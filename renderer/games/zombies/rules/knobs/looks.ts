// The names of the art that content may choose from. The view has a picture for each.

export const ZOMBIE_LOOKS = [
  'walker',
  'runner',
  'spitter',
  'brute',
  'bloater',
  'leaper',
  'riot',
  'screamer',
  'lurker',
  'digger',
  'hound',
  'oozer',
  'huddle',
  'crawler',
  'pitcher',
  'tackler',
  'drummer',
  'moth',
  'wrecker',
  'sexton',
  'cook',
  'warden',
  'widow',
  'ringer',
] as const;
export const WEAPON_LOOKS = ['pistol', 'shotgun', 'rifle', 'flamethrower', 'launcher'] as const;
export const SURVIVOR_LOOKS = ['courier', 'firefighter', 'mechanic', 'keeper'] as const;
export const THEME_LOOKS = ['cemetery', 'mall', 'railyard', 'outpost'] as const;
export const STRIKE_LOOKS = ['quake', 'acid', 'lightning', 'shell', 'gas', 'rubble'] as const;
export const SITE_LOOKS = [
  'switch',
  'generator',
  'stranded',
  'parcel',
  'rod',
  'radio',
  'valve',
  'nest',
  'bell',
  'beacon',
  'gong',
  'kennel',
  'prop',
] as const;
export const CARD_MOTIFS = [
  'round',
  'rounds',
  'pistol',
  'rocket',
  'boot',
  'torch',
  'zombie',
  'skull',
  'flame',
  'snow',
  'bolt',
  'blast',
  'shards',
  'wall',
  'swerve',
  'eye',
  'clock',
  'crate',
  'barrel',
  'heart',
  'medkit',
  'mask',
  'turret',
  'dog',
  'saw',
  'mine',
  'flare',
  'whistle',
  'bell',
  'anvil',
  'horns',
] as const;

export type ZombieLook = (typeof ZOMBIE_LOOKS)[number];
export type WeaponLook = (typeof WEAPON_LOOKS)[number];
export type SurvivorLook = (typeof SURVIVOR_LOOKS)[number];
export type ThemeLook = (typeof THEME_LOOKS)[number];
export type StrikeLook = (typeof STRIKE_LOOKS)[number];
export type SiteLook = (typeof SITE_LOOKS)[number];
export type CardMotif = (typeof CARD_MOTIFS)[number];
