// What one card is worth: how much it eases the crowd round a bot, in a minute of a late wave.
import { SKILLS } from '#engine/bot';
import { distance } from '#engine/geometry';
import { ignoreEvent } from '#engine/rules';
import { createBot } from '#games/zombies/bot/index';
import { SURVIVAL } from '#games/zombies/content/survival';
import { giveCard } from '#games/zombies/rules/cards';
import { placeOf } from '#games/zombies/rules/content';
import { rules } from '#games/zombies/rules/index';

const TICKS = 2700;
const NEAR = 160;
const CAST = ['walker', 'runner', 'brute', 'leaper', 'spitter'];

const TRIAL = {
  ...SURVIVAL,
  zombies: SURVIVAL.zombies.map((kind) =>
    CAST.includes(kind.id) ? { ...kind, joins: 'always', fromWave: 1 } : kind,
  ),
  weapons: SURVIVAL.weapons.map((weapon) => ({ ...weapon, fromWave: 1 })),
  waves: { ...SURVIVAL.waves, list: [{ size: 330 }], openingTicks: 30, arrivalTicks: 1200 },
};

/** The mean number of zombies near a regular bot that holds these cards and cannot die. */
export function pressureWith(cards: string[], seeds: number[]) {
  let near = 0;
  for (const seed of seeds) {
    const setup = {
      map: 'cemetery',
      difficulty: 'normal',
      players: [{ survivor: 'jo', endless: true }],
    };
    const world = rules.start({ content: TRIAL, setup, seed, revision: rules.revision });
    const [[player], bot] = [world.players, createBot({ player: 0, skill: SKILLS.regular, seed })];
    for (const id of cards) giveCard(world, player, placeOf(TRIAL.cards, id), ignoreEvent);
    while (world.tick < TICKS && world.wave.number === 1) {
      rules.step(world, [bot.play(world)], ignoreEvent);
      for (const zombie of world.zombies) near += Number(distance(zombie, player) < NEAR);
    }
  }
  return near / TICKS / seeds.length;
}

/** By id, the share of that pressure that each card takes off, beside a card that it needs. */
export function reliefOfCards(seeds: number[]) {
  const without = new Map<string, number>();
  const fighting = SURVIVAL.cards.filter(
    ({ lives = 0, morePicks, tricks }) =>
      lives <= 0 &&
      !morePicks &&
      !tricks?.some(({ does }) => ['life', 'guard'].includes(does.kind)),
  );
  return fighting.map(({ id, name, needs = [] }) => {
    const base = needs.slice(0, 1);
    if (!without.has(base.join())) without.set(base.join(), pressureWith(base, seeds));
    return { id, name, relief: 1 - pressureWith([...base, id], seeds) / without.get(base.join()) };
  });
}
