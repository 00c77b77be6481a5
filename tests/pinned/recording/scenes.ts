// Each game's own runs: whole games, and content that goes straight to each of its records.
import { toAxis } from '#engine/input';
import { RACE } from '#games/boat-race/content/modes';
import { PATROL } from '#games/invaders/content/patrol';
import { FIRE } from '#games/invaders/rules/gun';
import { ARCADE } from '#games/void-striker/content/modes';
import { CHOICE } from '#games/void-striker/rules/world';
import { SURVIVAL } from '#games/zombies/content/survival';
import type { Take } from './takes';

interface Scene extends Partial<Take> {
  picks?: Record<string, string>;
  /** One entry for each player. */
  endless?: boolean[];
  edit?(content): void;
}

const nth = (list, turn: number) => list[turn % list.length];
/** Deals a list's ids round `hands` hands, and gives one of them. */
const handOf = (list, turn: number, hands: number) =>
  list.filter((_, place) => place % hands === turn % hands).map(({ id }) => id);
const seatsFor = (turn: number) => (turn % 3 === 2 ? [true, false] : [true]);
const goOnward = (input, { route }) => {
  if (route.state === 'deciding') input.choice = CHOICE.onward;
};

const voidStriker: Scene[] = [
  ...ARCADE.sectors.flatMap(({ id, waves }, turn) =>
    [2, waves.length + 1].map((startWave, half) => ({
      name: `${half ? 'boss' : 'sector'}-${id}`,
      seconds: half ? 50 : 60,
      endless: seatsFor(turn + half),
      edit(content) {
        Object.assign(content.route, { start: id, startWave, startMods: 2 });
        content.player.fitted = handOf(content.mods, turn * 2 + half, ARCADE.sectors.length * 2);
      },
    })),
  ),
  // An unarmed ship lets each enemy do all that it can.
  ...[0, 1, 2].map((turn) => ({
    name: `enemies-${turn + 1}`,
    seconds: 40,
    hands: 'regular',
    steer: (input, { tick }) => (input.buttons = tick < 1200 ? 0 : input.buttons),
    edit(content) {
      content.sectors[0].waves[0].squads = handOf(content.enemies, turn, 3).map((enemy) => ({
        enemy,
        shape: 'line',
        size: 3,
        lane: 0.5,
        gapTicks: 60,
      }));
      content.shots.fromWave = 1;
      content.player.fitted = content.mods
        .filter(({ boosts }) => boosts.some(({ trait }) => trait === 'shieldsPerMinute'))
        .map(({ id }) => id);
    },
  })),
  {
    name: 'hulks-rammed',
    seconds: 25,
    hands: 'idle',
    steer: (input, { hulks: [hulk], ships: [ship] }) =>
      hulk &&
      Object.assign(input, { moveX: toAxis(hulk.x - ship.x), moveY: toAxis(hulk.y - ship.y) }),
    edit({ route, sectors }) {
      const sector = sectors.find(({ hazard }) => hazard?.force.kind === 'hulks');
      route.start = sector.id;
      sector.hazard.fromWave = 1;
    },
  },
  {
    name: 'arcade-won-and-onward',
    picks: { difficulty: 'normal', ship: 'nova' },
    seconds: 800,
    steer: goOnward,
  },
  { name: 'rush-two-players', picks: { mode: 'boss-rush' }, endless: [false, false], seconds: 90 },
  ...['idle', 'onward'].map((way) => ({
    name: `short-route-${way}`,
    seconds: 90,
    endless: [false],
    picks: { difficulty: 'easy' },
    steer: (input, world) => (way === 'idle' ? (input.choice = 0) : goOnward(input, world)),
    edit(content) {
      const startWave = content.sectors[0].waves.length + 1;
      Object.assign(content.route, { startWave, length: way === 'idle' ? 2 : 1 });
      content.difficulties[0].bossHealth = 0.3;
      content.volley.bullets = 9;
    },
  })),
];

const NIGHTS = Math.max(SURVIVAL.events.length, Math.ceil(SURVIVAL.cards.length / 8));
const BOSSES = SURVIVAL.zombies.filter(({ joins }) => joins === 'as a boss');
const OTHERS = SURVIVAL.zombies.filter((kind) => !BOSSES.includes(kind));

const zombies: Scene[] = [
  ...Array.from({ length: NIGHTS }, (_, turn) => {
    const event = nth(SURVIVAL.events, turn).id;
    const home = SURVIVAL.maps.find((map) => map.event === event);
    return {
      name: `cards-${turn + 1}-${event}`,
      seconds: 60,
      endless: seatsFor(turn),
      picks: home && { map: home.id },
      edit(content) {
        for (const survivor of content.survivors) {
          survivor.cards = handOf(content.cards, turn, NIGHTS);
          survivor.weapon = nth(content.weapons.slice(1), turn).id;
        }
        Object.assign(content.waves, { first: 6, openingTicks: 30, eventDelayTicks: 60 });
        content.waves.list.splice(
          5,
          2,
          { size: 40, event, leader: nth(OTHERS.toReversed(), turn).id },
          { size: 30, leader: nth(BOSSES, turn).id },
        );
      },
    };
  }),
  ...BOSSES.map(({ id }, turn) => ({
    name: `boss-${id}`,
    seconds: 45,
    endless: seatsFor(turn),
    edit(content) {
      Object.assign(content.waves, { first: 10, openingTicks: 30 });
      content.waves.list[9] = { size: 25, leader: id };
    },
  })),
  { name: 'survival-first-half', picks: { difficulty: 'normal' }, seconds: 300, hands: 'greedy' },
  {
    name: 'dawn-and-after',
    picks: { difficulty: 'easy' },
    seconds: 130,
    edit: ({ waves }) => (waves.first = waves.dawn.wave),
  },
  { name: 'horde-two-players', picks: { mode: 'horde' }, endless: [false, false], seconds: 60 },
];

const invaders: Scene[] = [
  ...PATROL.zones.flatMap(({ id, waves }, turn) =>
    [1, waves.length].map((firstWave, half) => ({
      name: `${half ? 'giant' : 'zone'}-${id}`,
      seconds: half ? 60 : 90,
      endless: seatsFor(turn + half),
      edit: ({ campaign }) => Object.assign(campaign, { firstZone: id, firstWave }),
    })),
  ),
  ...['unchosen', 'shut'].map((way) => ({
    name: `fork-${way}`,
    seconds: 100,
    steer(input, { fork, tick }) {
      if (!fork) return;
      // To the far wall, past the gates that a poor grade leaves shut.
      input.moveX = 32;
      input.buttons = way === 'unchosen' || tick % 40 > 2 ? 0 : FIRE;
    },
    edit({ campaign, zones, route }) {
      campaign.firstWave = zones[0].waves.length;
      for (const grade of route.grades.slice(1)) grade.merit += 50;
    },
  })),
  {
    name: 'no-route',
    seconds: 100,
    edit(content) {
      content.campaign.firstWave = content.zones[0].waves.length - 1;
      delete content.route;
    },
  },
  { name: 'patrol-won', picks: { difficulty: 'normal' }, seconds: 900, hands: 'greedy' },
  { name: 'patrol-two-players', endless: [false, false], seconds: 300, hands: 'regular' },
  { name: 'classic-hard', picks: { mode: 'classic', difficulty: 'hard' }, seconds: 120 },
];

const boatRace: Scene[] = [
  ...RACE.courses.map(({ id }, turn) => ({
    name: `race-${id}`,
    picks: { course: id, difficulty: nth(['hard', 'normal', 'hard', 'easy'], turn) },
    endless: turn % 3 === 2 ? [false, false] : [false],
    seconds: 200,
  })),
  ...['easy', 'normal', 'hard'].map((difficulty, turn) => ({
    name: `trial-${difficulty}`,
    picks: { mode: 'time-trial', difficulty },
    hands: nth(['novice', 'regular', 'expert'], turn),
    endless: [false],
    seconds: 200,
  })),
  {
    name: 'regatta-hard',
    picks: { mode: 'regatta', difficulty: 'hard' },
    endless: [false],
    seconds: 900,
  },
  {
    name: 'regatta-short-two-players',
    picks: { mode: 'regatta', difficulty: 'easy' },
    endless: [false, true],
    seconds: 400,
    steer: (input) => (input.choice = 0),
    edit(content) {
      Object.assign(content.regatta, { races: 3, extraLaps: { easy: 0, normal: 0, hard: 0 } });
      for (const course of content.courses) course.laps = 1;
    },
  },
  {
    name: 'regatta-short-lost',
    picks: { mode: 'regatta', difficulty: 'hard' },
    hands: 'novice',
    seconds: 400,
    edit({ regatta, courses }) {
      // Those that the other regattas happen not to hoist.
      const signals = regatta.signals.filter(({ id }) => /wakes|horns|steam|springs/.test(id));
      Object.assign(regatta, { races: 4, signals, extraLaps: { easy: 0, normal: 0, hard: 0 } });
      for (const course of courses) course.laps = 1;
    },
  },
];

export const SCENES: Record<string, Scene[]> = {
  'void-striker': voidStriker,
  zombies,
  invaders,
  'boat-race': boatRace,
};
