import type { ValueOf } from '#engine/knobs';
import { count, dial, either, group, optional, records, words } from '#engine/knobs';
import { LOOKS } from './looks';

const special = group('Special', {
  name: words('Name', 16),
  cooldownTicks: count('Ticks to recharge', 30, 3600),
  radius: count('Radius', 10, 600),
  damage: dial('Damage', 0, 100, 0.5),
  move: either('Move', {
    rush: { ticks: count('Ticks', 4, 90), speed: dial('Speed', 4, 20, 0.5) },
    decoy: { ticks: count('Ticks until it bursts', 30, 600) },
    bomb: {},
  }),
});
export type Special = ValueOf<typeof special>;

export const ships = records(
  'Ships',
  {
    blurb: words('Blurb', 80),
    look: LOOKS.ship,
    speed: dial('Speed', 1, 9, 0.1),
    damage: dial('Damage', 0.25, 10, 0.05),
    reloadTicks: count('Ticks between volleys', 4, 60),
    reach: count('Reach', 100, 1200),
    special: optional(special),
  },
  1,
  8,
);
export type ShipRecord = ValueOf<typeof ships>[number];
