import { removeWhere } from '#engine/body';
import { wholeBetween } from '#engine/random';
import { atan2 } from '#engine/trig';
import type { Arena } from './arena';
import { restockBarrels } from './barrels';
import { dropSupplies, maybeDropCrate } from './crates';
import type { Emit } from './events';
import { revive } from './players';
import { admitZombies } from './spawning';
import { dealOffer, takeUpgrade } from './upgrades';
import type { Wave, World } from './world';
import { standing, zombiesLeft } from './world';

/** The last kill is given this long to land before the upgrades are offered. */
const OFFER_DELAY_TICKS = 55;
const WAVES_FOR_EACH_NEW_GATE = 3;

export function waveSize({ content, difficulty, players }: World, number: number): number {
  const { opening, growth, partnerCrowd } = content.waves;
  const listed = Math.min(number, opening.length);
  const size = opening[listed - 1] + growth * (number - listed);
  return Math.ceil(
    size * content.difficulties[difficulty].crowd * (players.length > 1 ? partnerCrowd : 1),
  );
}

export function planWave(world: World, arena: Arena, number: number, restTicks: number): Wave {
  const gates = arena.gates.map((_, index) => index);
  const open = world.content.waves.gates + Math.floor(number / WAVES_FOR_EACH_NEW_GATE);
  while (gates.length > open) gates.splice(wholeBetween(world.random, 0, gates.length - 1), 1);
  const size = waveSize(world, number);
  return { number, restTicks, size, toCome: size, due: 1, gates };
}

export function buryTheDead(world: World, emit: Emit): void {
  for (const zombie of world.zombies) {
    if (zombie.health > 0) continue;
    const { kind, x, y, radius } = zombie;
    const radians = atan2(zombie.knockY - zombie.headingY, zombie.knockX - zombie.headingX);
    world.kills++;
    emit({ type: 'zombieKilled', kind, x, y, radius, radians, burnt: zombie.burnTicks > 0 });
    maybeDropCrate(world, zombie, emit);
  }
  removeWhere(world.zombies, (zombie) => zombie.health <= 0);
}

export function advanceWave(world: World, arena: Arena, emit: Emit): void {
  if (world.wave.restTicks > 0) rest(world, emit);
  else if (zombiesLeft(world) > 0) admitZombies(world, arena, emit);
  else if (standing(world).length > 0) endWave(world, arena, emit);
}

function rest(world: World, emit: Emit): void {
  const { wave, players } = world;
  wave.restTicks--;
  if (wave.number > 1 && wave.restTicks === world.content.waves.restTicks - OFFER_DELAY_TICKS) {
    for (const player of players) dealOffer(world, player);
  }
  if (wave.restTicks > 0) return;
  // Whoever has not chosen by now gets the first card.
  for (const player of players) takeUpgrade(world, player, 1, emit);
  emit({ type: 'waveBegan', wave: wave.number });
}

function endWave(world: World, arena: Arena, emit: Emit): void {
  emit({ type: 'waveSurvived', wave: world.wave.number });
  world.wave = planWave(world, arena, world.wave.number + 1, world.content.waves.restTicks);
  for (const player of world.players) if (player.lives === 0) revive(world, player, emit);
  restockBarrels(world, arena);
  dropSupplies(world, arena, emit);
}
