import { batch, computed, signal } from '@preact/signals';
import type { SavedVariant } from '#formats/variant';
import type { Game } from '#games/game';
import type { Path, Spot, WorkshopGuide } from '#games/workshop';
import { problemsOf } from '#runs/content';
import type { Plan } from '#runs/plan';
import { workshopPlan } from '#runs/plan';
import { defaultMode } from '#runs/setup';
import type { Variant } from '#runs/variants';
import { openVariant } from '#runs/variants';
import { memoise } from '#stage/sprite';
import { lastPicks, lastPlan, planFor } from '../setup/last-plan';
import { notify } from '../../state/notices';
import { open } from '../../state/routes';
import { changesIn } from './changes';
import { countChanges, withValue } from './edits';
import { nodeAt, rootOf } from './nodes';
import { savedVariants } from './saved-variants';
import type { Scene, Viewpoint } from './staging';
import { sceneOf } from './staging';
import type { MadeVariant } from './variants';
import { planSaving, playableFor, savedFor } from './variants';

/** What is on one game's workbench. */
export class Bench {
  /** Its name is that of the variant that it began as, if any. */
  readonly draft;
  /** Null until it has loaded. */
  readonly guide = signal<WorkshopGuide | null>(null);
  readonly viewpoint = signal<Viewpoint>({ picked: null, subject: [] });
  readonly root = computed(() => {
    const { mode, content } = this.draft.value;
    return rootOf(this.game.rules.content, content, this.standardOf(mode).content);
  });
  readonly changes = computed(() => changesIn(this.root.value));
  /** The variant that the draft is exactly, if any. */
  readonly variant = computed(() => {
    const { name, mode, content } = this.draft.value;
    const same = playableFor(this.game, savedVariants.items.value).filter(
      (each) => each.mode === mode && countChanges(each.content, content) === 0,
    );
    return same.find((each) => each.name === name) ?? (this.isChanged ? same.at(0) : undefined);
  });
  /** Why the draft makes no sense, such as a wave that names an enemy which was removed. */
  readonly problem = computed(() => {
    const { content, setup } = this.plan().start;
    return problemsOf(this.game, content, setup).at(0)?.text ?? null;
  });
  /** One seed for every attempt, so that only the player's changes make a difference. */
  private readonly seed;

  constructor(readonly game: Game) {
    void savedVariants.load();
    void Promise.resolve(game.loadWorkshop?.()).then((guide = { sentences: {}, portraits: {} }) => {
      this.guide.value = guide;
    });
    this.draft = signal(this.standardOf(defaultMode(game)));
    this.seed = lastPlan(game, defaultMode(game)).start.seed;
  }

  get isChanged(): boolean {
    return this.changes.value.length > 0;
  }

  get saved(): MadeVariant[] {
    return savedFor(this.game, savedVariants.items.value);
  }

  plan(): Plan {
    const { mode, content, picks } = this.draft.value;
    const usual = lastPicks(this.game);
    const last = planFor(this.game, { ...usual, mode, shared: { ...usual.shared, ...picks } }, 1);
    const seeded = { ...last, start: { ...last.start, seed: this.seed } };
    return workshopPlan(this.game, seeded, content, this.variant.value?.name ?? null);
  }

  /** What the preview plays. The draft must have no problem. */
  scene(): Scene {
    const { picked, subject } = this.viewpoint.value;
    const viewpoint = { picked, subject: nodeAt(this.root.value, subject).path };
    const { content } = this.draft.value;
    return sceneOf(this.game, this.guide.value?.tour, content, this.plan().start, viewpoint);
  }

  lookAt(subject: Path): void {
    this.viewpoint.value = { ...this.viewpoint.value, subject };
  }

  startAt(picked: Spot): void {
    this.viewpoint.value = { picked, subject: [] };
  }

  edit(path: Path, value: unknown): void {
    const draft = this.draft.value;
    batch(() => {
      this.draft.value = { ...draft, content: withValue(draft.content, path, value) };
      this.lookAt(path);
    });
  }

  reset(mode: string): void {
    this.load(this.standardOf(mode));
  }

  load(variant: Variant): void {
    const take = (): void =>
      batch(() => {
        this.draft.value = variant;
        this.viewpoint.value = { picked: null, subject: [] };
      });
    if (!this.isChanged || this.variant.value) take();
    else
      confirm('Throw away your changes?', 'They are not saved as a variant.', 'Throw away', take);
  }

  loadSaved(saved: SavedVariant): void {
    const variant = openVariant(this.game, saved);
    if (variant) this.load(variant);
    else notify(`“${saved.name}” does not fit this version of ${this.game.name}.`, 'warning');
  }

  /** Gives the reason if it cannot. */
  save(name: string, onSaved: () => void): string | null {
    const draft = { ...this.draft.value, name: name.trim() };
    const saving = planSaving(this.game, savedVariants.items.value, draft);
    if ('refusal' in saving) return saving.refusal;
    const keep = (): void => {
      void savedVariants.save(saving.body, saving.replaced?.id).then((outcome) => {
        if ('refusal' in outcome) notify(outcome.refusal, 'warning');
      });
      this.draft.value = draft;
      onSaved();
    };
    if (saving.replaced === null) keep();
    else
      confirm(
        `Replace “${saving.replaced.body.name}”?`,
        'Its old numbers will be lost.',
        'Replace',
        keep,
      );
    return null;
  }

  delete({ id, body }: MadeVariant): void {
    confirm(
      `Delete “${body.name}”?`,
      'Runs that were played with it are kept.',
      'Delete',
      () => void savedVariants.delete(id),
    );
  }

  private standardOf(mode: string): Variant {
    return { name: '', mode, content: this.game.rules.modes[mode].content };
  }
}

function confirm(question: string, detail: string, verb: string, act: () => void): void {
  open({ name: 'confirm', question, detail, verb, act: () => Promise.resolve().then(act) });
}

/** Unsaved changes wait here until the app closes, wherever the player goes meanwhile. */
export const benchOf = memoise((game: Game) => new Bench(game));
