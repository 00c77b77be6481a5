import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { hasShapeOf, written } from '#code/marking';
import type { Exercise } from '#stage/exercise';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import type { Draft } from '../code/draft';
import { Editor } from '../code/editor/editor';
import { Versions } from '../code/versions';
import { Diagram } from './diagram';
import { openDraft } from './exercise-drafts';
import { EXERCISE_GOAL, meetGoal } from './goals';
import { Marked } from './prose';
import type { ScenePlayer } from './scene-player';
import type { Marking } from './solver';
import { Solver } from './solver';
import './exercise.css';

const HELP = [
  { title: 'Helpers', entries: [{ use: 'log(value)', text: 'Writes anything in the console.' }] },
];

interface ExerciseProps {
  exercise: Exercise;
  lessonKey: string;
  player: ScenePlayer;
}

/** While it is shown, the learner's function drives the scene. */
export function ExercisePane(props: ExerciseProps): VNode | null {
  const draft = useSignal<Draft | null>(null);
  useLayoutEffect(() => {
    void openDraft(props.exercise, props.lessonKey).then((opened) => (draft.value = opened));
  }, []);
  return draft.value && <Solving {...props} draft={draft.value} />;
}

function Solving({ exercise, lessonKey, player, draft }: ExerciseProps & { draft: Draft }): VNode {
  const solver = useMemo(() => new Solver(exercise), [exercise]);
  const aid = useSignal<'hint' | 'answer' | 'versions' | null>(null);
  useLayoutEffect(() => {
    player.setSolver((questions) => solver.answer(questions));
    const stopFollowing = draft.runnable.subscribe((code) => {
      if (code !== null) void solver.setCode(code);
    });
    return () => {
      stopFollowing();
      player.setSolver(null);
      solver.dispose();
    };
  }, [solver]);
  const marking = solver.marking.value;
  useLayoutEffect(() => {
    if (marking?.failure === null) meetGoal(lessonKey, EXERCISE_GOAL);
  }, [marking]);
  const aidButton = (kind: typeof aid.value, name: string): VNode => (
    <Button
      pressed={aid.value === kind}
      onPress={() => (aid.value = aid.value === kind ? null : kind)}
    >
      {name}
    </Button>
  );
  return (
    <div class="exercise">
      <div class="prose">
        <Marked text={exercise.task} />
      </div>
      <Editor draft={draft} output={solver.output} help={HELP} />
      <div class="row">
        <Tally marking={marking} total={exercise.cases.length} />
        {aidButton('hint', 'Hint')}
        {aidButton('answer', 'An answer')}
        {aidButton('versions', 'Versions')}
      </div>
      {aid.value !== null && (
        <div class="prose try-this">
          {aid.value === 'hint' && <Marked text={exercise.hint} />}
          {aid.value === 'answer' && <pre>{exercise.solution.trimEnd()}</pre>}
          {aid.value === 'versions' && <Versions draft={draft} />}
        </div>
      )}
      {marking?.failure && <Failure exercise={exercise} {...marking.failure} />}
    </div>
  );
}

function Tally({ marking, total }: { marking: Marking | null; total: number }): VNode {
  const isSolved = marking?.failure === null;
  return (
    <p class="exercise-tally" role="status" data-met={isSolved}>
      {isSolved && <Icon name="check" />}
      {isSolved
        ? `All ${total} cases pass.`
        : marking && `${marking.passed} of ${total} cases pass.`}
    </p>
  );
}

function Failure(props: { exercise: Exercise } & NonNullable<Marking['failure']>): VNode {
  const { exercise, question, got, wanted } = props;
  const [yours, right] = [written(got), written(wanted)];
  return (
    <div class="failure" role="group" aria-label="A case that fails">
      <figure>
        {hasShapeOf(got, wanted) ? (
          <Diagram figures={exercise.picture(question, got)} label="The case, with your answer" />
        ) : (
          <p class="diagram">That is not the kind of thing that it should return.</p>
        )}
        <figcaption>
          Yours: <code>{yours}</code>
        </figcaption>
      </figure>
      <figure>
        <Diagram
          figures={exercise.picture(question, wanted)}
          label="The case, with the right answer"
        />
        <figcaption>
          Should be: <code>{right}</code>
        </figcaption>
      </figure>
      <code>
        {exercise.name}({question.map(written).join(', ')})
      </code>
    </div>
  );
}
