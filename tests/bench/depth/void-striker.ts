import { SKILLS } from '#engine/bot';
import { createBot } from '#games/void-striker/bot/index';
import { ARCADE } from '#games/void-striker/content/modes';
import type { GameEvent } from '#games/void-striker/rules/events';
import { hunterName } from '#games/void-striker/rules/hunter-attacks';
import { sectorOf } from '#games/void-striker/rules/route';
import type { World } from '#games/void-striker/rules/world';
import { CHOICE } from '#games/void-striker/rules/world';
import { dummyAt, emptySky, firing, fly, gainsFrom } from '../../scenarios/void-striker';
import { median } from '../report';
import { mean, reportNumber, reportRatio, reportShare, reportTime, winShare } from './figures';
import type { DepthProbe } from './lab';

const { enemies, bosses, sectors, mods, route } = ARCADE;

/** Three ways to build that share no mod. */
const BUILDS = {
  Gunship: 'sunspear lance rail slugs overclock fan choke flak siege',
  Carrier: 'thunderhead hornets drones arc missiles seekers prism aegis',
  Brawler: 'crown firestorm zero blades afterburner incendiary warheads pulsar frost wake',
};

/**
 * The bot, except that it takes the first mod on its list that is offered. It draws from every mod,
 * since a deck that lacked its list would make all three builds alike.
 */
function building(wishes: string[]) {
  let seed = 0;
  return () => {
    const bot = createBot({ player: 0, skill: SKILLS.regular, seed: ++seed });
    return (world: World) => {
      if (world.tick === 0) world.deck = [...mods.keys()];
      const hands = bot.play(world);
      const offered = world.ships[0].offer.map((mod) => mods[mod].id);
      const wish = wishes.find((id) => offered.includes(id));
      if (wish) hands.choice = CHOICE.mod + offered.indexOf(wish);
      return [hands];
    };
  };
}

/** In ten seconds, to a row of five targets. */
function damageOf(fitted: string[]) {
  const world = emptySky({ mods: fitted, endless: true });
  const dummies = [-2, -1, 0, 1, 2].map((place) => dummyAt(world, { x: 480 + place * 45, y: 230 }));
  fly(world, 600, firing());
  return dummies.reduce((sum, { fullHealth, health }) => sum + fullHealth - health, 0);
}

/** What the expert's runs were like up to the victory, noted as they are played. */
const notes = new WeakMap<World, { bossTicks: number; lastBuild?: string[] }>();

function note(world: World) {
  if (!notes.has(world)) notes.set(world, { bossTicks: 0 });
  const noted = notes.get(world);
  if (world.boss || world.hunter) noted.bossTicks++;
  if (world.route.stage < route.length) return;
  noted.lastBuild ??= world.ships[0].build.flatMap(({ mod, level }) =>
    Array(level).fill(mods[mod].id),
  );
}

export const probe: DepthProbe<World, GameEvent> = {
  hasArc: true,
  *shown(world, events) {
    note(world);
    for (const event of events) {
      if (event.type === 'squadSighted') yield `enemy ${event.enemy}`;
      else if (event.type === 'enemyDestroyed') yield `enemy ${event.enemy}`;
      else if (event.type === 'hunterArrived') yield hunterName(world.content, event.tier);
      else if (event.type === 'bossArrived') yield `boss ${event.boss}`;
      else if (event.type === 'hazardWarned') yield `hazard ${event.hazard}`;
      else if (event.type === 'waveBegan') yield `sector ${sectorOf(world).id}`;
    }
  },
  *dealt(world, events) {
    for (const mod of world.ships[0].offer) yield `mod ${mods[mod].id}`;
    for (const event of events) if (event.type === 'sectorEntered') yield `sector ${event.sector}`;
  },
  // Each sector has a hazard, and each place on the route has a hunter.
  catalogueSize: enemies.length + bosses.length + sectors.length * 2 + route.length + mods.length,
  own: {
    growth(lab) {
      const won = lab.play({ skill: 'expert' }).filter(({ wonAt }) => wonAt !== null);
      const noted = won.map(({ lastState }) => notes.get(lastState));
      const shares = won.map(({ wonAt }, run) => noted[run].bossTicks / wonAt);
      reportShare('Hunters’ and bosses’ share of a won run', mean(shares), undefined, 0.3);
      const gains = noted.map(({ lastBuild }) => damageOf(lastBuild) / damageOf([]));
      reportRatio('Damage on entering the last sector, median', median(gains), 4);
    },
    builds(lab) {
      const scores = Object.values(BUILDS).map((wishes) =>
        mean(
          lab
            .play({ skill: 'regular', player: building(wishes.split(' ')) })
            .map(({ score }) => score),
        ),
      );
      Object.keys(BUILDS).forEach((name, place) =>
        reportShare(
          `The ${name} build’s score, of the best`,
          scores[place] / Math.max(...scores),
          0.8,
        ),
      );
    },
    cards() {
      const dead = mods.filter((mod) => gainsFrom(mod).length === 0);
      reportNumber('Mods that do no good on the test range', dead.length, undefined, 0);
    },
    rush(lab) {
      const runs = lab.play({ skill: 'expert', mode: 'boss-rush', style: { risk: 'safe' } });
      reportShare('Boss Rush: the expert wins', winShare(runs));
      reportTime(
        'Boss Rush: its victory, median',
        median(runs.flatMap(({ wonAt }) => wonAt ?? [])) ?? NaN,
      );
    },
  },
};
