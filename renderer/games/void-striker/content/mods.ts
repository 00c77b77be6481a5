// Mods wear cool or pale colours, so that nothing of the player's looks like a threat.
import type { Device, ModRecord, Trait } from '../rules/schema/mods';

const [STEEL, ICE, MINT, VIOLET, FIRE, GOLD] = [
  '#d6e8ff',
  '#78dcff',
  '#6effc3',
  '#c39bff',
  '#ff9646',
  '#ffe6a0',
];

function boosts(amounts: Partial<Record<Trait, number>>): ModRecord['boosts'] {
  return Object.entries(amounts).map(([trait, amount]) => ({ trait: trait as Trait, amount }));
}

function launcher(parts: Omit<Extract<Device, { kind: 'launcher' }>, 'kind'>): Device {
  return { kind: 'launcher', ...parts };
}

const BOLT = { art: 'bolt', speed: 8, lifeTicks: 60, radius: 4 } as const;

// prettier-ignore
const GUN_MODS: ModRecord[] = [
  { id: 'slugs', name: 'Heavy Slugs', blurb: 'Bigger shots. Everything you have hits half as hard again.',
    look: { art: 'slug', colour: STEEL }, levels: 3, boosts: boosts({ power: 0.5, calibre: 0.25 }) },
  { id: 'overclock', name: 'Overclock', blurb: 'Your gun and every device fire a third faster.',
    look: { art: 'clock', colour: GOLD }, levels: 3, boosts: boosts({ rate: 0.34 }) },
  { id: 'fan', name: 'Wide Fan', blurb: 'Two more bullets in every volley.',
    look: { art: 'fan', colour: ICE }, levels: 2, boosts: boosts({ bullets: 2, spread: -0.15 }) },
  { id: 'choke', name: 'Choke', blurb: 'A tight, hard volley that lands all on one target.',
    look: { art: 'choke', colour: STEEL }, levels: 1, boosts: boosts({ spread: -0.55, power: 0.35, velocity: 0.15 }) },
  { id: 'rail', name: 'Rail Barrel', blurb: 'Fast shots that pierce foes and shields. Draws in shards.',
    look: { art: 'rail', colour: VIOLET }, levels: 2, boosts: boosts({ pierce: 1, velocity: 0.3, magnet: 0.4 }) },
  { id: 'ricochet', name: 'Ricochet', blurb: 'Shots rebound from the edges of the sky.',
    look: { art: 'ricochet', colour: MINT }, levels: 2, boosts: boosts({ bounces: 1, velocity: 0.1 }) },
  { id: 'seekers', name: 'Seekers', blurb: 'Shots curve towards whatever is near.',
    look: { art: 'seeker', colour: MINT }, levels: 2, boosts: boosts({ homing: 0.03 }) },
  { id: 'warheads', name: 'Warheads', blurb: 'Every hit explodes.',
    look: { art: 'warhead', colour: FIRE }, levels: 2, boosts: boosts({ blast: 30 }) },
  { id: 'arc', name: 'Arc Coil', blurb: 'Lightning leaps from each hit to the next foe.',
    look: { art: 'arc', colour: ICE }, levels: 3, boosts: boosts({ chain: 1 }) },
  { id: 'frost', name: 'Frost Rounds', blurb: 'Hits chill all nearby. The chilled are slow, and brittle.',
    look: { art: 'frost', colour: ICE }, levels: 1, boosts: boosts({ chillTicks: 110 }) },
  { id: 'flak', name: 'Flak', blurb: 'Many of your shots can shoot down enemy fire.',
    look: { art: 'flak', colour: STEEL }, levels: 2, boosts: boosts({ flak: 0.4, calibre: 0.15 }) },
];

// prettier-ignore
const DEVICES: ModRecord[] = [
  { id: 'tail', name: 'Tail Gun', blurb: 'A second gun covers your back.',
    look: { art: 'tail', colour: MINT }, levels: 2, boosts: [],
    device: launcher({ ...BOLT, trigger: 'fire', everyTicks: 14, bullets: 3, aim: 'behind', spreadRadians: 0.25, damage: 1.2 }) },
  { id: 'broadside', name: 'Broadside', blurb: 'Guns on both wings fire out to the sides.',
    look: { art: 'broadside', colour: ICE }, levels: 2, boosts: [],
    device: launcher({ ...BOLT, trigger: 'fire', everyTicks: 16, bullets: 4, aim: 'sides', spreadRadians: 0.3, damage: 1.2 }) },
  { id: 'shrapnel', name: 'Shrapnel', blurb: 'What you destroy bursts into slivers that kill in turn.',
    look: { art: 'shrapnel', colour: STEEL }, levels: 2, boosts: [],
    device: launcher({ trigger: 'kill', everyTicks: 3, bullets: 4, aim: 'around', spreadRadians: 0, art: 'sliver', speed: 7, lifeTicks: 22, radius: 4, damage: 1.2 }) },
  { id: 'incendiary', name: 'Incendiary', blurb: 'Hits leave a fire that burns whatever flies in.',
    look: { art: 'flame', colour: FIRE }, levels: 2, boosts: [],
    device: launcher({ trigger: 'hit', everyTicks: 26, bullets: 1, aim: 'ahead', spreadRadians: 1.5, art: 'fire', speed: 2, drag: 0.1, lifeTicks: 110, radius: 22, damage: 0.8, pierce: 5 }) },
  { id: 'drones', name: 'Drones', blurb: 'Two wingmen pick their own targets, and draw in shards.',
    look: { art: 'drone', colour: MINT }, levels: 3, boosts: boosts({ magnet: 0.15 }),
    device: { kind: 'drones', count: 2, everyTicks: 22, damage: 1.2 } },
  { id: 'blades', name: 'Blades', blurb: 'Three blades whirl round you, cutting foes and their fire.',
    look: { art: 'blade', colour: VIOLET }, levels: 2, boosts: [],
    device: { kind: 'blades', count: 3, orbit: 62, radius: 14, damage: 2 } },
  { id: 'mines', name: 'Mine Trail', blurb: 'Drop mines as you fly. Lead your pursuers over them.',
    look: { art: 'mine', colour: MINT }, levels: 2, boosts: [],
    device: launcher({ trigger: 'move', everyTicks: 50, bullets: 1, aim: 'behind', spreadRadians: 1.4, art: 'mine', speed: 3, drag: 0.08, lifeTicks: 420, radius: 14, damage: 7, blast: 75 }) },
  { id: 'lance', name: 'Lance', blurb: 'Charges as you fire, then runs through all in a line.',
    look: { art: 'lance', colour: VIOLET }, levels: 3, boosts: [],
    device: { kind: 'lance', everyTicks: 90, beams: 1, halfWidth: 14, damage: 9 } },
  { id: 'missiles', name: 'Missiles', blurb: 'A pair of homing missiles joins your fire.',
    look: { art: 'missile', colour: FIRE }, levels: 2, boosts: [],
    device: launcher({ trigger: 'fire', everyTicks: 80, bullets: 2, aim: 'ahead', spreadRadians: 0.7, art: 'missile', speed: 5.5, lifeTicks: 130, radius: 5, damage: 4.5, homing: 0.08, blast: 42 }) },
  { id: 'wake', name: 'Plasma Wake', blurb: 'Your engines leave a wall of fire behind you.',
    look: { art: 'wake', colour: ICE }, levels: 1, boosts: boosts({ thrust: 0.05 }),
    device: launcher({ trigger: 'move', everyTicks: 7, bullets: 1, aim: 'behind', spreadRadians: 0, art: 'fire', speed: 1, drag: 0.1, lifeTicks: 110, radius: 17, damage: 1.5, pierce: 2 }) },
  { id: 'pulsar', name: 'Pulsar', blurb: 'Every few seconds a shock wave clears the space round you.',
    look: { art: 'pulsar', colour: STEEL }, levels: 2, boosts: [],
    device: { kind: 'pulse', everyTicks: 170, radius: 115, chillTicks: 0, damage: 3 } },
];

// prettier-ignore
const SHIP_MODS: ModRecord[] = [
  { id: 'afterburner', name: 'Afterburner', blurb: 'Fly faster, and hit harder while you move.',
    look: { art: 'burner', colour: FIRE }, levels: 2, boosts: boosts({ thrust: 0.1, momentum: 0.5 }) },
  { id: 'siege', name: 'Siege Anchor', blurb: 'Stand still and everything fires twice as fast.',
    look: { art: 'anchor', colour: STEEL }, levels: 1, boosts: boosts({ siege: 1, velocity: 0.1 }) },
  { id: 'tractor', name: 'Tractor Field', blurb: 'Shards and pickups fly to you from much further.',
    look: { art: 'magnet', colour: GOLD }, levels: 2, boosts: boosts({ magnet: 0.8 }) },
  { id: 'aegis', name: 'Aegis', blurb: 'Grows you a new shield in a minute and a half.',
    look: { art: 'aegis', colour: ICE }, levels: 2, boosts: boosts({ shieldsPerMinute: 0.67 }) },
  { id: 'capacitor', name: 'Capacitor', blurb: 'Your special recharges faster, and throws a ring of stars.',
    look: { art: 'capacitor', colour: VIOLET }, levels: 2, boosts: boosts({ recharge: 0.5 }),
    device: launcher({ trigger: 'special', everyTicks: 30, bullets: 12, aim: 'around', spreadRadians: 0, art: 'star', speed: 7, lifeTicks: 50, radius: 6, damage: 3, pierce: 1 }) },
  { id: 'prism', name: 'Shard Prism', blurb: 'Each shard that you take fires a homing star.',
    look: { art: 'prism', colour: VIOLET }, levels: 2, boosts: boosts({ magnet: 0.25 }),
    device: launcher({ trigger: 'shard', everyTicks: 2, bullets: 1, aim: 'ahead', spreadRadians: 0.6, art: 'star', speed: 7, lifeTicks: 90, radius: 5, damage: 3, homing: 0.1 }) },
];

// prettier-ignore
const EVOLUTIONS: ModRecord[] = [
  { id: 'pinball', name: 'Pinball Storm', blurb: 'Every rebound shatters into a spray of stars.',
    evolves: { first: 'ricochet', second: 'shrapnel' },
    look: { art: 'pinball', colour: MINT }, levels: 1, boosts: boosts({ bounces: 1, power: 0.3 }),
    device: launcher({ trigger: 'bounce', everyTicks: 7, bullets: 5, aim: 'around', spreadRadians: 0, art: 'star', speed: 7, lifeTicks: 34, radius: 5, damage: 1.5, homing: 0.04 }) },
  { id: 'thunderhead', name: 'Thunderhead', blurb: 'Your ship hurls forked lightning at all that comes near.',
    evolves: { first: 'arc', second: 'drones' },
    look: { art: 'thunder', colour: ICE }, levels: 1, boosts: boosts({ power: 0.3 }),
    device: { kind: 'storm', everyTicks: 28, reach: 220, jumps: 5, damage: 5 } },
  { id: 'sunspear', name: 'Sunspear', blurb: 'Three great beams, from one edge of the sky to the other.',
    evolves: { first: 'lance', second: 'rail' },
    look: { art: 'sun', colour: GOLD }, levels: 1, boosts: [],
    device: { kind: 'lance', everyTicks: 95, beams: 3, halfWidth: 22, damage: 12 } },
  { id: 'singularity', name: 'Singularity', blurb: 'Throws out black holes that drag foes in and crush them.',
    evolves: { first: 'mines', second: 'tractor' },
    look: { art: 'vortex', colour: VIOLET }, levels: 1, boosts: [],
    device: launcher({ trigger: 'fire', everyTicks: 170, bullets: 1, aim: 'ahead', spreadRadians: 0, art: 'vortex', speed: 8, drag: 0.03, lifeTicks: 230, radius: 30, damage: 7, pierce: 99, pull: 170 }) },
  { id: 'crown', name: 'Crown of Blades', blurb: 'A second, wider ring of six great blades.',
    evolves: { first: 'blades', second: 'afterburner' },
    look: { art: 'crown', colour: VIOLET }, levels: 1, boosts: [],
    device: { kind: 'blades', count: 6, orbit: 122, radius: 21, damage: 3 } },
  { id: 'carousel', name: 'Carousel', blurb: 'A wheel of fire spins out from your ship on every side.',
    evolves: { first: 'tail', second: 'broadside' },
    look: { art: 'carousel', colour: ICE }, levels: 1, boosts: boosts({ power: 0.3 }),
    device: launcher({ trigger: 'fire', everyTicks: 7, bullets: 5, aim: 'around', spreadRadians: 0, art: 'star', speed: 7, lifeTicks: 55, radius: 5, damage: 2 }) },
  { id: 'firestorm', name: 'Firestorm', blurb: 'Every kill is a bomb, and sets off the next.',
    evolves: { first: 'incendiary', second: 'warheads' },
    look: { art: 'firestorm', colour: FIRE }, levels: 1, boosts: boosts({ power: 0.4 }),
    device: launcher({ trigger: 'kill', everyTicks: 5, bullets: 1, aim: 'around', spreadRadians: 0, art: 'fire', speed: 1, drag: 0.1, lifeTicks: 50, radius: 40, damage: 4, blast: 50 }) },
  { id: 'hornets', name: 'Hornets’ Nest', blurb: 'Salvos of eight missiles that never miss.',
    evolves: { first: 'missiles', second: 'seekers' },
    look: { art: 'hornet', colour: FIRE }, levels: 1, boosts: boosts({ power: 0.3 }),
    device: launcher({ trigger: 'fire', everyTicks: 90, bullets: 8, aim: 'ahead', spreadRadians: 0.4, art: 'missile', speed: 6.5, lifeTicks: 120, radius: 4, damage: 2.5, homing: 0.1, blast: 30 }) },
  { id: 'zero', name: 'Absolute Zero', blurb: 'A vast wave of cold that wipes out fire and freezes foes.',
    evolves: { first: 'frost', second: 'pulsar' },
    look: { art: 'zero', colour: ICE }, levels: 1, boosts: [],
    device: { kind: 'pulse', everyTicks: 300, radius: 300, chillTicks: 170, damage: 12 } },
];

export const MODS = [...GUN_MODS, ...DEVICES, ...SHIP_MODS, ...EVOLUTIONS];
