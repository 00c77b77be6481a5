// The standard for depth, for a game with an arc. All of it is on Normal unless it says otherwise.
import { defaultMode, fieldsOf } from '#runs/setup';
import { median } from '../report';
import { mean, meanScore, reportRatio, reportShare, reportTime, winShare } from './figures';
import type { Lab } from './lab';
import { MINUTE_TICKS } from './lab';

const medianTicks = (outcomes) => median(outcomes.map(({ ticks }) => ticks));
const victories = (lab: Lab) => lab.play({ skill: 'expert' }).filter(({ wonAt }) => wonAt !== null);

function arc(lab: Lab) {
  const won = victories(lab);
  const wonAt = median(won.map((run) => run.wonAt)) ?? NaN;
  reportTime('The expert’s victory, median', wonAt, 10 * MINUTE_TICKS, 15 * MINUTE_TICKS);
  reportTime('Play after it, median', median(won.map((run) => run.ticks - run.wonAt)) ?? NaN);
}

function odds(lab: Lab) {
  const wins = (skill, difficulty) => winShare(lab.play({ skill, picks: { difficulty } }));
  reportShare('The expert wins', wins('expert', 'normal'), 0.65, 0.9);
  reportShare('The regular wins', wins('regular', 'normal'), 0.15, 0.4);
  const lasts = medianTicks(lab.play({ skill: 'novice' }));
  reportTime('The novice lasts, median', lasts, 2 * MINUTE_TICKS, 4 * MINUTE_TICKS);
  reportShare('The regular wins on Easy', wins('regular', 'easy'), 0.8);
  reportShare('The expert wins on Hard', wins('expert', 'hard'), 0.2, 0.5);
}

function novelty(lab: Lab) {
  const lulls = lab.play({ skill: 'expert' }).map((run) => run.longestLullTicks);
  reportTime('Longest wait for something new, median', median(lulls), undefined, 90 * 60);
  reportTime('The same, in the worst run', Math.max(...lulls), undefined, 90 * 60);
}

function variety(lab: Lab) {
  const won = victories(lab);
  const shared = won.flatMap(({ dealt }, place) =>
    won.slice(0, place).map((other) => {
      const both = [...dealt].filter((name) => other.dealt.has(name)).length;
      return both / mean([dealt.size, other.dealt.size]);
    }),
  );
  reportShare('What two won runs share of their draws', mean(shared), undefined, 0.5);
  const seen = mean(won.map(({ shown, dealt }) => new Set([...shown, ...dealt]).size));
  reportShare('What one shows of the game', seen / lab.probe.catalogueSize, undefined, 2 / 3);
}

function choices(lab: Lab) {
  const random = lab.play({ skill: 'regular', style: { picks: 'random' } });
  const ratio = meanScore(lab.play({ skill: 'regular' })) / meanScore(random);
  reportRatio('Picking well over picking at random', ratio, 1.25);
}

function characters(lab: Lab) {
  for (const { key, options } of fieldsOf(lab.game, defaultMode(lab.game), 'player')) {
    const scores = options.map(({ value }) =>
      meanScore(lab.play({ skill: 'regular', picks: { [key]: value } })),
    );
    for (const [place, { name }] of options.entries())
      reportShare(`${name}’s score, of the best`, scores[place] / Math.max(...scores), 0.85);
  }
}

function risk(lab: Lab) {
  const [greedy, safe] = ['greedy', 'safe'].map((lean) =>
    lab.play({ skill: 'regular', style: { risk: lean } }),
  );
  const length = (runs) => mean(runs.map(({ ticks }) => ticks));
  const [scores, lengths] = [meanScore(greedy) / meanScore(safe), length(greedy) / length(safe)];
  reportRatio('Greedy over safe: score', scores, 1.25);
  reportRatio('Greedy over safe: score a minute', scores / lengths);
  reportRatio('Greedy over safe: length of run', lengths, undefined, 1);
}

export const STANDARD = { arc, odds, novelty, variety, choices, characters, risk };
