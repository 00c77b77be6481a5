import { describe, expect, test } from 'vitest';
import { COURSE_IDS, rules } from '#tests/scenarios/boat-race';
import { authorRunFor } from '#runs/author';
import { standardPlan } from '#runs/plan';
import { boatRace } from '../index';
import { medalTicks } from '../rules/result';
import { DIFFICULTY_IDS } from '../rules/setup';

describe.each(COURSE_IDS)('%s', (course) => {
  test.each(DIFFICULTY_IDS)(
    'on %s, the author’s run sets a medal above gold',
    async (difficulty) => {
      const plan = standardPlan(boatRace, 5, {
        mode: 'time-trial',
        shared: { course, difficulty },
      });
      const { result } = await authorRunFor(boatRace, plan);
      const [author, gold] = ['author', 'gold'].map((medal) =>
        medalTicks(rules.start(plan.start), medal),
      );
      expect(result).toMatchObject({ over: true, score: author, stats: { medal: 'author' } });
      expect(author).toBeLessThan(gold);
      expect(gold).toSatisfy((ticks) => ticks > 60 * 60 && ticks < 180 * 60);
    },
  );
});

test('a race has no author’s run', async () => {
  expect(await authorRunFor(boatRace, standardPlan(boatRace, 1))).toBeNull();
});
