// The boat race's own figures. Each seed takes the next course, boat and captain in turn.
import { SKILLS } from '#engine/bot';
import { distance } from '#engine/geometry';
import { boatRace } from '#games/boat-race/index';
import { distanceMade, standings } from '#games/boat-race/rules/route';
import { raceClock } from '#games/boat-race/rules/world';
import { autopilot } from '#runs/autopilot';
import { BOAT_IDS, CAPTAIN_IDS, COURSE_IDS, flatOut, rules } from '../../scenarios/boat-race';
import { smallChild, startOf } from '../../scenarios/boat-race';
import { report } from '../report';
import { catalogueOf, Sights } from './boat-race-sights';
import { mean, reportNumber, reportRatio, reportShare, reportTime } from './figures';
import type { DepthProbe } from './lab';
import { FIRST_SEED } from './lab';

/** 400 px at 1080p. */
const NEAR = 400 / 1.5;
/** The lead has changed once the new leader is half a boat clear. */
const CLEAR = 40;

function race(place, { skill = 'regular', style = undefined, hands = undefined, ...picks }) {
  const start = startOf({
    mode: 'race',
    seed: FIRST_SEED + place,
    course: COURSE_IDS[place % COURSE_IDS.length],
    boat: BOAT_IDS[place % BOAT_IDS.length],
    captain: CAPTAIN_IDS[(place + Math.floor(place / COURSE_IDS.length)) % CAPTAIN_IDS.length],
    ...picks,
  });
  const world = rules.start(start);
  const play = hands?.(start.seed) ?? autopilot(boatRace, start, SKILLS[skill], style);
  let [looks, near, changes, leader] = [0, 0, 0, null];
  const sights = new Sights(world);
  while (!rules.status(world).over) {
    rules.step(world, play(world), (event) => sights.hear(event));
    if (world.tick % 15 !== 0 || raceClock(world) <= 0) continue;
    const [[own, ...rivals], [first]] = [world.boats, standings(world)];
    looks++;
    near += Number(rivals.some((rival) => distance(rival, own) < NEAR));
    if (leader && distanceMade(world, first) - distanceMade(world, leader) < CLEAR) continue;
    changes += Number(leader !== null);
    leader = first;
  }
  const { score, wonAt } = rules.status(world);
  return {
    ...rules.stats(world),
    world,
    sights,
    score,
    won: wonAt !== null,
    near: near / looks,
    changes,
  };
}

const races = (seeds, trial) => Array.from({ length: seeds }, (_, place) => race(place, trial));
const meanOf = (runs, key) => mean(runs.map((run) => Number(run[key])));
const alone = (content) => void (content.race.boats = 1);

function medalsOf(runs) {
  const count = (medal) => runs.filter((run) => run.medal === medal).length;
  const counts = ['author', 'gold', 'silver', 'bronze'].map((medal) => `${count(medal)} ${medal}`);
  return [...counts, `${count(undefined)} none`].join(', ');
}

function reportSpread(what, seeds, key, ids, most) {
  const times = ids.map((id) => meanOf(races(seeds, { [key]: id, edit: alone }), 'score'));
  reportShare(
    `${what}: slowest against quickest`,
    Math.max(...times) / Math.min(...times) - 1,
    undefined,
    most,
  );
}

/** The share of the time that a refit saves, in the boat that it suits best and in the worst. */
function reportRefits(seeds) {
  const fitted = (perks) => (content) => {
    const [{ perks: own }] = content.captains;
    for (const [name, times] of Object.entries(perks)) own[name] = (own[name] ?? 1) * times;
  };
  const timesWith = (perks) => races(seeds, { captain: 'adam', edit: fitted(perks) });
  const plain = timesWith({});
  for (const { name, perks } of rules.modes.regatta.content.regatta.refits) {
    const runs = timesWith(perks);
    const savings = BOAT_IDS.map((id) => {
      const timeIn = (all) =>
        meanOf(
          all.filter(({ boat }) => boat === id),
          'score',
        );
      return 1 - timeIn(runs) / timeIn(plain);
    });
    reportShare(`${name} saves, at best`, Math.max(...savings), 0.001);
    reportShare('and at worst', Math.min(...savings));
  }
}

/** Of every two runs, the share of what each was dealt that the other was dealt too. */
function reportVariety(runs) {
  const sharedOf = (sets) =>
    mean(
      sets.flatMap((set, place) =>
        sets.slice(0, place).map((other) => {
          const both = [...set].filter((name) => other.has(name)).length;
          return both / mean([set.size, other.size]);
        }),
      ),
    );
  const dealt = runs.map(({ sights }) => sights.dealt);
  reportShare(
    'What two regattas share of courses, signals and refits',
    sharedOf(dealt),
    undefined,
    0.5,
  );
  const shown = mean(dealt.map(({ size }) => size)) / catalogueOf(rules.modes.regatta.content);
  reportShare('What one shows of them all', shown, undefined, 2 / 3);
  const lulls = runs.map(({ sights }) => sights.longestLullTicks);
  reportTime('Longest wait for something new, worst run', Math.max(...lulls), undefined, 90 * 60);
}

export const probe: DepthProbe = {
  hasArc: false,
  own: {
    odds({ seeds }) {
      const regular = races(seeds, {});
      reportShare('Novice wins', meanOf(races(seeds, { skill: 'novice' }), 'won'), undefined, 0.1);
      reportShare('Regular wins', meanOf(regular, 'won'), 0.3, 0.55);
      reportShare('Expert wins', meanOf(races(seeds, { skill: 'expert' }), 'won'), 0.75);
      reportShare('Regular has a rival within 400 px', meanOf(regular, 'near'), 0.6);
      reportNumber('Changes of lead', meanOf(regular, 'changes'), 3);
      const hard = races(seeds, { skill: 'expert', difficulty: 'hard' });
      reportShare('Expert wins on Hard', meanOf(hard, 'won'), 0.2, 0.5);
    },
    skill({ seeds }) {
      const neither = (content) => {
        alone(content);
        content.skills.drift = content.skills.streak = undefined;
      };
      const [both, none] = [alone, neither].map((edit) => meanOf(races(seeds, { edit }), 'score'));
      reportShare('Time saved by drifting and clean gates', 1 - both / none, 0.06);
      const lazy = { hands: () => flatOut };
      reportShare(
        'Flat out wins on Hard',
        meanOf(races(seeds, { ...lazy, difficulty: 'hard' }), 'won'),
        undefined,
        0,
      );
      report('Flat out’s medals', medalsOf(races(seeds, { ...lazy, mode: 'time-trial' })));
    },
    medals({ seeds }) {
      for (const skill of Object.keys(SKILLS))
        report(`Medals, ${skill}`, medalsOf(races(seeds, { mode: 'time-trial', skill })));
    },
    child({ seeds }) {
      const runs = races(seeds, { difficulty: 'easy', hands: smallChild });
      reportShare(
        'A small child finishes on Easy',
        mean(runs.map(({ ending }) => Number(ending === 'finished'))),
        1,
      );
      reportShare('with a rival within 400 px', meanOf(runs, 'near'), 0.6);
      reportShare('in the worst race', Math.min(...runs.map(({ near }) => near)));
      reportNumber('in place', meanOf(runs, 'place'));
      reportTime('after', meanOf(runs, 'score'));
      reportTime('and in the worst race after', Math.max(...runs.map(({ score }) => score)));
    },
    choices({ seeds }) {
      reportSpread('Boats', seeds, 'boat', BOAT_IDS, 0.03);
      reportSpread('Captains', seeds, 'captain', CAPTAIN_IDS, 0.15);
    },
    refits: ({ seeds }) => reportRefits(seeds),
    regatta({ seeds }) {
      const [best, random] = ['best', 'random'].map((picks) =>
        races(seeds, { mode: 'regatta', style: { picks } }),
      );
      reportTime('A regatta lasts', mean(best.map(({ world }) => world.tick)));
      reportShare('Regular wins a regatta', meanOf(best, 'won'));
      reportRatio(
        'Points, picking well against at random',
        meanOf(best, 'points') / meanOf(random, 'points'),
        1.25,
      );
      reportVariety(best);
    },
    risk({ seeds }) {
      const [greedy, safe] = ['greedy', 'safe'].map((risk) =>
        races(seeds, { mode: 'regatta', style: { risk } }),
      );
      const mishaps = (runs) => mean(runs.map(({ sights }) => sights.mishaps));
      reportRatio(
        'Greedy over safe: points',
        meanOf(greedy, 'points') / meanOf(safe, 'points'),
        1.25,
      );
      reportRatio('Greedy over safe: mishaps', mishaps(greedy) / mishaps(safe), 1);
      reportNumber('Shortcuts in a greedy regatta', meanOf(greedy, 'shortcuts'));
    },
  },
};
