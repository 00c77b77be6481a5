import { GAMES } from '#games/index';
import { defaultMode } from '#runs/setup';
import { MODES } from '../contract/modes';
import { frameGaps, FULL_HD, inBusiestScene, onScreen } from './desk';
import { atMost, percentile, report } from './report';

const SECONDS = 10;

function rateOf(gaps: number[]) {
  return (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
}

function timeScene(game, mode, players) {
  return inBusiestScene(game, mode, players, async ({ page }) => {
    const gaps = await frameGaps(page, SECONDS);
    const slow = percentile(gaps, 0.99);
    const figure = `${rateOf(gaps).toFixed(1)} fps, 99% in ${slow.toFixed(1)} ms, worst ${Math.max(...gaps).toFixed(0)}`;
    report(
      `${game.id} ${mode}${players > 1 ? ', two players' : ''}`,
      figure,
      atMost(20, slow, ' ms'),
    );
  });
}

export function frames() {
  return onScreen(FULL_HD, async () => {
    for (const [, mode, game] of MODES) await timeScene(game, mode, 1);
    for (const game of GAMES) await timeScene(game, defaultMode(game), 2);
  });
}

export function hugeWindow() {
  return onScreen({ width: 3840, height: 2160 }, async () => {
    for (const game of GAMES) {
      await inBusiestScene(game, defaultMode(game), 1, async ({ page }) => {
        await page.waitForTimeout(5000);
        const rate = rateOf(await frameGaps(page, 6));
        const size = await page
          .locator('.game-canvas canvas')
          .evaluate(({ width, height }) => `${width} × ${height}`);
        report(game.id, `${rate.toFixed(1)} fps, drawn at ${size}`, {
          text: '60 fps',
          isMet: rate > 58.5,
        });
      });
    }
  });
}
