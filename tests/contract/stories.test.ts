import { expect, test } from 'vitest';
import { botRun } from '#runs/autopilot';
import { standardPlan } from '#runs/plan';
import { resultOf } from '#runs/writing';
import { MODES } from './modes';

const STORIES = import.meta.glob('../../renderer/games/*/view/story.ts', { eager: true });
const CLUMSY = { reactionTicks: 60, wobbleRadians: 0.7 };

function storyOf(id) {
  return STORIES[`../../renderer/games/${id}/view/story.ts`]?.story;
}

test.each(MODES.filter(([id]) => storyOf(id)))('%s %s tells how a run went', (id, mode, game) => {
  const story = storyOf(id);
  const { start } = standardPlan(game, 1, { mode });
  const { state, checkpoints } = botRun(game, start, 4200, CLUMSY);
  for (const moment of [game.rules.start(start), state]) {
    const { words, note } = story.ending(moment);
    expect(`${words} ${note}`).toMatch(/^[A-Z\d](?!.*(undefined|null|NaN))/);
  }
  // A chart finds its numbers by their places in a checkpoint, which this holds it to.
  const result = resultOf(game, state);
  const values = story.chart?.valuesOf({ checkpoints, result }, state);
  if (!values) return;
  expect(values).toHaveLength(checkpoints.length + 1);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(values.at(-1)).toBeGreaterThan(values[0]);
});
