// All that the editor's screen keeps while its level is open, even during a run of it.
import { computed, effect, signal } from '@preact/signals';
import type { Point } from '#engine/geometry';
import type { SavedLevel } from '#formats/level';
import type { CarriedLevel } from '#formats/run';
import type { Draft, Tool } from '#games/editor';
import type { Note } from '#games/levels';
import type { Sound } from '#stage/sound/synth';
import { speaker } from '../../sound/speaker';
import { savedLevels } from '../../state/levels';
import { notify } from '../../state/notices';
import { Autosave } from './autosave';
import { Camera } from './camera';
import { EDIT_SOUNDS, noteOf } from './edit-sounds';
import { eraserFor, LOOK } from './frame-tools';
import type { Outcome, Workpiece } from './level-edit';
import { LevelEdit } from './level-edit';
import type { Pop } from './marks';
import { Trial } from './trial';

/** How near a press must be to touch a thing. */
const REACH_PIXELS = 22;
const MOST_POPS = 12;
/** A drag changes the level every frame, and would buzz. */
const ANSWER_REST_MS = 70;

export class Editing {
  readonly edit: LevelEdit;
  readonly camera: Camera;
  readonly trial: Trial;
  readonly autosave: Autosave<SavedLevel>;
  readonly eraser: Tool;
  readonly tools = computed(() => {
    const { editor } = this.piece;
    return [
      ...editor.tools(this.edit.settled.value),
      this.eraser,
      ...(editor.camera ? [LOOK] : []),
    ];
  });
  readonly tool = computed(
    () => this.tools.value.find(({ id }) => id === this.toolId.value) ?? this.tools.value[0],
  );
  readonly toolId = signal<string | null>(null);
  /** Why the last edit was refused. */
  readonly refusal = signal<string | null>(null);
  /** Whether the keys or a pad moved the pointer last. */
  readonly hasCursor = signal(false);
  /** The mouse, a finger or the cursor, in the editor's coordinates. */
  pointer: Point | null = null;
  pops: Pop[] = [];

  private stroking: Tool | null = null;
  private answers = 0;
  private answeredAt = -Infinity;

  /** A new level is stored at its first change, so that looking at a starter leaves nothing behind. */
  constructor(
    readonly piece: Workpiece,
    level: CarriedLevel,
    readonly id: string,
  ) {
    this.edit = new LevelEdit(piece, level);
    this.camera = new Camera(piece.editor, this.edit.draft);
    this.trial = new Trial(piece.game, this.edit);
    this.eraser = eraserFor(piece.editor);
    this.autosave = new Autosave(
      (body) => savedLevels.save(body, id),
      (refusal) => notify(refusal, 'warning'),
    );
    let isFirst = true;
    effect(() => {
      const { body } = this;
      if (!isFirst) this.autosave.save(body);
      isFirst = false;
    });
  }

  /** For a level that is played for a score just as it began. */
  keep(): void {
    if (this.autosave.state.peek() === null) this.autosave.save(this.body);
  }

  pickTool({ id, sound }: Tool): void {
    this.toolId.value = id;
    this.refusal.value = null;
    if (sound) speaker.play(sound, { volume: 0.6 });
  }

  press(tool: Tool, at: Point): void {
    this.stroking = tool;
    this.answers = 0;
    this.answeredAt = -Infinity;
    this.refusal.value = null;
    const { selected } = this.edit.draft.peek();
    const reach = REACH_PIXELS * this.camera.unitsPerCssPixel;
    const spot = this.camera.inBounds(at);
    const outcome = this.edit.press((...given) => tool.apply(...given), spot, reach);
    this.answer(outcome || this.edit.draft.peek().selected !== selected, spot);
  }

  drag(to: Point): void {
    const spot = this.camera.inBounds(to);
    this.answer(this.edit.drag(spot), spot);
  }

  change(next: Draft, topic?: string): void {
    const outcome = this.edit.change(next, topic);
    if (typeof outcome === 'string') this.refuse(outcome);
    else this.refusal.value = null;
  }

  undo(): void {
    this.travel(this.edit.undo(), EDIT_SOUNDS.undo);
  }

  redo(): void {
    this.travel(this.edit.redo(), EDIT_SOUNDS.redo);
  }

  /** Brings a problem into view, and points at it. */
  goTo({ at, page }: Note): void {
    if (page !== undefined) this.edit.turnTo(page);
    if (!at) return;
    this.camera.centreOn(at);
    this.pop(at, 'refused');
  }

  refuse(why: string): void {
    if (why !== this.refusal.peek()) speaker.play(EDIT_SOUNDS.refuse);
    this.refusal.value = why;
  }

  private get body(): SavedLevel {
    return { ...this.edit.carried, game: this.piece.game.id };
  }

  private travel(hasMoved: boolean, sound: Sound): void {
    this.refusal.value = null;
    speaker.play(hasMoved ? sound : EDIT_SOUNDS.refuse);
  }

  private answer(outcome: Outcome, at: Point): void {
    if (outcome === false || performance.now() - this.answeredAt < ANSWER_REST_MS) return;
    this.answeredAt = performance.now();
    if (typeof outcome === 'string') {
      if (outcome !== this.refusal.peek()) this.pop(at, 'refused');
      return this.refuse(outcome);
    }
    this.refusal.value = null;
    this.pop(at, this.stroking === this.eraser ? 'erased' : 'made');
    speaker.play(this.stroking?.sound ?? EDIT_SOUNDS.pop, { pitch: noteOf(this.answers++) });
  }

  private pop(at: Point, kind: Pop['kind']): void {
    this.pops = [...this.pops, { at, kind, born: performance.now() }].slice(-MOST_POPS);
  }
}
