import { computed, signal } from '@preact/signals';
import { canonicalJson } from '../../engine/hash';
import type { Game } from '../../games/game';
import type { Plan } from '../../games/plan';
import { workshopPlan } from '../../games/plan';
import { defaultMode } from '../../games/setup';
import { memoise } from '../../stage/sprite';
import { lastPlan } from '../setup/last-plan';
import { notify } from '../state/notices';
import { open } from '../state/routes';
import { changeProgress, progress } from '../state/store';
import type { Path } from './edits';
import { countChanges, withValue } from './edits';
import type { Variant } from './variants';
import { isPlayable, savedFor, withVariant } from './variants';

/** What is on one game's workbench. */
export class Bench {
  /** Its name is that of the variant that it began as, if any. */
  readonly draft;
  /** The variant that the draft is exactly, if any. */
  readonly variant = computed(() => {
    const { name, mode, tuning } = this.draft.value;
    const json = canonicalJson(tuning);
    const variants: Variant[] = [...this.game.variants, ...this.saved];
    const same = variants.filter(
      (each) => each.mode === mode && canonicalJson(each.tuning) === json,
    );
    return same.find((each) => each.name === name) ?? (this.changes > 0 ? same.at(0) : undefined);
  });
  /** One seed for every attempt, so that only the player's changes make a difference. */
  private readonly seed;

  constructor(readonly game: Game) {
    this.draft = signal(this.standardOf(defaultMode(game)));
    this.seed = lastPlan(game, defaultMode(game)).start.seed;
  }

  get standard(): unknown {
    return this.standardOf(this.draft.value.mode).tuning;
  }

  get changes(): number {
    return countChanges(this.draft.value.tuning, this.standard);
  }

  get saved(): Variant[] {
    return savedFor(this.game, progress.value.variants);
  }

  plan(): Plan {
    const { mode, tuning } = this.draft.value;
    const last = lastPlan(this.game, mode);
    const seeded = { ...last, start: { ...last.start, seed: this.seed } };
    return workshopPlan(seeded, tuning, this.variant.value?.name ?? null);
  }

  edit(path: Path, value: unknown): void {
    const draft = this.draft.value;
    this.draft.value = { ...draft, tuning: withValue(draft.tuning, path, value) };
  }

  reset(mode: string): void {
    this.load(this.standardOf(mode));
  }

  load(variant: Variant): void {
    const take = (): void => void (this.draft.value = variant);
    if (!isPlayable(this.game, variant)) {
      notify(`“${variant.name}” does not fit this version of ${this.game.name}.`, 'warning');
    } else if (this.changes === 0 || this.variant.value) take();
    else
      confirm('Throw away your changes?', 'They are not saved as a variant.', 'Throw away', take);
  }

  /** Gives the reason if it cannot. */
  save(name: string, onSaved: () => void): string | null {
    const draft = { ...this.draft.value, name: name.trim() };
    const saving = withVariant(this.game, progress.value.variants, draft);
    if ('refusal' in saving) return saving.refusal;
    const keep = (): void => {
      changeProgress({ variants: saving.variants });
      this.draft.value = draft;
      onSaved();
    };
    if (saving.replaced === null) keep();
    else confirm(`Replace “${saving.replaced}”?`, 'Its old numbers will be lost.', 'Replace', keep);
    return null;
  }

  delete(variant: Variant): void {
    confirm(`Delete “${variant.name}”?`, 'Runs that were played with it are kept.', 'Delete', () =>
      changeProgress({ variants: progress.value.variants.filter((each) => each !== variant) }),
    );
  }

  private standardOf(mode: string): Variant {
    return { name: '', mode, tuning: this.game.rules.modes[mode].tuning };
  }
}

function confirm(question: string, detail: string, verb: string, act: () => void): void {
  open({ name: 'confirm', question, detail, verb, act: () => Promise.resolve().then(act) });
}

/** Unsaved changes wait here until the app closes, wherever the player goes meanwhile. */
export const benchOf = memoise((game: Game) => new Bench(game));
