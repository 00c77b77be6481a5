import { describe, expect, test } from 'vitest';
import { askExercise, loadExercise } from '#code/exercise';
import { hasShapeOf, isRight } from '#code/marking';
import { Sandbox } from '#code/sandbox';
import { MAX_ANSWERS, MAX_ROSTER } from '#formats/limits';
import { DIAGRAM } from '#stage/exercise';

const files = import.meta.glob('../../renderer/**/{exercise.ts,exercises/*.ts}', { eager: true });
const EXERCISES = Object.values(files).flatMap((exports) =>
  Object.values(exports).filter((each) => each.starter),
);

async function answersOf({ name, cases }, code) {
  const sandbox = await Sandbox.create();
  loadExercise(sandbox, name, code);
  return askExercise(sandbox, cases);
}

test('there are at least eight', () => {
  expect(EXERCISES.length).toBeGreaterThanOrEqual(8);
});

test('there is room for every player to answer them all', () => {
  expect(EXERCISES.length * MAX_ROSTER).toBeLessThanOrEqual(MAX_ANSWERS);
});

describe.each(EXERCISES)('$name', (exercise) => {
  const wanted = exercise.cases.map((question) => exercise.answer(...question));

  test('its solution agrees with the arcade’s code, and its starter drives a scene but fails', async () => {
    const solved = await answersOf(exercise, exercise.solution);
    expect(solved.filter((got, place) => !isRight(got, wanted[place]))).toEqual([]);
    const begun = await answersOf(exercise, exercise.starter);
    expect(begun.every((got) => hasShapeOf(got, wanted[0]))).toBe(true);
    const failing = begun.findIndex((got, place) => !isRight(got, wanted[place]));
    const question = exercise.cases[failing];
    expect(exercise.picture(question, begun[failing])).not.toEqual(
      exercise.picture(question, wanted[failing]),
    );
  });

  test('each case’s picture is in view', () => {
    const figures = exercise.cases.flatMap((question, place) =>
      exercise.picture(question, wanted[place]),
    );
    const points = figures
      .flatMap((figure) => Object.values(figure).flat())
      .filter((part) => part.x !== undefined);
    const isOut = ({ x, y }) => !(x >= 0 && x <= DIAGRAM.width && y >= 0 && y <= DIAGRAM.height);
    expect(points.filter(isOut)).toEqual([]);
  });
});

test('marking allows for rounding, and for nothing else', () => {
  expect(isRight({ x: 0.1 + 0.2, y: 1, extra: 2 }, { x: 0.3, y: 1 })).toBe(true);
  for (const wrong of [{ x: 0.31, y: 1 }, { x: '0.3', y: 1 }, { x: 0.3 }, null, 'undefined']) {
    expect(isRight(wrong, { x: 0.3, y: 1 })).toBe(false);
  }
  expect(isRight(1, true)).toBe(false);
});
