import type { Signal } from '@preact/signals';
import { computed, signal } from '@preact/signals';
import type { Piece } from '#code/piece';
import type { UnsavedQuestion } from '#formats/bridge';
import type { RunFile, RunSummary } from '#formats/run';
import type { Game } from '#games/game';
import type { PadPlace } from '../input/pad';
import type { Editing } from '../screens/editor/editing';
import type { CupView } from '../screens/cup/views';
import type { ImportBatch } from '../screens/importing/batch';
import type { RunWorker } from '../worker/run-worker';
import type { WorkProgress } from '../worker/jobs';
import type { Who } from './belongings';
import type { Made } from './creations';
import type { ListedLevel } from './levels';

/** A screen and what it shows. Its name is the page's `data-screen`. */
export type Route =
  | { name: 'lobby' | 'attract' | 'about' | 'history' | 'playing' | 'paused' | 'results' }
  | { name: 'setup' | 'daily' | 'feats' | 'birthday' | 'workshop'; game: Game }
  | { name: 'twists'; game: Game; seats: number; picked?: string; onPick: (id?: string) => void }
  | { name: 'scores'; game: Game; board?: string }
  /** Every game's, if none is given. */
  | { name: 'unfinished'; game?: Game }
  /** `source` is the name of a backup or a data folder. */
  | { name: 'merging'; source: string }
  | { name: 'importing'; batch: ImportBatch }
  /** With a seat, it asks who sits there. */
  | { name: 'players'; seat?: number }
  /** The form of a player, or of a new one. */
  | { name: 'player'; who?: Who; onAdded?: (who: Who) => void }
  /** A player's scores over time. */
  | { name: 'career'; who: Who }
  | { name: 'rename'; run: RunSummary }
  | { name: 'replay'; run: RunFile }
  /** `shelf` is a game's id, or the arcade's own. */
  | { name: 'lessons'; shelf?: string }
  | { name: 'lesson'; shelf: string; lesson: string }
  | { name: 'make'; what?: 'bot' | 'game' }
  | { name: 'levels'; game: Game; toMake?: boolean }
  /** Both keep the `way` that led to them, to go back along after a run. */
  | { name: 'level'; level: ListedLevel; way: Route[] }
  | { name: 'editor'; editing: Editing; way: Route[] }
  | { name: 'code'; piece: Made<Piece> }
  /** With no view, the list of cups. */
  | { name: 'cup'; view?: CupView }
  | { name: 'settings'; game?: Game; pane?: string }
  | { name: 'pad-mapping'; place: PadPlace }
  | {
      name: 'confirm';
      question: string;
      detail: string;
      verb: string;
      act: () => unknown;
      isHarmless?: boolean;
    }
  | { name: 'unsaved'; question: UnsavedQuestion }
  | { name: 'checking'; title: string; subject: string; work: Work };

/** A worker's job, and then what to do with the outcome in place of the waiting screen. */
type Work = (
  worker: RunWorker,
  onProgress: (progress: WorkProgress) => void,
) => Promise<() => void>;

export type RouteNamed<Name extends Route['name']> = Route & { name: Name };

const LOBBY: Route = { name: 'lobby' };
const trail = signal<readonly Route[]>([LOBBY]);

export const route = computed(() => trail.value[trail.value.length - 1]);

/** Whether going back would come to a run, or the player is in one now. */
export const isInRun = computed(() =>
  trail.value.some(({ name }) => name === 'playing' || name === 'results'),
);

/** From the lobby, which it leaves out. */
export function wayHere(): Route[] {
  return trail.peek().slice(1);
}

export function open(next: Route): void {
  trail.value = [...trail.value, next];
}

export function replace(next: Route): void {
  trail.value = [...trail.value.slice(0, -1), next];
}

export function back(): void {
  if (trail.value.length > 1) trail.value = trail.value.slice(0, -1);
}

/** Forgets the way here: from `next`, or from nowhere, the way back is the lobby. */
export function startOver(...next: Route[]): void {
  trail.value = [LOBBY, ...next];
}

const kept = new WeakMap<Route, Map<string, Signal<unknown>>>();

/** Only the top screen is mounted. What it keeps here is as it was when the player comes back. */
export function keptOn<Value>(owner: Route, key: string, initial: () => Value): Signal<Value> {
  const values = kept.get(owner) ?? new Map<string, Signal<unknown>>();
  kept.set(owner, values);
  if (!values.has(key)) values.set(key, signal(initial()));
  return values.get(key) as Signal<Value>;
}
