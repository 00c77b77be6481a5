// One level while it is being edited: its draft, its history and the stroke in hand. It needs no page.
import { batch, computed, signal } from '@preact/signals';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { canonicalJson } from '#engine/hash';
import { pointBetween } from '#engine/vectors';
import { MAX_LEVEL_KILOBYTES } from '#formats/limits';
import type { CarriedLevel } from '#formats/run';
import type { Draft, Editor, Stroke, Tool } from '#games/editor';
import type { Game } from '#games/game';
import type { LevelKit } from '#games/levels';
import { levelProblems } from '#runs/levels';

export const UNDO_STEPS = 200;

export interface Workpiece {
  game: Game;
  kit: LevelKit;
  editor: Editor;
}

/** What became of an edit. A sentence is why it was refused. */
export type Outcome = boolean | string;

export class LevelEdit {
  readonly name;
  /** It changes with every move of a stroke. */
  readonly draft;
  /** The draft as of the last whole edit, which is what is checked, tried and saved. */
  readonly settled;
  readonly level = computed(() => this.settled.value.level);
  readonly problems = computed(() => {
    const { game, kit } = this.piece;
    return levelProblems(game, kit, this.level.value);
  });
  readonly past = signal<readonly Draft[]>([]);
  readonly future = signal<readonly Draft[]>([]);
  readonly isStroking = signal(false);

  private stroke: (Stroke & { points: Point[]; apply: Tool['apply'] }) | null = null;
  private lastTopic: string | undefined;

  constructor(
    readonly piece: Workpiece,
    { name, data }: CarriedLevel,
  ) {
    this.name = signal(name);
    this.draft = signal<Draft>({ level: data, page: 0, selected: null });
    this.settled = signal(this.draft.peek());
  }

  /** As it is stored and played. JSON drops what a replay could not have, such as minus zero. */
  get carried(): CarriedLevel {
    return { name: this.name.value, data: JSON.parse(JSON.stringify(this.level.value)) as object };
  }

  press(apply: Tool['apply'], at: Point, reach: number): Outcome {
    this.release();
    this.isStroking.value = true;
    this.stroke = { apply, from: at, to: at, points: [at], reach };
    return this.show(apply(this.settled.peek(), this.stroke));
  }

  drag(to: Point): Outcome {
    const { stroke } = this;
    if (stroke === null) return false;
    const steps = Math.ceil(distance(stroke.to, to) / (this.piece.editor.step / 2));
    for (let step = 1; step <= steps; step++)
      stroke.points.push(pointBetween(stroke.to, to, step / steps));
    stroke.to = to;
    return steps > 0 && this.show(stroke.apply(this.settled.peek(), stroke));
  }

  release(): void {
    if (this.stroke !== null) this.settle();
  }

  /** As if the press had never been. */
  cancel(): void {
    this.draft.value = this.settled.peek();
    this.release();
  }

  /** Changes in a row with one `topic`, as from a slider, are one step to undo. */
  change(next: Draft, topic?: string): Outcome {
    this.release();
    const outcome = this.show(next);
    this.settle(topic);
    return outcome;
  }

  turnTo(page: number): void {
    this.release();
    this.change({ ...this.settled.peek(), page, selected: null });
  }

  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  /** The level keeps its identity unless it has really changed. */
  private show(next: Draft | string): Outcome {
    if (typeof next === 'string') return next;
    const [shown, settled] = [this.draft.peek().level, this.settled.peek().level];
    const json = canonicalJson(next.level);
    const same = [shown, settled].find((level) => canonicalJson(level) === json);
    const { schema, noun } = this.piece.kit;
    if (
      !same &&
      (json.length > MAX_LEVEL_KILOBYTES * 1024 || !schema.safeParse(next.level).success)
    )
      return `That is more than one ${noun} can hold.`;
    this.draft.value = { ...next, level: same ?? next.level };
    return same !== shown;
  }

  private settle(topic?: string): void {
    const [before, after] = [this.settled.peek(), this.draft.peek()];
    this.stroke = null;
    batch(() => {
      this.isStroking.value = false;
      this.settled.value = after;
      if (after.level === before.level) return;
      if (topic === undefined || topic !== this.lastTopic)
        this.past.value = [...this.past.peek(), before].slice(-UNDO_STEPS);
      this.future.value = [];
    });
    if (after.level !== before.level || topic === undefined) this.lastTopic = topic;
  }

  private travel(from: LevelEdit['past'], to: LevelEdit['past']): boolean {
    this.release();
    const draft = from.peek().at(-1);
    if (draft === undefined) return false;
    this.lastTopic = undefined;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.settled.peek()];
      this.settled.value = this.draft.value = draft;
    });
    return true;
  }
}
