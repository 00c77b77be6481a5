import type { ShipRecord } from '../rules/schema/ships';

/** Each ship gives something up. Speed and reach are in pixels; a tick is 1/60 of a second. */
// prettier-ignore
export const SHIPS: ShipRecord[] = [
  { id: 'striker', name: 'Striker', blurb: 'Its bolts cross the whole sky. Dashes through anything.',
    look: { art: 'striker', hull: '#a0d8ff', cockpit: '#00eeff', thrust: '#00c8ff', bullet: '#00eeff' },
    speed: 4.5, damage: 1.1, reloadTicks: 12, reach: 1100,
    special: { name: 'Dash', cooldownTicks: 220, radius: 26, damage: 1, move: { kind: 'rush', ticks: 10, speed: 14 } } },
  { id: 'shadow', name: 'Shadow', blurb: 'The fastest, but it must get close. Leaves a decoy that explodes.',
    look: { art: 'shadow', hull: '#bb99ee', cockpit: '#cc55ff', thrust: '#a000ff', bullet: '#cc55ff' },
    speed: 5.2, damage: 1.4, reloadTicks: 12, reach: 440,
    special: { name: 'Decoy', cooldownTicks: 240, radius: 130, damage: 10, move: { kind: 'decoy', ticks: 150 } } },
  { id: 'inferno', name: 'Inferno', blurb: 'Slow and heavy. It melts armour, and rams what is left.',
    look: { art: 'inferno', hull: '#ffbb77', cockpit: '#ff5500', thrust: '#ff6400', bullet: '#ff6600' },
    speed: 4.0, damage: 1.6, reloadTicks: 14, reach: 560,
    special: { name: 'Ram', cooldownTicks: 330, radius: 58, damage: 4, move: { kind: 'rush', ticks: 30, speed: 8 } } },
  { id: 'nova', name: 'Nova', blurb: 'A hail of light shots that shreds a swarm, and a bomb.',
    look: { art: 'nova', hull: '#99ffcc', cockpit: '#00ff99', thrust: '#00ff8c', bullet: '#00ff99' },
    speed: 4.8, damage: 0.9, reloadTicks: 9, reach: 560,
    special: { name: 'Bomb', cooldownTicks: 700, radius: 190, damage: 7, move: { kind: 'bomb' } } },
];

export const SEAT_COLOURS = ['#ffc53d', '#4fd8ff'];
