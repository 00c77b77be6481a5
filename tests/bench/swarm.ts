import { join } from 'node:path';
import { openRig } from '../rig/rig';
import { FULL_HD, onScreen, watchFrames } from './desk';
import { median, report } from './report';

const ROUNDS = 3;
const HALVINGS = 6;
const HELD_FPS = 58.5;

/** Closes in on the most bodies that an engine holds at 60 fps. */
async function mostBodies(page, engine) {
  let [held, dropped] = [400, 25_600];
  for (let left = HALVINGS; left > 0; left--) {
    const count = 2 * Math.round(Math.sqrt(held * dropped) / 2);
    await page.evaluate((given) => rig.show(...given), [engine, count]);
    await page.waitForTimeout(1000);
    const { gaps } = await watchFrames(page, 2);
    if ((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap) >= HELD_FPS) held = count;
    else dropped = count;
  }
  return held;
}

export function swarm() {
  return onScreen(FULL_HD, async () => {
    const { page, close } = await openRig(join(import.meta.dirname, 'swarm-page.ts'));
    const held = { ours: [], phaser: [] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const engine of Object.keys(held)) held[engine].push(await mostBodies(page, engine));
    }
    await close();
    for (const [engine, counts] of Object.entries(held)) {
      report(`bodies at 60 fps: ${engine}`, `${median(counts)} (of ${counts.join(', ')})`);
    }
    const ratio = median(held.ours) / median(held.phaser);
    report('ours against Phaser', `${ratio.toFixed(1)}×`, {
      text: '3× or more',
      isMet: ratio >= 3,
    });
  });
}
