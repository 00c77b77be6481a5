import type { BaseState } from '#engine/rules';
import type { Checkpoint, Result } from '#formats/run';
import type { PictureId } from './view';

export interface Ending {
  /** Such as "Bitten by a runner". */
  words: string;
  /** What to do about it next time, or else where it happened. */
  note: string;
  picture: PictureId;
}

/** What is kept of a run's course, whether it is stored or has just been played. */
export interface Trace {
  checkpoints: readonly Checkpoint[];
  result: Result;
}

/** What a game tells of a run on the results. */
export interface Story<State extends BaseState = BaseState> {
  /** Also asked of a run that its player has ended early. */
  ending(state: Readonly<State>): Ending;
  /** What the chart follows, if not the score. */
  chart?: {
    label: string;
    /** A value for each checkpoint, and one for the end. `state` is of a run on the same board. */
    valuesOf(trace: Trace, state: Readonly<State>): number[];
    format(value: number): string;
  };
}

/** "a runner", "an imp" or, of a name that is someone's own, "The Cook". */
export function withArticle(name: string): string {
  if (name.startsWith('The ')) return name;
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}
