import { expect } from '@playwright/test';
import { SMALL } from '../harness';
import { click, control, expectScreen, frames, test } from './harness';

function coveredControls() {
  const notices = [...document.querySelectorAll('.notice')].map((each) =>
    each.getBoundingClientRect(),
  );
  return [...document.querySelectorAll('button, input')].flatMap((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isCovered = notices.some((box) => {
      const [x, y] = [Math.max(left, box.left) + 2, Math.max(top, box.top) + 2];
      const overlaps = x < Math.min(right, box.right) && y < Math.min(bottom, box.bottom);
      // What has scrolled out of its pane is not there to be covered.
      return overlaps && element.contains(document.elementFromPoint(x, y));
    });
    return isCovered ? [element.textContent] : [];
  });
}

test('at 200% text in the smallest window, nothing needed is out of view or under a notice', async ({
  launch,
}) => {
  const { page } = await launch({
    size: SMALL,
    settings: { textScale: 2 },
    progress: { lastGame: 'boat-race' },
  });
  const expectInView = async (target) => {
    for (const each of await target.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
  };
  const expectNoneCovered = async () => {
    for (const key of ['KeyM', 'KeyM']) await page.keyboard.press(key);
    await expect(page.locator('.notice').first()).toBeInViewport();
    await expect.poll(() => page.evaluate(coveredControls)).toEqual([]);
  };
  await click(page, 'Play');
  await page.keyboard.press('KeyJ');
  await expect(page.locator('.seat')).toHaveCount(3);
  await expectInView(page.locator('.seat'));
  await expectNoneCovered();

  await click(page, 'Play');
  await expectScreen(page, 'playing');
  await frames(page, 5);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'paused');
  await expectInView(page.locator('.seat'));
  await expectNoneCovered();

  await click(page, 'Save and quit');
  await expect(control(page, /^Continue/)).toBeVisible();
  await expectInView(page.locator('.lobby button'));
  await expectNoneCovered();
});
