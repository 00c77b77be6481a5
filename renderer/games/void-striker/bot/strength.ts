// A rough sum of how good a build is, such as a player who has read the cards might do.
import { clamp } from '#engine/maths';
import { TICKS_PER_SECOND } from '#formats/limits';
import { traitsOf } from '../rules/build';
import type { Content } from '../rules/schema/index';
import type { Device, DeviceOf } from '../rules/schema/mods';
import type { Fitting } from '../rules/world';

type Launcher = DeviceOf<'launcher'>;

/** How many times a second each cue comes, at most, and the share of each aim that finds a target. */
const CUES_A_SECOND: Record<Launcher['trigger'], number> = {
  fire: 60,
  move: 60,
  hit: 4,
  kill: 1.5,
  bounce: 4,
  shard: 1,
  special: 0.1,
};
const SHARE_ON_TARGET: Record<Launcher['aim'], number> = {
  ahead: 0.7,
  around: 0.2,
  sides: 0.1,
  behind: 0.12,
};

function damageASecond(device: Device): number {
  if (device.kind === 'blades') return device.count * device.damage * (device.orbit / 90);
  const often = TICKS_PER_SECOND / device.everyTicks;
  if (device.kind === 'drones') return device.count * device.damage * often;
  if (device.kind === 'lance') return device.damage * often * (0.6 + device.beams * 0.5);
  if (device.kind === 'storm') return device.damage * often * (1 + device.jumps * 0.2);
  if (device.kind === 'pulse') return device.damage * often * (device.radius / 100);
  const { trigger, bullets, damage, aim, homing, blast, pierce = 0 } = device;
  const hits =
    (homing ? 0.9 : SHARE_ON_TARGET[aim]) * (blast ? 1.4 : 1) * (1 + Math.min(pierce, 4) / 2);
  return bullets * damage * Math.min(often, CUES_A_SECOND[trigger]) * hits;
}

/** How much it helps with what comes from where the player is not looking. */
function coverOf(device: Device): number {
  if (device.kind === 'lance') return 0;
  if (device.kind !== 'launcher') return device.kind === 'drones' ? 0.2 : 0.3;
  return device.homing || device.aim !== 'ahead' ? 0.15 : 0;
}

/** Damage a second, marked up for whatever keeps a ship alive or gathers its shards. */
export function strengthOf(content: Content, hull: number, build: readonly Fitting[]): number {
  const traits = traitsOf(content, build);
  const { damage, reloadTicks } = content.ships[hull];
  const sideShare = clamp(
    0.4 / (1.05 + traits.spread) + traits.homing * 9 + traits.bounces * 0.08,
    0,
    1,
  );
  const landing = 1 + (content.volley.bullets + traits.bullets - 1) * sideShare;
  let dealt = (damage * landing * TICKS_PER_SECOND) / reloadTicks;
  let guard =
    1 +
    traits.flak * 0.5 +
    traits.shieldsPerMinute * 0.6 +
    traits.recharge * 0.15 +
    traits.homing * 5 +
    traits.bounces * 0.12;
  for (const { mod, level } of build) {
    const { device } = content.mods[mod];
    if (device) dealt += damageASecond(device) * level;
    if (device) guard += coverOf(device) * level;
  }
  const power =
    (1 + traits.power + traits.momentum * 0.8) * (1 + traits.rate + traits.siege * 0.15);
  const spreading =
    1 +
    Math.sqrt(traits.pierce) * 0.3 +
    Math.sqrt(traits.chain) * 0.35 +
    Math.sqrt(traits.blast) * 0.08;
  const brittleness = traits.chillTicks > 0 ? 1.3 : 1;
  return dealt * power * spreading * brittleness * guard * (1 + traits.magnet * 0.2);
}
