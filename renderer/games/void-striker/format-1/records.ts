// What the rules of format 1 had in code, as records. Stored runs depend on every figure here.
import type { Content } from '../rules/schema/index';
import type { ShipRecord } from '../rules/schema/ships';

// prettier-ignore
export const SHIPS: Pick<ShipRecord, 'id' | 'name' | 'blurb' | 'look'>[] = [
  { id: 'striker', name: 'Striker', blurb: 'The all-rounder. Its bolts cross the whole sky.',
    look: { art: 'striker', hull: '#a0d8ff', cockpit: '#00eeff', thrust: '#00c8ff', bullet: '#00eeff' } },
  { id: 'shadow', name: 'Shadow', blurb: 'The fastest, but it must get close.',
    look: { art: 'shadow', hull: '#bb99ee', cockpit: '#cc55ff', thrust: '#a000ff', bullet: '#cc55ff' } },
  { id: 'inferno', name: 'Inferno', blurb: 'Slow and heavy. It melts armour and bosses.',
    look: { art: 'inferno', hull: '#ffbb77', cockpit: '#ff5500', thrust: '#ff6400', bullet: '#ff6600' } },
  { id: 'nova', name: 'Nova', blurb: 'A hail of light shots that shreds a swarm.',
    look: { art: 'nova', hull: '#99ffcc', cockpit: '#00ff99', thrust: '#00ff8c', bullet: '#00ff99' } },
];

export const ENEMIES = [
  { id: 'drifter', name: 'Drifter', radius: 14, colour: '#ff3caa' },
  { id: 'chaser', name: 'Chaser', radius: 11, colour: '#ff463c' },
  { id: 'weaver', name: 'Weaver', radius: 13, colour: '#beff3c' },
  { id: 'gunner', name: 'Gunner', radius: 15, colour: '#ffb428' },
  { id: 'bulwark', name: 'Bulwark', radius: 22, colour: '#6e8cff' },
  { id: 'carrier', name: 'Carrier', radius: 28, colour: '#ff6e5a' },
  { id: 'dart', name: 'Dart', radius: 11, colour: '#fff078' },
  { id: 'mine', name: 'Mine', radius: 14, colour: '#ff506e' },
] as const;

// prettier-ignore
export const HUNTER_FORMS: Content['hunters']['forms'] = [
  { id: 'ravager', name: 'Ravager', art: 'ravager', attack: 'charge', advice: 'Step out of its lane' },
  { id: 'corona', name: 'Corona', art: 'corona', attack: 'rings', advice: 'Back off and find the gaps' },
  { id: 'trident', name: 'Trident', art: 'trident', attack: 'beam', advice: 'Leave the red wedge' },
];

export const PICKUPS = [
  { id: 'shield', name: 'Shield', colour: '#5ac8ff' },
  { id: 'rapid', name: 'Rapid fire', colour: '#ffe15a' },
  { id: 'pierce', name: 'Pierce', colour: '#c8a0ff' },
  { id: 'pulse', name: 'Pulse', colour: '#ebf5ff' },
  { id: 'life', name: 'Extra life', colour: '#5affa0' },
] as const;

export const DIFFICULTIES = [
  { id: 'easy', name: 'Easy' },
  { id: 'normal', name: 'Normal' },
  { id: 'hard', name: 'Hard' },
];

export const ASTEROID_SIZES = [
  { radius: 10, points: 30 },
  { radius: 18, points: 50 },
  { radius: 30, points: 80 },
];

export const WAVE_ADVICE: Record<string, string> = {
  'First Contact': 'Let none past for a bonus',
  'The Hunt': 'Red arrows follow you, and never tire',
  'Heavy Time': 'A boss slows everything but you',
  Serpents: 'Fire down the length of a snake',
  'Return Fire': 'A gun glows before it shoots',
  'Iron Wall': 'Steel takes several hits',
  Rockfall: 'What you break comes down again',
  Brood: 'Open a carrier from far away',
  Crosswind: 'Keep off the yellow lines',
  Minefield: 'A mine bursts when it is shot',
  'Honour Guard': '',
};
