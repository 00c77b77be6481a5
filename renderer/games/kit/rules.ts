import * as z from 'zod';
import { isHeld, moveVector } from '#engine/input';
import type { Knob } from '#engine/knobs';
import { count, dial, group } from '#engine/knobs';
import { seedRandom } from '#engine/random';
import type { Rules } from '#engine/rules';
import { playersSchema } from '#engine/rules';
import { FIRE } from './controls';
import type { Basics, Numbers, SmallGame } from './small-game';

export const LIVES = { easy: 5, normal: 3 };

const setup = z.strictObject({
  difficulty: z.enum(['easy', 'normal']),
  players: playersSchema({}),
});
export type Setup = z.infer<typeof setup>;
export type World<Own, Content> = Own & Basics<Content> & { isEndless: boolean };

/** `fallSpeed` is labelled "Fall speed". A whole number stays whole. */
function knobFor(key: string, value: number): Knob<number> {
  const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const label = words[0].toUpperCase() + words.slice(1);
  const [min, max] = value === 0 ? [0, 10] : [value / 4, value * 4].sort((a, b) => a - b);
  return Number.isInteger(value)
    ? count(label, Math.ceil(min), Math.floor(max))
    : dial(label, min, max, Math.abs(value) / 20);
}

export function rulesOf<Own extends object, Content extends Numbers>(
  game: SmallGame<Own, Content>,
): Rules<World<Own, Content>, Content, Setup> {
  const knobs = Object.entries(game.content).map(([key, value]) => [key, knobFor(key, value)]);
  return {
    revision: 1,
    content: group(game.name, Object.fromEntries(knobs)) as Knob<Content>,
    setup,
    modes: {
      arcade: {
        name: 'Arcade',
        blurb: game.tagline,
        edition: 1,
        maxPlayers: 1,
        content: game.content,
      },
    },
    start: ({ content, setup: { difficulty, players }, seed }) => ({
      tick: 0,
      random: seedRandom(seed),
      content,
      score: 0,
      lives: LIVES[difficulty],
      isEndless: players[0].endless,
      ...game.start(),
    }),
    step(world, [input], emit) {
      const { score, lives } = world;
      const { x: moveX, y: moveY } = moveVector(input);
      game.step(world, { moveX, moveY, fire: isHeld(input, FIRE) }, (type) => emit({ type }));
      if (world.score > score) emit({ type: 'scored' });
      if (world.lives < lives) emit({ type: 'hurt' });
      if (world.isEndless) world.lives = Math.max(world.lives, lives);
      world.tick++;
    },
    status: ({ score, lives }) => ({ score, rank: [score], over: lives <= 0, wonAt: null }),
    stats: ({ tick }) => ({ ticks: tick }),
    checkpoint: ({ lives }) => [lives],
  };
}
