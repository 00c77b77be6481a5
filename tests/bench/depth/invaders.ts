import { SKILLS } from '#engine/bot';
import { createBot } from '#games/invaders/bot/index';
import { PATROL } from '#games/invaders/content/patrol';
import { FIRE } from '#games/invaders/rules/gun';
import { breedOf, zoneOf } from '#games/invaders/rules/lookups';
import { mean, meanScore, reportRatio, reportShare } from './figures';
import type { DepthProbe } from './lab';

const TAP_TICKS = 12;
const { zones, breeds, formations } = PATROL;

/** The regular bot's driving, with a thumb that taps five times a second whatever is overhead. */
function tapper() {
  const bot = createBot({ player: 0, skill: SKILLS.regular, seed: 1 });
  return (world) => [{ ...bot.play(world), buttons: world.tick % TAP_TICKS < 3 ? FIRE : 0 }];
}

/** The mean ticks from a giant's arrival to its fall. */
function fightTicks(lab, style) {
  const fights = [];
  const watcher = () => (world, events) => {
    const isGiant = ({ type, breed }) =>
      type === 'invaderDestroyed' && breeds.some(({ id, giant }) => giant && id === breed);
    if (events.some(isGiant)) fights.push([zoneOf(world).stage, world.wave.ticks]);
  };
  lab.play({ skill: 'regular', picks: { difficulty: 'easy' }, style, watcher });
  const stages = [...new Set(zones.map(({ stage }) => stage))];
  return mean(
    stages.map((stage) => mean(fights.filter(([at]) => at === stage).map(([, ticks]) => ticks))),
  );
}

export const probe: DepthProbe = {
  hasArc: true,
  /** Formations are left out, since a new one of known invaders is too slight to count as news. */
  shown: (world, events) =>
    events.length === 0
      ? []
      : [zoneOf(world).id, ...world.invaders.map((each) => breedOf(world, each).id)],
  dealt: (_world, events) =>
    events.flatMap(({ type, zone, formation }) =>
      type === 'zoneEntered' ? zone : type === 'waveBegan' ? `wave ${formation}` : [],
    ),
  catalogueSize: zones.length + breeds.length + formations.length,
  own: {
    sets(lab) {
      const nearest = lab.play({ skill: 'expert', style: { picks: 'random' } });
      reportRatio(
        'Minding sets over shooting the nearest, expert',
        meanScore(lab.play({ skill: 'expert' })) / meanScore(nearest),
        2,
      );
    },
    tapping(lab) {
      const tapped = meanScore(lab.play({ skill: 'regular', player: tapper }));
      reportShare(
        'Blind tapping, of the regular’s score',
        tapped / meanScore(lab.play({ skill: 'regular' })),
        undefined,
        0.6,
      );
    },
    giants(lab) {
      reportShare(
        'A giant’s fight is shorter, dynamo first, by',
        1 - fightTicks(lab, {}) / fightTicks(lab, { picks: 'random' }),
        0.3,
      );
    },
  },
};
