// Each game's editor, from nothing to play. What they share is tested with Zombies'.
import { expect, test } from '@playwright/test';
import { launchApp } from './app';
import { onlyInLongRun } from './long';

/** Strokes are in shares of the picture. Each `spoil` leaves a problem, which Undo takes back. */
const EDITORS = [
  {
    game: 'Void Striker',
    tool: 'Boulder',
    stroke: [0.4, 0.2, 0.4, 0.8],
    spoil: ['Eraser', 0.08, 0.5, 0.09, 0.5],
    problem: 'Wave 1 is empty',
  },
  {
    game: 'Invaders',
    tool: 'Moth',
    stroke: [0.4, 0.35, 0.6, 0.35],
    spoil: ['Eraser', 0.3, 0.19, 0.7, 0.19],
    problem: 'Wave 1 is empty',
  },
  {
    game: 'Bar Harbor Boat Race',
    tool: 'Stream',
    stroke: [0.6, 0.2, 0.7, 0.3],
    spoil: ['Gate', 0.48, 0.55, 0.48, 0.55],
    problem: 'is on land',
  },
];

test('a problem is named, and once it is undone the level is tried and played', async () => {
  onlyInLongRun();
  const { page, close } = await launchApp();
  // Emulated, since a hosted runner's screen is too small for such a window.
  await page.setViewportSize({ width: 1280, height: 720 });
  const press = (name) => page.getByRole('button', { name }).first().click();
  const draw = async (tool, x, y, toX, toY) => {
    await page.getByRole('radio', { name: tool, exact: true }).click();
    const box = await page.locator('.edit-field').boundingBox();
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
    await page.mouse.down();
    await page.mouse.move(box.x + toX * box.width, box.y + toY * box.height);
    await page.mouse.up();
  };
  const [foot, screen] = [page.locator('.edit-foot'), page.locator('html')];
  try {
    await press('Make');
    await press(/^Level/);
    for (const { game, tool, stroke, spoil, problem } of EDITORS) {
      await page
        .getByRole('radio', { name: game })
        .or(page.getByRole('tab', { name: game }))
        .click();
      await press('From nothing');
      await draw(...spoil);
      await expect(foot).toContainText(problem);
      await press('Undo');
      await draw(tool, ...stroke);
      await expect(foot).toContainText(/The bot (won|came)/);
      await press('Play from here');
      await expect(screen).not.toHaveAttribute('data-screen', 'editor');
      await press('Back to the editor');
      await expect(screen).toHaveAttribute('data-screen', 'editor');
      await press('Back');
    }
  } finally {
    await close();
  }
});
