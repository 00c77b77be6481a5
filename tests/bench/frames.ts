import type { Game } from '#games/game';
import { GAMES } from '#games/index';
import { defaultMode } from '#runs/setup';
import { FULL_HD, inBusiestScene, onScreen, watchFrames } from './desk';
import { atMost, median, percentile, report } from './report';

const SECONDS = 10;

export function rateOf(gaps: number[]) {
  return (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
}

function timeScene(game, mode, players) {
  return inBusiestScene(game, mode, players, async ({ page }) => {
    const { gaps, works } = await watchFrames(page, SECONDS);
    const slow = percentile(gaps, 0.99);
    const figure = `${rateOf(gaps).toFixed(1)} fps, 99% in ${slow.toFixed(1)} ms, worst ${Math.max(...gaps).toFixed(0)}`;
    const name = `${game.id} ${mode}${players > 1 ? ', two players' : ''}`;
    report(name, figure, atMost(20, slow, ' ms'));
    const [usual, heavy] = [median(works), percentile(works, 0.99)];
    const work = `median ${usual.toFixed(1)} ms, 99% in ${heavy.toFixed(1)}`;
    report('  work in a frame', work, atMost(8, usual, ' ms'));
  });
}

export function frames(games: readonly Game[]) {
  return onScreen(FULL_HD, async () => {
    for (const game of games) {
      for (const mode of Object.keys(game.rules.modes)) await timeScene(game, mode, 1);
      await timeScene(game, defaultMode(game), 2);
    }
  });
}

export function hugeWindow() {
  return onScreen({ width: 3840, height: 2160 }, async () => {
    for (const game of GAMES) {
      await inBusiestScene(game, defaultMode(game), 1, async ({ page }) => {
        await page.waitForTimeout(5000);
        const rate = rateOf((await watchFrames(page, 6)).gaps);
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
