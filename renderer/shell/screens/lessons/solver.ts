import { signal } from '@preact/signals';
import { hasShapeOf, isRight } from '#code/marking';
import type { Exercise } from '#stage/exercise';
import { Output } from '../code/output';
import { CodeWorker } from '../code/worker/code-worker';

export interface Marking {
  passed: number;
  /** The first case that failed. */
  failure: { question: unknown[]; got: unknown; wanted: unknown } | null;
}

/** Runs a learner's function: against the exercise's cases, and then for its scene. */
export class Solver {
  readonly output = new Output();
  readonly marking = signal<Marking | null>(null);
  private readonly worker = new CodeWorker();

  constructor(private readonly exercise: Exercise) {}

  async setCode(code: string): Promise<void> {
    const { exercise, worker, output } = this;
    const isLoaded = output.noteLoad(
      await worker.load((jobs) => jobs.loadExercise(exercise.name, code)),
    );
    const answers = isLoaded ? await this.ask(exercise.cases) : null;
    const failures = exercise.cases
      .map((question, place) => ({
        question,
        got: answers?.[place],
        wanted: exercise.answer(...question),
      }))
      .filter(({ got, wanted }) => !isRight(got, wanted));
    const passed = exercise.cases.length - failures.length;
    this.marking.value = answers && { passed, failure: failures.at(0) ?? null };
  }

  /** Null unless every answer is of a kind that the scene can use. */
  async answer(questions: unknown[][]): Promise<unknown[] | null> {
    if (!this.worker.isLoaded || this.output.runFault.peek()) return null;
    const model = this.exercise.answer(...this.exercise.cases[0]);
    const answers = await this.ask(questions);
    const isWhole = questions.every((_, place) => hasShapeOf(answers?.[place], model));
    return isWhole ? answers : null;
  }

  dispose(): void {
    this.worker.dismiss();
  }

  private async ask(questions: readonly unknown[][]): Promise<unknown[] | null> {
    const outcome = await this.worker.ask((jobs) => jobs.askExercise(questions));
    this.output.noteRun(outcome);
    return outcome.value;
  }
}
