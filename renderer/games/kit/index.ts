// The short way to a cabinet: `smallGame` makes a whole `Game` out of a start, a step and a picture.
import type { Bot, BotOptions } from '#engine/bot';
import { between, chance, seedRandom } from '#engine/random';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Game } from '#games/game';
import { controls, inputOf } from './controls';
import type { Setup, World } from './rules';
import { LIVES, rulesOf } from './rules';
import type { Numbers, Presses, SmallGame } from './small-game';

export { FIELD } from './small-game';

function botOf<Own extends object, Content extends Numbers>(
  game: SmallGame<Own, Content>,
  { skill, seed }: BotOptions,
): Bot<World<Own, Content>> {
  const random = seedRandom(seed);
  const wander = (): Presses => ({
    moveX: between(random, -1, 1),
    moveY: between(random, -1, 1),
    fire: chance(random, 0.5),
  });
  let presses: Partial<Presses> = {};
  return {
    play(world) {
      if (world.tick % skill.reactionTicks === 0) presses = game.bot?.(world) ?? wander();
      return inputOf(presses);
    },
  };
}

export function smallGame<Own extends object, Content extends Numbers>(
  game: SmallGame<Own, Content>,
): Game<World<Own, Content>, Content, Setup> {
  const { id, name, tagline, colour } = game;
  return {
    ...{ id, name, tagline, colour, controls },
    rules: rulesOf(game),
    setupFields: [
      {
        key: 'difficulty',
        label: 'Difficulty',
        scope: 'board',
        initial: 'normal',
        options: [
          { value: 'easy', name: 'Easy', blurb: `${LIVES.easy} lives.` },
          { value: 'normal', name: 'Normal', blurb: `${LIVES.normal} lives.` },
        ],
      },
    ],
    assists: {},
    createBot: (options) => botOf(game, options),
    scoreLabel: 'Score',
    formatScore: (score) => score.toLocaleString('en-US'),
    describe: ({ ticks }) => `${Math.round(Number(ticks) / TICKS_PER_SECOND)} seconds`,
    verdict: () => 'Game over',
    milestone: ({ type }) => (type === 'hurt' ? { label: 'Life lost', kind: 'setback' } : null),
    tally: ({ type }) => ({ tally: type, amount: 1 }),
    dailies: [],
    variants: [],
    busiest: { arcade: { seed: 1, tick: 600 } },
    lessons: [],
    loadLessons: () => Promise.resolve({}),
    loadPresentation: async () => (await import('./view/index')).presentationOf(game),
  };
}
