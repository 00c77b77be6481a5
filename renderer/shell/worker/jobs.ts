import type { RunFile } from '../../../formats/run';
import type { BaseState } from '../../engine/rules';
import type { Draft } from '../../games/run-writing';

export interface Milestone {
  tick: number;
  label: string;
  kind: 'progress' | 'setback';
}

/** What the worker can be asked, and what each job gives back. */
export interface Jobs {
  pack(draft: Draft): RunFile;
  /** Reads and verifies a file from outside, and gives the run as it should be stored. */
  admit(bytes: Uint8Array): RunFile;
  /** Verifies a run, and gives its last state. */
  finish(run: RunFile): BaseState;
  /** The same, with snapshots and milestones in each `Headway`. */
  index(run: RunFile): BaseState;
}

export interface Headway {
  /** From 0 to 1. */
  share: number;
  snapshot?: { state: BaseState; bytes: number };
  milestones?: Milestone[];
}

export interface Request {
  ticket: number;
  job: keyof Jobs;
  argument: unknown;
}

export type Reply = { ticket: number } & (
  | { type: 'headway'; headway: Headway }
  | { type: 'done'; value: unknown }
  | { type: 'refused' | 'failed'; text: string }
);
