// The page's copy of what the main process keeps on disk.
import { computed, signal } from '@preact/signals';
import type { Bridge, Opening, Stores } from '#formats/bridge';
import { ROSTER } from '#formats/players';
import { DEFAULT_PROGRESS } from '#formats/progress';
import type { Settings } from '#formats/settings';
import { DEFAULT_SETTINGS } from '#formats/settings';
import type { UnfinishedSummary } from '#formats/unfinished';
import type { Game } from '#games/game';
import { GAMES } from '#games/index';
import type { Comfort } from '#stage/view';

export const arcade = (window as unknown as { arcade: Bridge }).arcade;

export const settings = signal(DEFAULT_SETTINGS);
/** Screens want the current player's, which `belongings.ts` has. */
export const firstProgress = signal(DEFAULT_PROGRESS);
export const roster = signal(ROSTER.defaults);
/** The latest first. */
export const allUnfinished = signal<readonly UnfinishedSummary[]>([]);
/** Those that can be continued, which a try at a cup cannot. */
export const unfinished = computed(() =>
  allUnfinished.value.filter(({ run }) => !run.marks.includes('cup')),
);
export const isFocused = signal(true);
export const version = signal('');
/** Null except while the boards are being made again from the run files. */
export const rebuilding = signal<{ done: number; total: number } | null>(null);

const systemReducesMotion = signal(false);

export function followSystemMotion(): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  systemReducesMotion.value = query.matches;
  query.onchange = ({ matches }) => (systemReducesMotion.value = matches);
}

export const comfort = computed((): Comfort => {
  const { reducedMotion, highContrast, textScale } = settings.value;
  const reduces = reducedMotion === 'system' ? systemReducesMotion.value : reducedMotion === 'on';
  return { reducedMotion: reduces, highContrast, textScale };
});

/** Never empty: a lobby with no cabinet would have nothing to play. */
export const shownGames = computed((): readonly Game[] => {
  const shown = GAMES.filter(({ id }) => !settings.value.hiddenGames.includes(id));
  return shown.length > 0 ? shown : GAMES;
});

export function takeStores(stores: Stores): void {
  settings.value = stores.settings;
  firstProgress.value = stores.progress;
  roster.value = stores.roster;
}

export function takeOpening(opening: Opening): void {
  takeStores(opening);
  allUnfinished.value = opening.unfinished;
  version.value = opening.version;
  isFocused.value = opening.focused;
}

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  void arcade.saveSettings(settings.value);
}
