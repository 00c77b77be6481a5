// What the rules of format 1 held in code. Stored runs depend on every value here: never edit one.
import type { Breed, Content } from '../rules/content';

// prettier-ignore
export const FIELDS: Content['fields'] = [
  { id: 'square', name: 'Square', width: 300, height: 300, isOpen: false, margin: 4, ceiling: 2,
    saucerTop: 9, firstRow: 30, shieldTop: 236, cannonTop: 270, ground: 284,
    cannonArt: 'tank', cannonWidth: 13, cannonHeight: 12, cannonPace: 1 },
  { id: 'upright', name: 'Upright', width: 224, height: 256, isOpen: false, margin: 10, ceiling: 30,
    saucerTop: 40, firstRow: 68, shieldTop: 192, cannonTop: 216, ground: 239,
    cannonArt: 'turret', cannonWidth: 13, cannonHeight: 8, cannonPace: 1 },
];

const formation = (
  id: string,
  name: string,
  pitch: number,
  rows: string,
): Content['formations'][number] => ({ id, name, pitch, rows: rows.split(' ') });

// prettier-ignore
export const FORMATIONS = [
  formation('ranks', 'The ranks', 16, '33333333333 22222222222 22222222222 11111111111 11111111111'),
  formation('patrol', 'First contact', 30, 'iiiiiiii mmmmmmmm jjjjjjjj'),
  formation('convoy', 'Supply run', 22, 'iiiiiiiii m$mmmmm$m .mmmmmmm. ..jjjjj.. ...jjj...'),
  formation('wings', 'Swifts', 21, 'VV..V.V..VV iiV.i$i.Vii .mmmmmmmmm. ..jjj.jjj.. ...j...j...'),
  formation('warden', 'The Warden', 22, 'm.......m j$..W..$j jj.....jj'),
  formation('phalanx', 'Iron beetles', 22, 'iiii$iiii mmmmmmmmm jBjjBjjBj BBBBBBBBB'),
  formation('watch', 'The watchers', 22, 'G.G.$.G.G imimimimi mGmmGmmGm j.j.j.j.j .B.G.G.B.'),
  formation('wheel', 'The wheel', 19, '..BiiiB.. .V.mmm.V. im.GBG.mi im.B$B.mi im.GBG.mi .V.mmm.V. ..BiiiB..'),
  formation('queen', 'The Queen', 22, 'P.......P V$..Q..$V PP.....PP'),
  formation('nursery', 'Seed pods', 23, 'mPmm$mmPm PjPjPjPjP jPjPjPjPj ..B...B..'),
  formation('reef', 'Urchin reef', 21, 'iUi.iUi.iUi m$m.mVm.m$m jVj.jjj.jVj UjU.UjU.UjU .B...B...B.'),
  formation('armada', 'The armada', 20, 'VVVViiiVVVV GmmP$G$PmmG iiUiiPiiUii jjjjBUBjjjj BB.UBGBU.BB'),
  formation('overmind', 'The Overmind', 22, 'V$.....$V GV..O..VG UB.....BU'),
];

type Kind = Omit<Breed, 'id' | 'name' | 'points' | 'health' | 'look'> & {
  colours: [body: string, accent: string];
  isBanded?: true;
};

const RANK = { height: 8, attacks: ['drop'], isBanded: true } satisfies Partial<Kind>;
const SMALL = { width: 15, height: 15, attacks: ['drop'] };
const BOSS = { width: 48, height: 28, carries: true, boss: { partnerShare: 0.6 } };
const TWO_MITES = { breed: 'mite', count: 2, most: 12, perches: 2, rise: 0 };

/** Each was drawn by the picture of its own name. Its points and health were in the tuning. */
// prettier-ignore
export const BREEDS = {
  plodder: { ...RANK, letter: '1', width: 12, colours: ['#54e0ff', '#54e0ff'] },
  flapper: { ...RANK, letter: '2', width: 10, colours: ['#b288ff', '#b288ff'] },
  peeper: { ...RANK, letter: '3', width: 8, colours: ['#ff60c4', '#ff60c4'] },
  jelly: { ...SMALL, letter: 'j', colours: ['#38d0ff', '#befff0'] },
  moth: { ...SMALL, letter: 'm', colours: ['#a678ff', '#ffda5c'] },
  imp: { ...SMALL, letter: 'i', colours: ['#ff54b0', '#ffda5c'] },
  beetle: { ...SMALL, letter: 'B', colours: ['#96aacc', '#ff5454'] },
  swift: { ...SMALL, letter: 'V', colours: ['#ff8030', '#ffda5c'], dives: true },
  gazer: { ...SMALL, letter: 'G', colours: ['#ff4c60', '#28beff'], attacks: ['aimed'] },
  urchin: { ...SMALL, letter: 'U', colours: ['#bef03c', '#ff60c4'], attacks: ['fork'] },
  pod: { ...SMALL, letter: 'P', colours: ['#28ceaa', '#ff9638'], splits: TWO_MITES },
  mule: { ...SMALL, letter: '$', colours: ['#ffcc46', '#6dff8f'], carries: true },
  mite: { letter: ',', width: 9, height: 9, colours: ['#ff9638', '#befff0'], attacks: [], dives: true },
  warden: { ...BOSS, letter: 'W', colours: ['#588cff', '#ff9638'], attacks: ['fan', 'aimed', 'fork'] },
  queen: { ...BOSS, letter: 'Q', colours: ['#c460ff', '#ffda5c'], attacks: ['brood', 'fork', 'fan'] },
  overmind: { ...BOSS, letter: 'O', colours: ['#ff688c', '#50ffdc'], attacks: ['salvo', 'fan', 'curtain', 'fork'] },
} satisfies Record<string, Kind>;

export type BreedId = keyof typeof BREEDS;

export function breedFrom(
  id: BreedId,
  tuned: Pick<Breed, 'points' | 'health'>,
  bossEagerness: number,
): Breed {
  const { colours, isBanded, ...kind }: Kind = BREEDS[id];
  return {
    id,
    name: id[0].toUpperCase() + id.slice(1),
    look: { art: id, body: colours[0], accent: colours[1], ...(isBanded && { isBanded }) },
    ...kind,
    ...tuned,
    ...(kind.boss && { eagerness: bossEagerness }),
  };
}

export function attacksWith(aimedPace: number): Content['attacks'] {
  const salvo = [0.7, 0.85, 1, 1.15].map((pace) => pace * aimedPace);
  // prettier-ignore
  return [
    { id: 'drop', name: 'Drop', move: { kind: 'drop' } },
    { id: 'aimed', name: 'Aimed bomb', move: { kind: 'throw', count: 1, gap: 0, paces: [aimedPace] } },
    { id: 'fork', name: 'Fork', move: { kind: 'spray', count: 3, slant: 0.25 } },
    { id: 'fan', name: 'Fan', move: { kind: 'throw', count: 5, gap: 34, paces: [1] } },
    { id: 'salvo', name: 'Salvo', move: { kind: 'throw', count: 1, gap: 0, paces: salvo } },
    { id: 'curtain', name: 'Curtain', move: { kind: 'curtain', reach: 6, gap: 19, pace: 0.7 } },
    { id: 'brood', name: 'Brood', move: { kind: 'hatch', breed: 'mite', count: 3, most: 12, perches: 9, rise: 25 } },
  ];
}

export function powersWith(spreadDrift: number, lanceDamage: number): Content['powers'] {
  const gun = { kind: 'weapon', ways: 1, drift: 0, damage: 1, reloadShare: 1 } as const;
  // prettier-ignore
  return [
    { id: 'spread', name: 'Spread', sign: 'spread', colour: '#c8ff6e', effect: { ...gun, ways: 3, drift: spreadDrift } },
    { id: 'lance', name: 'Lance', sign: 'lance', colour: '#b288ff', effect: { ...gun, damage: lanceDamage, pierces: true } },
    { id: 'coolant', name: 'Rapid', sign: 'bolt', colour: '#54e0ff', effect: { ...gun, reloadShare: 0.5, isCool: true } },
    { id: 'barrier', name: 'Barrier', sign: 'barrier', colour: '#6dff8f', effect: { kind: 'barrier' } },
    { id: 'nova', name: 'Nova', sign: 'nova', colour: '#f0f6ff', effect: { kind: 'nova', damage: 4 } },
  ];
}
