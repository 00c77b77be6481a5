// How long bots of each skill last. These are counts of ticks, so they are the same on any machine.
import { SKILLS } from '#engine/bot';
import { botRun } from '#runs/autopilot';
import { buildStart } from '#runs/setup';
import { formatTicks } from '#shell/ui/format';
import { MODES } from '../contract/modes';
import { median, report } from './report';

const SEEDS = Array.from({ length: 21 }, (_, index) => index + 1);
const LONGEST_TICKS = 30 * 3600;

export function curves() {
  for (const [id, mode, game] of MODES) {
    const lengths = Object.entries(SKILLS).map(([name, skill]) => {
      const ticks = SEEDS.map(
        (seed) => botRun(game, buildStart(game, seed, { mode }), LONGEST_TICKS, skill).state.tick,
      );
      return `${name} ${formatTicks(median(ticks))}`;
    });
    report(`${id} ${mode}`, lengths.join(', '));
  }
}
