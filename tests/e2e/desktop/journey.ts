import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { button, enterName, expectScreen, frames, savedMark, storedRuns } from '../harness';

const LONGEST_LIFE_MILLISECONDS = 150_000;

/** From the lobby to a named score by keys alone, then to its board after a relaunch. */
export async function playToSavedScore(
  open: () => Promise<{ page: Page; close: () => Promise<void> }>,
  userData: string,
) {
  const { page, close } = await open();
  await expectScreen(page, 'lobby');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'setup');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');

  // A few shots, and then the ship sits still until it has no lives left.
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.down(key);
  await frames(page, 30);
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.up(key);
  await savedMark(page).waitFor({ timeout: LONGEST_LIFE_MILLISECONDS });
  const [unnamed] = storedRuns(userData);
  expect(unnamed).toMatchObject({ game: 'void-striker', result: { over: true } });

  await enterName(page, 'Zoë <b>');
  await expect.poll(() => storedRuns(userData)[0].name).toBe('Zoë <b>');
  await close();

  const again = await open();
  await button(again.page, 'Scores').click();
  const row = again.page.locator(`[data-run-id="${unnamed.id}"]`);
  await expect(row).toContainText('Zoë <b>');
  await expect(row).toContainText(unnamed.result.score.toLocaleString('en-US'));
  await again.close();
}

/** The lobby opens on Void Striker, set up for a short life. */
export const SHORT_LIFE = {
  lastGame: 'void-striker',
  lastSetups: { 'void-striker': { mode: 'arcade', shared: { difficulty: 'hard' }, players: [{}] } },
};
