import { blendX, blendY } from '#engine/body';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import type { Bullet, World } from '../rules/world';
import { pickupSprite, SHARD_FRAMES, shardSprite } from './art/pickups';
import { boltSprite, munitionSprite } from './art/weapons';

/** A bolt fades over this much of its reach, and a lingering thing over this many ticks. */
const FADE_LENGTH = 50;
const FADE_TICKS = 20;
/** The more bullets there are past this, the dimmer each is, so that threats show through. */
const BRIGHT_BULLETS = 70;
const SHARD_SHRINK_TICKS = 60;

const inSteps = (value: number): number => Math.round(value * 4) / 4;

/** A bolt is as long as it is fast and as thick as it is wide, and wears its ship's mods in turn. */
function spriteOf({ content, ships }: World, bullet: Bullet): Sprite {
  const { mod, art, radius, speed, pierces, hull, volley } = bullet;
  if (mod >= 0) return munitionSprite(art, Math.round(radius), content.mods[mod].look.colour);
  const { look } = content.ships[hull];
  const { build } = ships[bullet.player];
  const fletching =
    build.length > 0 ? content.mods[build[volley % build.length].mod].look.colour : '';
  const stretch = inSteps(speed / content.volley.speed) + (pierces ? 0.75 : 0);
  return boltSprite(
    look.art,
    look.bullet,
    stretch,
    inSteps(radius / content.volley.radius),
    fletching,
  );
}

export function drawBullets(painter: Painter, world: World, blend: number): void {
  const { bullets, tick } = world;
  const brightness = Math.max(0.72, Math.min(1, Math.sqrt(BRIGHT_BULLETS / bullets.length)));
  painter.glowing(() => {
    for (const bullet of bullets) {
      const { vx, vy, drag, reachLeft, speed } = bullet;
      const radians = drag > 0 ? (reachLeft / speed) * 0.2 - tick * 0.02 : Math.atan2(vy, vx);
      const left = drag > 0 ? reachLeft / speed / FADE_TICKS : 0.2 + reachLeft / FADE_LENGTH;
      painter.context.globalAlpha = Math.max(0, Math.min(1, left)) * brightness;
      painter.blit(spriteOf(world, bullet), blendX(bullet, blend), blendY(bullet, blend), radians);
    }
    painter.context.globalAlpha = 1;
  });
}

export function drawPickups(painter: Painter, world: World, blend: number): void {
  for (const shard of world.shards) {
    const size = Math.max(0.5, inSteps(Math.min(1, 0.3 + shard.ticksLeft / SHARD_SHRINK_TICKS)));
    const frame = Math.floor(shard.ticksLeft / 5) % SHARD_FRAMES;
    painter.blit(shardSprite(frame, size), blendX(shard, blend), blendY(shard, blend));
  }
  for (const pickup of world.pickups) {
    const { art, colour } = world.content.pickups.kinds[pickup.kind].look;
    painter.blit(pickupSprite(art, colour), blendX(pickup, blend), blendY(pickup, blend));
  }
}
