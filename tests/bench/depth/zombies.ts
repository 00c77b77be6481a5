import { idleInput } from '#engine/input';
import { SURVIVAL } from '#games/zombies/content/survival';
import type { GameEvent } from '#games/zombies/rules/events';
import type { World } from '#games/zombies/rules/world';
import { LAZY_TACTICS } from '../../scenarios/zombies';
import { median, report } from '../report';
import { reportNumber, reportShare, reportTime, winShare } from './figures';
import type { DepthProbe } from './lab';
import { FIRST_SEED } from './lab';
import { isOfUse, reliefOfCards } from './zombies-cards';

const { zombies, events, cards, maps } = SURVIVAL;
const MOST_CARD_SEEDS = 4;

function arrivals(happened: readonly GameEvent[]) {
  return happened.flatMap((event) => {
    if (event.type === 'zombieArrived') return [`zombie ${event.kind}`];
    return event.type === 'eventBegan' ? [`event ${event.event}`] : [];
  });
}

export const probe: DepthProbe<World, GameEvent> = {
  hasArc: true,
  shown: (world, happened) => (world.tick === 1 ? ['map'] : arrivals(happened)),
  /** The cards that the bot takes, and the zombies, bosses and events that the night draws. */
  dealt: (world, happened) => [
    ...happened.flatMap((event) => (event.type === 'cardTaken' ? [`card ${event.card}`] : [])),
    ...arrivals(happened),
  ],
  catalogueSize: zombies.length + events.length + cards.length + maps.length,
  own: {
    cards({ seeds }) {
      const reliefs = reliefOfCards(
        Array.from({ length: Math.min(seeds, MOST_CARD_SEEDS) }, (_, place) => FIRST_SEED + place),
      );
      const dead = reliefs.filter((relief) => !isOfUse(relief)).map(({ name }) => name);
      reportNumber(
        `Of ${reliefs.length} fighting cards, those that help no build`,
        dead.length,
        undefined,
        0,
      );
      if (dead.length > 0) report('They are', dead.join(', '));
    },
    lazy(lab) {
      for (const [name, hands] of Object.entries(LAZY_TACTICS)) {
        const player = () => (world) => [{ ...idleInput(), choice: 1, ...hands(world) }];
        const scores = lab.play({ skill: 'regular', player }).map(({ score }) => score);
        reportNumber(`Waves survived by ${name}, at best`, Math.max(...scores), undefined, 4);
      }
    },
    horde(lab) {
      const runs = lab.play({ skill: 'regular', mode: 'horde' });
      reportShare('The regular wins Horde', winShare(runs));
      reportTime('It lasts, median', median(runs.map(({ ticks }) => ticks)));
    },
  },
};
