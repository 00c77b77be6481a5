import { SURVIVAL } from '#games/zombies/content/survival';
import type { GameEvent } from '#games/zombies/rules/events';
import type { World } from '#games/zombies/rules/world';
import { median } from '../report';
import { reportNumber, reportShare, reportTime, winShare } from './figures';
import type { DepthProbe } from './lab';
import { reliefOfCards } from './zombies-cards';

const { zombies, events, cards, maps } = SURVIVAL;
const MOST_CARD_SEEDS = 6;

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
        Array.from({ length: Math.min(seeds, MOST_CARD_SEEDS) }, (_, place) => 7001 + place),
      );
      const [weakest] = reliefs.sort((a, b) => a.relief - b.relief);
      reportNumber(
        `Of ${reliefs.length} fighting cards, those that ease nothing`,
        reliefs.filter(({ relief }) => relief <= 0).length,
        undefined,
        0,
      );
      reportShare(`The weakest, ${weakest.name}, eases the crowd by`, weakest.relief, 0);
      reportShare(`The strongest, ${reliefs.at(-1).name}, by`, reliefs.at(-1).relief);
    },
    horde(lab) {
      const runs = lab.play({ skill: 'regular', mode: 'horde' });
      reportShare('The regular wins Horde', winShare(runs));
      reportTime('It lasts, median', median(runs.map(({ ticks }) => ticks)));
    },
  },
};
