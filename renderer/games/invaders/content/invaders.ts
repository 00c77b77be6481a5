// A family shares a colour and an outline: bells are round, wings are wedges, horns are blocks,
// and stars are spiked.
import type { Breed } from '../rules/content';

const SMALL = { width: 15, height: 15, health: 1, attacks: ['drop'] };
const BELL = { ...SMALL, family: 'bells' };
const WING = { ...SMALL, family: 'wings' };
const HORN = { ...SMALL, family: 'horns' };
const STAR = { ...SMALL, family: 'stars' };
const CAPTAIN = { width: 48, height: 28, eagerness: 3, carries: true, boss: { partnerShare: 0.6 } };

// prettier-ignore
export const INVADERS: Breed[] = [
  { ...BELL, id: 'jelly', name: 'Jelly', letter: 'j', points: 10,
    look: { art: 'jelly', body: '#38d0ff', accent: '#befff0' } },
  { ...BELL, id: 'gazer', name: 'Gazer', letter: 'G', points: 50, health: 2, attacks: ['aimed'],
    look: { art: 'gazer', body: '#30b8ff', accent: '#ff4c60' } },
  { ...BELL, id: 'pod', name: 'Pod', letter: 'P', points: 30, health: 2,
    splits: { breed: 'mite', count: 2, most: 9, perches: 2, rise: 0 },
    look: { art: 'pod', body: '#2cd4f0', accent: '#ff7850' } },
  { ...BELL, id: 'lantern', name: 'Lantern', letter: 'L', points: 80, health: 2, attacks: [],
    guards: { reach: 32, damageShare: 0.34 },
    look: { art: 'lantern', body: '#38c4ff', accent: '#fff6c8' } },
  { ...BELL, id: 'wisp', name: 'Wisp', letter: 'w', points: 60, attacks: ['seeker'], eagerness: 0.5,
    fades: { everyTicks: 220 },
    look: { art: 'wisp', body: '#70e0ff', accent: '#ffffff' } },

  { ...WING, id: 'moth', name: 'Moth', letter: 'm', points: 20,
    look: { art: 'moth', body: '#a678ff', accent: '#ffda5c' } },
  { ...WING, id: 'swift', name: 'Swift', letter: 'V', points: 50, dives: true,
    look: { art: 'swift', body: '#9c6cff', accent: '#ffffff' } },
  { ...WING, id: 'flit', name: 'Flit', letter: 'f', points: 60,
    dodges: { pixels: 14, restTicks: 110 },
    look: { art: 'flit', body: '#b48cff', accent: '#f0e4ff' } },
  { ...WING, id: 'bat', name: 'Bat', letter: 'b', points: 70, health: 2, attacks: ['shell'], eagerness: 0.5,
    look: { art: 'bat', body: '#9060f8', accent: '#ff7850' } },

  { ...HORN, id: 'imp', name: 'Imp', letter: 'i', points: 30,
    look: { art: 'imp', body: '#ff54b0', accent: '#ffda5c' } },
  { ...HORN, id: 'beetle', name: 'Beetle', letter: 'B', points: 60, health: 4,
    look: { art: 'beetle', body: '#e8489c', accent: '#ffda5c' } },
  { ...HORN, id: 'lancer', name: 'Lancer', letter: 'N', points: 70, health: 2, attacks: ['beam'],
    look: { art: 'lancer', body: '#ff5cb8', accent: '#ffffff' } },
  { ...HORN, id: 'buckler', name: 'Buckler', letter: 'D', points: 90, attacks: [],
    reflects: { damageShare: 0.35 },
    look: { art: 'buckler', body: '#ff54a4', accent: '#d8e4ff' } },

  { ...STAR, id: 'spark', name: 'Spark', letter: 's', points: 20,
    look: { art: 'spark', body: '#ffb830', accent: '#fff6c8' } },
  { ...STAR, id: 'keg', name: 'Keg', letter: 'K', points: 40, attacks: [],
    explodes: { radius: 33, damage: 4 },
    look: { art: 'keg', body: '#ffa828', accent: '#ff4030' } },
  { ...STAR, id: 'urchin', name: 'Urchin', letter: 'U', points: 70, health: 3, attacks: ['fork'], eagerness: 0.5,
    look: { art: 'urchin', body: '#ffc038', accent: '#ffffff' } },
  { ...STAR, id: 'thorn', name: 'Thorn', letter: 'T', points: 70, health: 2, attacks: ['ember'], eagerness: 0.5,
    look: { art: 'thorn', body: '#ffac20', accent: '#ff5030' } },

  { ...SMALL, id: 'mule', name: 'Mule', letter: '$', points: 40, carries: true,
    look: { art: 'mule', body: '#c4cce4', accent: '#ffffff' } },
  { ...SMALL, id: 'herald', name: 'Herald', letter: 'H', points: 100, health: 3, attacks: ['aimed'],
    leads: { share: 0.7, pointsEach: 15, stunTicks: 240 },
    look: { art: 'herald', body: '#e4e8ff', accent: '#ffda5c' } },
  { id: 'mite', name: 'Mite', letter: ',', width: 9, height: 9, points: 15, health: 1, attacks: [], dives: true,
    look: { art: 'mite', body: '#ff7850', accent: '#ffe0d0' } },
  { ...SMALL, id: 'coin', name: 'Coin', letter: 'o', points: 40, attacks: [],
    look: { art: 'coin', body: '#ffda5c', accent: '#ff9638' } },

  { ...CAPTAIN, id: 'warden', name: 'Warden', letter: 'W', points: 500, health: 50, attacks: ['fan', 'aimed', 'fork'],
    look: { art: 'warden', body: '#8494c8', accent: '#ff9638' } },
  { ...CAPTAIN, id: 'queen', name: 'Queen', letter: 'Q', points: 800, health: 65, attacks: ['brood', 'fork', 'fan'],
    look: { art: 'queen', body: '#d070e8', accent: '#ffda5c' } },
  { ...CAPTAIN, id: 'overmind', name: 'Overmind', letter: 'O', points: 1200, health: 80, attacks: ['salvo', 'fan', 'curtain', 'fork'],
    look: { art: 'overmind', body: '#ff688c', accent: '#ffe0d0' } },
];
