// The bosses that end each zone, and the parts that hang from them.
import type { Breed, Formation } from '../rules/content';

type Giant = NonNullable<Breed['giant']>;

const PART = {
  width: 21,
  height: 21,
  points: 300,
  health: 34,
  eagerness: 1.5,
  boss: { partnerShare: 0.6 },
};
const CORE = { width: 35, height: 29, attacks: [], boss: { partnerShare: 0.7 } };

const part = (breed: string, x: number, y: number): Giant['parts'][number] => ({ breed, x, y });
const phase = (everyTicks: number, haste: number, attacks: string): Giant['phases'][number] => ({
  attacks: attacks.split(' '),
  everyTicks,
  haste,
});
const core = (body: string): Breed['look'] => ({ art: 'core', body, accent: '#fff6c8' });

// prettier-ignore
export const PARTS: Breed[] = [
  { ...PART, id: 'dynamo', name: 'Dynamo', letter: 'd', points: 500, health: 24, attacks: [], carries: true,
    guards: { reach: 400, damageShare: 0.15 },
    look: { art: 'dynamo', body: '#c4cce4', accent: '#ffe95c' } },
  { ...PART, id: 'turret', name: 'Turret', letter: 't', attacks: ['aimed', 'fork'],
    look: { art: 'turret', body: '#b0b8d8', accent: '#ff5454' } },
  { ...PART, id: 'mortar', name: 'Mortar', letter: 'y', attacks: ['shell', 'ember'], eagerness: 1,
    look: { art: 'turret', body: '#d8a070', accent: '#ff9638' } },
  { ...PART, id: 'emitter', name: 'Emitter', letter: 'e', attacks: ['beam'],
    look: { art: 'emitter', body: '#b0b8d8', accent: '#ff60c4' } },
  { ...PART, id: 'hive', name: 'Hive', letter: 'h', attacks: ['swarm', 'seeker'], eagerness: 1,
    look: { art: 'hive', body: '#c8a0e0', accent: '#ff7850' } },
];

// prettier-ignore
export const GIANTS: Breed[] = [
  { ...CORE, id: 'gatekeeper', name: 'The Gatekeeper', letter: '1', points: 2000, health: 110, look: core('#ff5454'),
    giant: { hull: 'gate', colour: '#6c7cd8', span: 160,
      parts: [part('turret', -62, 12), part('dynamo', 62, 12)],
      phases: [phase(155, 1, 'fan aimed'), phase(130, 1.3, 'pillar fan fork'), phase(110, 1.6, 'curtain salvo fan')] } },
  { ...CORE, id: 'scarab', name: 'The Scarab', letter: '2', points: 3000, health: 155, look: core('#ff5454'),
    giant: { hull: 'scarab', colour: '#d89838', span: 240,
      parts: [part('dynamo', -102, 10), part('turret', -54, 16), part('turret', 54, 16), part('mortar', 102, 10)],
      phases: [phase(145, 1, 'bloom aimed'), phase(120, 1.3, 'brood bloom pincer'), phase(100, 1.6, 'flak curtain bloom')] } },
  { ...CORE, id: 'empress', name: 'The Empress', letter: '3', points: 3000, health: 155, look: core('#ff60c4'),
    giant: { hull: 'empress', colour: '#a070f0', span: 240,
      parts: [part('hive', -100, 14), part('emitter', -52, 18), part('emitter', 52, 18), part('dynamo', 100, 14)],
      phases: [phase(140, 1, 'fan seeker'), phase(120, 1.3, 'bloom seeker pincer'), phase(100, 1.6, 'cage fan salvo')] } },
  { ...CORE, id: 'anvil', name: 'The Anvil', letter: '4', points: 3000, health: 155, look: core('#ff9638'),
    giant: { hull: 'anvil', colour: '#8890a8', span: 240,
      parts: [part('mortar', -104, 14), part('dynamo', -58, 16), part('turret', 58, 16), part('mortar', 104, 14)],
      phases: [phase(145, 1, 'salvo fan'), phase(125, 1.2, 'pillar ember fan'), phase(110, 1.4, 'curtain pillar flak')] } },
  { ...CORE, id: 'kraken', name: 'The Kraken', letter: '5', points: 4000, health: 200, look: core('#ffb830'),
    giant: { hull: 'kraken', colour: '#e85888', span: 240,
      parts: [part('turret', -106, 14), part('hive', -56, 20), part('dynamo', 56, 20), part('turret', 106, 14)],
      phases: [phase(130, 1, 'pincer seeker fan'), phase(115, 1.3, 'flak pincer bloom'), phase(95, 1.5, 'curtain seeker bloom salvo')] } },
  { ...CORE, id: 'manta', name: 'The Manta', letter: '6', points: 4000, health: 200, look: core('#ff5454'),
    giant: { hull: 'manta', colour: '#5878d0', span: 240,
      parts: [part('dynamo', -98, 8), part('emitter', -52, 14), part('mortar', 52, 14), part('emitter', 98, 8)],
      phases: [phase(125, 1.1, 'fan salvo'), phase(115, 1.4, 'cage bloom aimed'), phase(95, 1.7, 'pillar pincer bloom salvo')] } },
  { ...CORE, id: 'mother', name: 'The Mother', letter: '7', points: 10_000, health: 240, look: core('#ff3c6c'),
    giant: { hull: 'mother', colour: '#9a58c8', span: 290,
      parts: [part('turret', -130, 10), part('dynamo', -88, 16), part('emitter', -46, 20),
        part('emitter', 46, 20), part('hive', 88, 16), part('mortar', 130, 10)],
      phases: [phase(105, 1, 'fan salvo bloom'), phase(88, 1.2, 'cage brood flak pincer'), phase(72, 1.5, 'curtain pillar bloom seeker salvo')] } },
];

/** Each giant comes alone, in a formation of one. */
export const GIANT_FORMATIONS: Formation[] = GIANTS.map(({ id, name, letter }) => ({
  id,
  name,
  pitch: 20,
  entrance: 'loom',
  rows: [letter],
}));
