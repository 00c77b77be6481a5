import type { Move, ZombieKind } from '../rules/content';
import { SUDDEN } from './zombies';

const BOSS = { joins: 'as a boss', fromWave: 5, share: 1, weight: 60, toughening: 0.7 } as const;
const ANYWHERE = { range: 1500, needsSight: false };

function slam(radius: number): Move {
  const strike = { ...SUDDEN, radius, smashes: true };
  return {
    range: radius + 50,
    needsSight: false,
    windUpTicks: 55,
    restTicks: 70,
    does: { kind: 'slam', strike },
  };
}

export const BOSSES: ZombieKind[] = [
  {
    ...BOSS,
    id: 'wrecker',
    name: 'The Wrecker',
    advice: 'Let it charge into a wall, then let it have it',
    look: 'wrecker',
    skin: '#c98d78',
    eyes: '#ff5a32',
    speed: 1.4,
    health: 62,
    radius: 32,
    moves: [
      {
        range: 700,
        needsSight: false,
        windUpTicks: 55,
        restTicks: 130,
        does: { kind: 'charge', speed: 9, ticks: 120, dazeTicks: 110 },
      },
    ],
  },
  {
    ...BOSS,
    id: 'sexton',
    name: 'The Sexton',
    advice: 'It digs under you and wakes the dead: keep off the scenery',
    look: 'sexton',
    skin: '#a9bfa0',
    eyes: '#7dffb5',
    speed: 1.3,
    health: 52,
    radius: 27,
    moves: [
      {
        ...ANYWHERE,
        windUpTicks: 60,
        restTicks: 130,
        does: { kind: 'call', zombie: 'walker', count: 7, from: 'scenery' },
      },
      { ...ANYWHERE, windUpTicks: 70, restTicks: 30, does: { kind: 'burrow', gap: 110 } },
      { ...slam(135), restTicks: 150 },
    ],
  },
  {
    ...BOSS,
    id: 'cook',
    name: 'The Cook',
    advice: 'Its stew eats the floor: keep a way out',
    look: 'cook',
    skin: '#b7cc62',
    eyes: '#d6ff5c',
    speed: 1.1,
    health: 58,
    radius: 33,
    moves: [
      {
        ...ANYWHERE,
        windUpTicks: 45,
        restTicks: 120,
        does: {
          kind: 'lob',
          count: 4,
          scatter: 190,
          strike: {
            ...SUDDEN,
            look: 'acid',
            radius: 50,
            warningTicks: 65,
            lingerTicks: 330,
            smashes: true,
          },
        },
      },
      {
        range: 460,
        needsSight: true,
        windUpTicks: 50,
        restTicks: 100,
        does: { kind: 'spit', speed: 4, globs: 3, spreadRadians: 1.5, radius: 7 },
      },
    ],
  },
  {
    ...BOSS,
    id: 'warden',
    name: 'The Warden',
    advice: 'It carries a door: roll past, and shoot its back',
    look: 'warden',
    skin: '#8fa6b8',
    eyes: '#9db8ff',
    speed: 1.55,
    health: 40,
    radius: 30,
    shield: { halfRadians: 1.05, turnRadians: 0.008, strength: 150 },
    moves: [
      slam(110),
      {
        range: 420,
        needsSight: true,
        windUpTicks: 60,
        restTicks: 120,
        does: { kind: 'charge', speed: 7, ticks: 55, dazeTicks: 80 },
      },
    ],
  },
  {
    ...BOSS,
    id: 'widow',
    name: 'The Widow',
    advice: 'Light slows her. When she puts yours out, run',
    look: 'widow',
    skin: '#cfc6e8',
    eyes: '#e68cff',
    speed: 2.2,
    health: 52,
    radius: 26,
    litPace: 0.25,
    moves: [
      {
        range: 420,
        needsSight: true,
        windUpTicks: 42,
        restTicks: 130,
        does: { kind: 'leap', ticks: 34, strike: { ...SUDDEN, radius: 85, smashes: true } },
      },
      { ...ANYWHERE, windUpTicks: 60, restTicks: 60, does: { kind: 'snuff', ticks: 200 } },
      {
        ...ANYWHERE,
        windUpTicks: 45,
        restTicks: 140,
        does: { kind: 'call', zombie: 'crawler', count: 5, from: 'nearby' },
      },
    ],
  },
  {
    ...BOSS,
    id: 'ringer',
    name: 'The Bellringer',
    advice: 'Find a gap in the ring, or cover while it lasts',
    look: 'ringer',
    skin: '#c9b27a',
    eyes: '#ffe08c',
    speed: 1.25,
    health: 56,
    radius: 30,
    moves: [
      {
        range: 640,
        needsSight: false,
        windUpTicks: 55,
        restTicks: 80,
        does: { kind: 'spit', speed: 3.3, globs: 14, spreadRadians: 6.28, radius: 7 },
      },
      {
        ...ANYWHERE,
        windUpTicks: 50,
        restTicks: 70,
        does: { kind: 'rally', radius: 600, ticks: 170 },
      },
      {
        ...ANYWHERE,
        windUpTicks: 40,
        restTicks: 90,
        does: {
          kind: 'lob',
          count: 3,
          scatter: 200,
          strike: { ...SUDDEN, look: 'rubble', radius: 60, warningTicks: 70, smashes: true },
        },
      },
    ],
  },
];
