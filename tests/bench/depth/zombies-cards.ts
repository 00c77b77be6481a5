// What one card is worth to a bot that cannot die, in 45 s of a wave that is too much for it.
import { SKILLS } from '#engine/bot';
import { ignoreEvent } from '#engine/rules';
import { createBot } from '#games/zombies/bot/index';
import { SURVIVAL } from '#games/zombies/content/survival';
import { giveCard } from '#games/zombies/rules/cards';
import { placeOf, recordOf } from '#games/zombies/rules/content';
import { rules } from '#games/zombies/rules/index';

const TICKS = 2700;
const FEWEST_HURTS = 6;
const CAST = ['walker', 'runner', 'brute', 'leaper', 'spitter'];

const TRIAL = {
  ...SURVIVAL,
  zombies: SURVIVAL.zombies.map((kind) =>
    CAST.includes(kind.id) ? { ...kind, joins: 'always', fromWave: 1 } : kind,
  ),
  weapons: SURVIVAL.weapons.map((weapon) => ({ ...weapon, fromWave: 1 })),
  waves: {
    ...SURVIVAL.waves,
    list: [{ size: 450 }],
    openingTicks: 30,
    arrivalTicks: 1200,
    gong: undefined,
  },
};

/** With these cards: the mean number of zombies alive, and the hurts in all. */
export function fightWith(cards: string[], seeds: number[]) {
  let [left, hurts] = [0, 0];
  const emit = ({ type }) => (hurts += Number(type === 'playerHurt'));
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
      rules.step(world, [bot.play(world)], emit);
      left += world.zombies.length;
    }
  }
  return { left: left / TICKS / seeds.length, hurts };
}

/** The first card that it needs, and whatever that one needs in turn. */
function groundworkOf(id: string): string[] {
  const [first] = recordOf(SURVIVAL.cards, id).needs ?? [];
  return first ? [...groundworkOf(first), first] : [];
}

/** It thins the crowd by a tenth, or spares a third of the hurts. Less than that may be luck. */
export function isOfUse({ crowd, hurts }): boolean {
  return crowd >= 0.1 || hurts >= 1 / 3;
}

/** The share of the crowd and of the hurts that each card takes off: beside what it needs, or its whole suit. */
export function reliefOfCards(seeds: number[]) {
  const fights = new Map<string, ReturnType<typeof fightWith>>();
  const fight = (cards: string[]) => {
    if (!fights.has(cards.join())) fights.set(cards.join(), fightWith(cards, seeds));
    return fights.get(cards.join());
  };
  const fighting = SURVIVAL.cards.filter(
    ({ lives = 0, morePicks, tricks }) =>
      lives <= 0 &&
      !morePicks &&
      !tricks?.some(({ does }) => ['life', 'guard'].includes(does.kind)),
  );
  const reliefBeside = (build: string[], id: string) => {
    const [before, after] = [build, [...build, id]].map(fight);
    // A difference of one or two hurts says nothing.
    const hurts = before.hurts < FEWEST_HURTS ? 0 : 1 - after.hurts / before.hurts;
    return { crowd: 1 - after.left / before.left, hurts };
  };
  return fighting.map(({ id, name, suit }) => {
    const alone = reliefBeside(groundworkOf(id), id);
    if (isOfUse(alone)) return { name, ...alone };
    const fellows = fighting.filter(
      (card) => card.suit === suit && card.id !== id && !card.hasPrice,
    );
    return {
      name,
      ...reliefBeside(
        fellows.map((card) => card.id),
        id,
      ),
    };
  });
}
