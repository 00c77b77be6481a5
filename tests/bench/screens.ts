import { GAMES } from '#games/index';
import { FULL_HD, onScreen, timeUntil, withApp } from './desk';
import { atMost, median, report, reportMilliseconds } from './report';

const shows = (screen) => `document.documentElement.dataset.screen === "${screen}"`;
/** A canvas is given its size by the frame that first draws on it. */
const IS_DRAWN = `${shows('playing')} && $("main > div canvas")?.style.width`;

async function timeGame(game) {
  const options = { progress: { lastGame: game.id }, settings: { allLessonsOpen: true } };
  await withApp(options, async ({ page }) => {
    const after = async (milliseconds, act, isShown) => {
      await page.waitForTimeout(milliseconds);
      return timeUntil(page, act, isShown);
    };
    const setup = await after(2500, 'press("Play")', shows('setup'));
    const start = await after(1000, 'press("Play")', IS_DRAWN);
    const restarts = [];
    for (let left = 5; left > 0; left--) {
      await page.waitForTimeout(500);
      await page.keyboard.press('Escape');
      restarts.push(await after(300, 'press("Restart")', IS_DRAWN));
    }
    await page.keyboard.press('Escape');
    await after(300, 'press("Save and quit")', shows('lobby'));
    const shelf = await after(1000, 'press("Lessons")', shows('lessons'));
    const lesson = await after(
      1500,
      'document.activeElement.click()',
      `${shows('lesson')} && $(".prose")`,
    );
    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
    const workshop = await after(
      1000,
      'press("Workshop")',
      `${shows('workshop')} && $(".game-canvas canvas")?.style.width`,
    );

    reportMilliseconds(`${game.id}: lobby to set-up`, setup, 150);
    reportMilliseconds(`${game.id}: set-up to playing`, start, 150);
    reportMilliseconds(`${game.id}: restart`, median(restarts), 150);
    report(
      `${game.id}: lessons, a lesson, workshop`,
      `${[shelf, lesson, workshop].map(Math.round).join(', ')} ms`,
    );
  });
}

/** B changes Void Striker's scene through the rules, and the scene's name shows it. */
async function timeKeys({ page }) {
  await page.waitForTimeout(2000);
  const counts = [];
  for (let left = 20; left > 0; left--) {
    await page.evaluate(() => {
      const button = document.querySelector('.hud-button');
      const before = button.textContent;
      window.counted = new Promise((resolve) =>
        addEventListener('keydown', resolve, { once: true }),
      ).then(async () => {
        let frames = 0;
        for (; button.textContent === before; frames++) await new Promise(requestAnimationFrame);
        return frames;
      });
    });
    await page.keyboard.press('KeyB');
    counts.push(await page.evaluate(() => window.counted));
    await page.waitForTimeout(300 + left * 7);
  }
  const worst = Math.max(...counts);
  report(
    'key press to the frame that shows it',
    `median ${median(counts)}, worst ${worst}`,
    atMost(2, worst, ' frames'),
  );
}

export function screens() {
  return onScreen(FULL_HD, async () => {
    for (const game of GAMES) await timeGame(game);
    const endless = { autoFire: false, aimHelp: false, steeringHelp: false, endless: true };
    await withApp(
      { args: ['--game', 'void-striker'], settings: { assists: [endless, endless] } },
      timeKeys,
    );
  });
}
