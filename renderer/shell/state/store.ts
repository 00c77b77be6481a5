// The page's copy of what the main process keeps on disk.
import { computed, signal } from '@preact/signals';
import type { Bridge, Opening } from '#formats/bridge';
import type { Progress } from '#formats/progress';
import { DEFAULT_PROGRESS } from '#formats/progress';
import type { RunSummary } from '#formats/run';
import type { Settings } from '#formats/settings';
import { DEFAULT_SETTINGS } from '#formats/settings';
import type { Game } from '#games/game';
import { GAMES } from '#games/index';
import type { Comfort } from '#stage/view';

export const arcade = (window as unknown as { arcade: Bridge }).arcade;

export const settings = signal(DEFAULT_SETTINGS);
export const progress = signal(DEFAULT_PROGRESS);
export const suspended = signal<readonly RunSummary[]>([]);
export const isFocused = signal(true);
export const version = signal('');
/** Counts the times that the main process has caught up with saves that had failed. */
export const catchUps = signal(0);

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(motionQuery.matches);
motionQuery.onchange = ({ matches }) => (systemReducesMotion.value = matches);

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

export function takeOpening(opening: Opening): void {
  settings.value = opening.settings;
  progress.value = opening.progress;
  suspended.value = opening.unfinished.map(({ run }) => run);
  version.value = opening.version;
  isFocused.value = opening.focused;
}

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  void arcade.saveSettings(settings.value);
}

export function changeProgress(change: Partial<Progress>): void {
  progress.value = { ...progress.value, ...change };
  void arcade.saveProgress(progress.value);
}
