import { removeWhere } from '#engine/body';
import { atan2 } from '#engine/trig';
import { maybeDropCrate } from './crates';
import type { Emit } from './events';
import { addCalled } from './spawning';
import { addStrike } from './strikes';
import { trigger } from './triggers';
import type { World, Zombie } from './world';
import { isBoss, kindOf } from './world';

const isDead = (zombie: Zombie): boolean => zombie.health <= 0;

export function buryTheDead(world: World, emit: Emit): void {
  if (!world.zombies.some(isDead)) return;
  const dead = world.zombies.filter(isDead);
  removeWhere(world.zombies, isDead);
  for (const zombie of dead) bury(world, zombie, emit);
}

function bury(world: World, zombie: Zombie, emit: Emit): void {
  const kind = kindOf(world, zombie);
  const { x, y, isCalled, struckBy } = zombie;
  const radians = atan2(zombie.knockY - zombie.headingY, zombie.knockX - zombie.headingX);
  const isBurning = zombie.burnTicks > 0;
  emit({
    type: 'zombieKilled',
    kind: kind.id,
    x,
    y,
    radians,
    isBurning,
    isBoss: isBoss(kind),
    isCalled,
    ...struckBy,
  });
  // Or a screamer could be kept alive and milked for kills and crates.
  if (!isCalled) {
    world.kills++;
    maybeDropCrate(world, zombie, emit);
  }
  if (isBoss(kind)) {
    world.bossesBeaten++;
    for (const player of world.players) player.rerolls += world.content.offers.rerollsPerBoss;
  }
  if (kind.bursts) addStrike(world, kind.bursts.strike, zombie, kind.id, emit);
  for (let part = 0; kind.splits && part < kind.splits.count; part++)
    addCalled(world, kind.splits.zombie, zombie, emit);
  for (const player of world.players) {
    if (struckBy.seat !== null && struckBy.seat !== player.seat) continue;
    if (!isCalled) trigger(world, player, 'kill', zombie, radians);
    if (isBurning) trigger(world, player, 'burningKill', zombie, radians);
    if (world.tick < zombie.chilledUntil) trigger(world, player, 'chilledKill', zombie, radians);
  }
}
