// What things are called, on menus and on the HUD alike.
import type { WeaponId } from './content';
import type { UpgradeId } from './world';

export const WEAPON_NAMES: Record<WeaponId, string> = {
  pistol: 'Pistol',
  shotgun: 'Shotgun',
  rifle: 'Rifle',
  flamethrower: 'Flamethrower',
  launcher: 'Launcher',
};

export const UPGRADE_CARDS: Record<UpgradeId, { name: string; blurb: string }> = {
  trigger: { name: 'Quick hands', blurb: 'Every weapon fires faster.' },
  boots: { name: 'Running shoes', blurb: 'You run faster.' },
  powder: { name: 'Hot loads', blurb: 'Every weapon but the pistol does more damage.' },
  pockets: { name: 'Deep pockets', blurb: 'Crates give more, and you carry more.' },
  scavenger: { name: 'Scavenger', blurb: 'More crates drop, and you reach them from further.' },
  punch: { name: 'Heavy slugs', blurb: 'Hits throw zombies further back.' },
  blast: { name: 'Big bangs', blurb: 'Rockets and barrels blast wider.' },
  dazzle: { name: 'Dazzling torch', blurb: 'Zombies slow down in your beam.' },
  drill: { name: 'Steel tips', blurb: 'Bullets pass through one more zombie.' },
  medkit: { name: 'First aid', blurb: 'One more life.' },
};
