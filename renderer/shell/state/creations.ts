// The page's copy of what players have made. A kind is fetched when it is first asked for.
import type { ReadonlySignal } from '@preact/signals';
import { computed, signal } from '@preact/signals';
import type * as z from 'zod';
import type { Saved } from '#formats/bridge';
import type { Creation, CreationKind } from '#formats/creations';
import { newId } from './ids';
import { arcade } from './store';

export interface Made<Body> {
  id: string;
  body: Body;
}

const loaded = new Set<{ reload(): Promise<void> }>();

/** For when main has added some itself. */
export async function reloadCreations(): Promise<void> {
  await Promise.all([...loaded].map((list) => list.reload()));
}

/** Make one for each kind, and share it. */
export class CreationList<Body extends Creation['body']> {
  /** The oldest first, without any whose body does not fit. Empty until `load` has finished. */
  readonly items: ReadonlySignal<Made<Body>[]> = computed(() =>
    this.stored.value.flatMap((creation) => this.open(creation) ?? []),
  );
  private readonly stored = signal<Creation[]>([]);
  private readonly opened = new WeakMap<Creation, Made<Body> | null>();
  private loading: Promise<void> | undefined;

  constructor(
    private readonly kind: CreationKind,
    private readonly schema: z.ZodType<Body>,
  ) {}

  load(): Promise<void> {
    loaded.add(this);
    return (this.loading ??= this.reload());
  }

  async reload(): Promise<void> {
    this.stored.value = await arcade.listCreations(this.kind);
  }

  /** With no id it is a new one. It is listed at once, and taken off again if it is refused. */
  async save(body: Body, id = newId()): Promise<Saved | { refusal: string }> {
    await this.load();
    const all = this.stored.peek();
    const old = all.find((each) => each.id === id);
    const creation = { kind: this.kind, id, date: old?.date ?? new Date().toISOString(), body };
    this.stored.value = old ? all.with(all.indexOf(old), creation) : [...all, creation];
    const outcome = await arcade.saveCreation(creation);
    if ('refusal' in outcome) this.forget(id);
    return outcome;
  }

  delete(id: string): Promise<Saved> {
    this.forget(id);
    return arcade.deleteCreation(this.kind, id);
  }

  private forget(id: string): void {
    this.stored.value = this.stored.peek().filter((each) => each.id !== id);
  }

  /** Once for each, so that a body keeps its identity and what is derived from it can be cached. */
  private open(creation: Creation): Made<Body> | null {
    if (!this.opened.has(creation)) {
      const { data: body } = this.schema.safeParse(creation.body);
      this.opened.set(creation, body ? { id: creation.id, body } : null);
    }
    return this.opened.get(creation) ?? null;
  }
}
