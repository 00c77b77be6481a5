import { wholeBetween } from '#engine/random';
import type { Arena } from './arena';
import { restockBarrels } from './barrels';
import { answerOffer, dealOffer } from './cards';
import { dropSupplies } from './crates';
import { direct } from './director';
import type { Emit } from './events';
import { hangGong, mindGong } from './gong';
import { setDownTurrets } from './helpers';
import { revive } from './players';
import { admitZombies } from './spawning';
import { trigger } from './triggers';
import type { Wave, World } from './world';
import { sharedBoost, standing, wavesSurvived, zombiesLeft } from './world';

/** The last kill is given this long to land before the cards are offered. */
const OFFER_DELAY_TICKS = 55;

export function waveSize(world: World, number: number): number {
  const { content, difficulty, players } = world;
  const { list, growth, partnerCrowd } = content.waves;
  const listed = Math.min(number, list.length);
  const size = list[listed - 1].size + growth * (number - listed);
  return Math.ceil(
    size *
      content.difficulties[difficulty].crowd *
      (players.length > 1 ? partnerCrowd : 1) *
      sharedBoost(world, 'waveSize'),
  );
}

export function planWave(world: World, arena: Arena, number: number, restTicks: number): Wave {
  const { waves } = world.content;
  const gates = arena.gates.map((_, index) => index);
  const open = waves.gates + Math.floor(number / waves.wavesPerGate);
  while (gates.length > open) gates.splice(wholeBetween(world.random, 0, gates.length - 1), 1);
  const billing = direct(world, number);
  const size = Math.max(waveSize(world, number), billing.leaders.length);
  const gong = billing.event === null ? hangGong(world, arena, number) : null;
  return {
    number,
    restTicks,
    ticks: 0,
    size,
    toCome: size,
    due: 1,
    gates,
    ...billing,
    gong,
    isHurried: false,
  };
}

export function advanceWave(world: World, arena: Arena, emit: Emit): void {
  const { wave } = world;
  mindGong(world, emit);
  if (wave.restTicks > 0) {
    rest(world, emit);
    return;
  }
  const hasEvent = wave.event !== null || world.event !== null;
  if (zombiesLeft(world) > 0) admitZombies(world, arena, emit);
  else if (!hasEvent && standing(world).length > 0) endWave(world, arena, emit);
  wave.ticks++;
}

function rest(world: World, emit: Emit): void {
  const { wave, players } = world;
  wave.restTicks--;
  if (
    wavesSurvived(world) > 0 &&
    wave.restTicks === world.content.waves.restTicks - OFFER_DELAY_TICKS
  ) {
    for (const player of players) dealOffer(world, player);
  }
  if (wave.restTicks > 0) return;
  for (const player of players) {
    // Whoever has not chosen by now gets the first card.
    while (player.offer.length > 0) answerOffer(world, player, 1, emit);
    setDownTurrets(world, player);
    trigger(world, player, 'wave', player);
  }
  emit({ type: 'waveBegan', wave: wave.number });
}

function endWave(world: World, arena: Arena, emit: Emit): void {
  const { number } = world.wave;
  const { restTicks, dawn } = world.content.waves;
  const isDawn = number === dawn?.wave;
  emit({ type: 'waveSurvived', wave: number });
  if (world.wave.isHurried) for (const player of world.players) player.picksOwed++;
  if (isDawn) {
    world.wonAt = world.tick + 1;
    emit({ type: 'sunRose' });
  }
  world.wave = planWave(world, arena, number + 1, restTicks + (isDawn ? dawn.restTicks : 0));
  for (const player of world.players) if (player.lives === 0) revive(world, player, emit);
  restockBarrels(world, arena);
  dropSupplies(world, arena, emit);
}
