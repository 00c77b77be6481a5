import type { Twist } from '#engine/twist';
import { changed } from '#engine/twist';
import type { Card, Content, WaveRow, Weapon, ZombieKind } from '../rules/content';
import { SUDDEN } from './zombies';

interface Draft extends Omit<Twist<Content>, 'picture' | 'change'> {
  look: Card['look'];
  /** What every survivor can do. It becomes a card that they hold from the start. */
  gift?: Partial<Card>;
  sidearm?: Partial<Weapon>;
  /** For every kind but the bosses. */
  crowd?: (kind: ZombieKind) => Partial<ZombieKind>;
  more?: (content: Content) => Partial<Content>;
}

function twist({ id, name, blurb, look, gift, sidearm = {}, crowd, more }: Draft): Twist<Content> {
  const card: Card = { id: `twist-${id}`, name, blurb, look, rarity: 'epic', most: 1, ...gift };
  return {
    id,
    name,
    blurb,
    picture: { field: 'card', value: [id, look.colour.slice(1), ...look.motifs].join('.') },
    change(standard) {
      const content = {
        ...standard,
        cards: [...standard.cards, card],
        survivors: standard.survivors.map((survivor) => ({
          ...survivor,
          cards: [card.id, ...(survivor.cards ?? [])],
        })),
        weapons: changed(standard.weapons, { pistol: sidearm }),
        zombies: standard.zombies.map((kind) =>
          kind.joins === 'as a boss' ? kind : { ...kind, ...crowd?.(kind) },
        ),
      };
      return { ...content, ...more?.(content) };
    },
  };
}

function withRows({ waves }: Content, change: (row: WaveRow) => WaveRow): Partial<Content> {
  return { waves: { ...waves, list: waves.list.map(change) } };
}

const POP_GUN = { damage: 0.5 };
const DOG = { kind: 'dog', damage: 2.5, speed: 5.5, range: 380, restTicks: 26 } as const;
const SAW = { kind: 'saw', damage: 2, range: 78, turnRadians: 0.09, restTicks: 6 } as const;
const SHORT_NIGHT: WaveRow[] = [
  { size: 20, brings: 'newcomer' },
  { size: 30, brings: 'boss' },
  { size: 80, brings: 'newcomer' },
  { size: 90, brings: 'boss' },
  { size: 190, brings: 'newcomer' },
  { size: 190, brings: 'boss' },
  { size: 360, brings: 'newcomer' },
  { size: 330, brings: 'finale' },
];

export const TWISTS: Twist<Content>[] = [
  twist({
    id: 'statues',
    name: 'Statues',
    blurb: 'They freeze in your beam, and run whenever you look away.',
    look: { motifs: ['torch', 'zombie'], colour: '#b9a0ff' },
    crowd: ({ speed }) => ({ litPace: 0, speed: speed * 1.35 }),
  }),
  twist({
    id: 'powder-keg',
    name: 'Powder keg',
    blurb: 'Every walker blows up as it falls. Start a chain, and stand well back.',
    look: { motifs: ['zombie', 'blast'], colour: '#ff7a32' },
    crowd: ({ id }) =>
      id === 'walker'
        ? {
            bursts: {
              strike: { ...SUDDEN, look: 'shell', radius: 60, warningTicks: 30, damage: 5 },
            },
          }
        : {},
    more: (content) => withRows(content, (row) => ({ ...row, size: Math.round(row.size * 1.4) })),
  }),
  twist({
    id: 'cannonball',
    name: 'Human cannonball',
    blurb: 'Your pistol is feeble, but your roll comes back fast and blasts all in its way.',
    look: { motifs: ['boot', 'blast'], colour: '#ffc94d' },
    sidearm: POP_GUN,
    gift: {
      boosts: [{ stat: 'rollRate', amount: 1.5 }],
      tricks: [
        { when: 'rolling', every: 6, does: { kind: 'blast', radius: 75, damage: 5, knock: 9 } },
      ],
    },
  }),
  twist({
    id: 'sunbeam',
    name: 'Sunbeam',
    blurb: 'Your torch is the weapon: a long, thin beam that sets them alight.',
    look: { motifs: ['torch', 'flame'], colour: '#ffe15a' },
    sidearm: POP_GUN,
    gift: {
      tricks: [{ when: 'inBeam', every: 1, does: { kind: 'ignite', radius: 30, ticks: 90 } }],
    },
    more: ({ fire }) => ({
      torch: { range: 700, halfRadians: 0.2 },
      fire: { ...fire, damagePerTick: 0.05 },
    }),
  }),
  twist({
    id: 'trick-shots',
    name: 'Trick shots',
    blurb: 'You fire slowly, but each bullet bounces off five walls. Aim at the bricks.',
    look: { motifs: ['wall'], colour: '#5ec8ff' },
    sidearm: { reloadTicks: 34, pierce: 1, damage: 1.5 },
    gift: { bounces: 5 },
  }),
  twist({
    id: 'dog-days',
    name: 'Dog days',
    blurb: 'Three dogs fight for you, and a pack of hounds fights for them.',
    look: { motifs: ['dog', 'whistle'], colour: '#d0a060' },
    sidearm: POP_GUN,
    gift: { helpers: [DOG, DOG, DOG] },
    crowd: ({ id }) => (id === 'hound' ? { joins: 'always', fromWave: 2, share: 0.25 } : {}),
  }),
  twist({
    id: 'nesting-dolls',
    name: 'Nesting dolls',
    blurb: 'Each walker falls apart into two crawlers. Line them up: your bullets go through.',
    look: { motifs: ['zombie', 'shards'], colour: '#e79ab4' },
    gift: { pierce: 3 },
    crowd: ({ id }) => (id === 'walker' ? { splits: { zombie: 'crawler', count: 2 } } : {}),
    more: (content) => withRows(content, (row) => ({ ...row, size: Math.ceil(row.size * 0.55) })),
  }),
  twist({
    id: 'buzz-saws',
    name: 'Buzz saws',
    blurb: 'Three saws whirl round you, and your pistol barely carries. Wade in.',
    look: { motifs: ['saw', 'saw'], colour: '#c4ccd6' },
    sidearm: { range: 140 },
    gift: { helpers: [SAW, SAW, SAW] },
  }),
  twist({
    id: 'rocket-night',
    name: 'Rocket night',
    blurb: 'You have endless rockets and a slow reload. Herd them together first.',
    look: { motifs: ['rocket', 'blast'], colour: '#ff5a5a' },
    sidearm: {
      name: 'Bazooka',
      look: 'launcher',
      damage: 6,
      reloadTicks: 70,
      knock: 10,
      blastRadius: 95,
      speed: 11,
      radius: 6,
    },
    crowd: ({ id }) => (id === 'runner' ? { joins: 'always', fromWave: 2 } : {}),
  }),
  twist({
    id: 'short-night',
    name: 'Midsummer',
    blurb: 'Dawn comes after eight waves, and every second one brings a boss.',
    look: { motifs: ['clock', 'horns'], colour: '#f2cf94' },
    gift: { morePicks: 3 },
    more: ({ waves, zombies, weapons }) => ({
      zombies: zombies.map((kind) => ({ ...kind, fromWave: Math.ceil(kind.fromWave * 0.4) })),
      weapons: weapons.map((weapon) => ({ ...weapon, fromWave: Math.ceil(weapon.fromWave * 0.4) })),
      waves: {
        ...waves,
        list: SHORT_NIGHT,
        speedGain: 0.1,
        dawn: { wave: SHORT_NIGHT.length, restTicks: 420, speedGain: 0.5 },
      },
    }),
  }),
  twist({
    id: 'odd-jobs',
    name: 'Odd jobs',
    blurb: 'Every wave has green circles to reach, and every job done earns another card.',
    look: { motifs: ['bell', 'crate'], colour: '#6dff8f' },
    gift: { boosts: [{ stat: 'speed', amount: 0.15 }] },
    more({ waves, events }) {
      const jobs = events.filter(({ isLocal }) => !isLocal);
      const withJob = (row: WaveRow, place: number): WaveRow =>
        row.brings?.endsWith('event') ? row : { ...row, event: jobs[place % jobs.length].id };
      return {
        events: events.map((event) => ({ ...event, reward: 'card' })),
        waves: { ...waves, eventDelayTicks: 60, list: waves.list.map(withJob) },
      };
    },
  }),
];
