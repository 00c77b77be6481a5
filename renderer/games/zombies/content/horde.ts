// Survival's cast at half the size and ten times the number, against heavier guns.
import type { Card, Content, Weapon, ZombieKind } from '../rules/content';
import { SURVIVAL } from './survival';

const GUNS: Record<string, Partial<Weapon>> = {
  pistol: { reloadTicks: 5, pellets: 2, spreadRadians: 0.09, pierce: 2 },
  shotgun: {
    damage: 1.5,
    reloadTicks: 22,
    pellets: 14,
    spreadRadians: 0.85,
    pierce: 3,
    crateAmmo: 24,
    fromWave: 1,
  },
  rifle: { reloadTicks: 7, pierce: 12, crateAmmo: 60, fromWave: 1 },
  flamethrower: {
    damage: 0.4,
    reloadTicks: 2,
    spreadRadians: 0.5,
    range: 245,
    crateAmmo: 220,
    fromWave: 2,
  },
  launcher: { reloadTicks: 50, crateAmmo: 6, fromWave: 3 },
};

/** Each leans its own way, so that a crowd spreads over the floor and does not form a queue. */
const FAN_OUT_RADIANS = 0.8;

function shrunk(kind: ZombieKind): ZombieKind {
  if (kind.joins === 'as a boss')
    return { ...kind, health: kind.health * 6, toughening: 0.3, speed: kind.speed * 0.8 };
  const isCommon = kind.joins === 'always';
  return {
    ...kind,
    speed: kind.speed * 0.65,
    radius: Math.max(6, Math.round(kind.radius * (isCommon ? 0.5 : 0.7))),
    share: isCommon ? kind.share : kind.share / 6,
    fromWave: Math.ceil(kind.fromWave / 2),
    veerRadians: Math.max(FAN_OUT_RADIANS, kind.veerRadians ?? 0),
  };
}

/** A card that counts kills or shots counts more of them here, and its words would be wrong. */
const RECOUNTED: Record<string, { every: number; blurb: string }> = {
  'party-favour': { every: 24, blurb: 'Every 24th shot brings a free rocket.' },
  'waste-not': { every: 80, blurb: 'Every 80th kill tops up all your weapons.' },
  bloodrush: { every: 200, blurb: 'Every 200th kill doubles your fire for four seconds.' },
  'powder-monkey': { every: 100, blurb: 'Every 100th kill leaves a barrel. Blasts are wider.' },
  'second-wind': { every: 3000, blurb: 'Every 3,000th kill gives you a life.' },
  'corpse-candle': { every: 8, blurb: 'Every eighth burning zombie explodes when it falls.' },
  'bone-shrapnel': { every: 4, blurb: 'Every fourth kill sprays splinters at those behind.' },
  shatter: { every: 5, blurb: 'Every fifth chilled zombie bursts into flying ice.' },
  firestorm: { every: 20, blurb: 'Every 20th burning zombie falls in a ring of flame.' },
  icicles: { every: 10, blurb: 'Every tenth chilled zombie sends a spear of ice onwards.' },
  avalanche: { every: 16, blurb: 'Every 16th chilled zombie bursts, and chills the rest.' },
  'dead-short': { every: 10, blurb: 'Every tenth kill arcs on to three more.' },
  firecrackers: { every: 50, blurb: 'Every 50th hit explodes.' },
  'dum-dums': { every: 12, blurb: 'Every twelfth hit splits into three bullets.' },
  'full-metal': { every: 8, blurb: 'Every eighth shot brings two rifle rounds.' },
  reaper: { every: 70, blurb: 'Every 70th kill bursts into a ring of rifle rounds.' },
  'jump-leads': { every: 12, blurb: 'Every twelfth hit arcs through four zombies.' },
};

function recounted(card: Card): Card {
  if (!(card.id in RECOUNTED)) return card;
  const { every, blurb } = RECOUNTED[card.id];
  return { ...card, blurb, tricks: card.tricks?.map((trick) => ({ ...trick, every })) };
}

const { easy, normal, hard } = SURVIVAL.difficulties;

export const HORDE: Content = {
  ...SURVIVAL,
  zombies: SURVIVAL.zombies.map(shrunk),
  weapons: SURVIVAL.weapons.map((weapon) => ({ ...weapon, ...GUNS[weapon.id] })),
  cards: SURVIVAL.cards.map(recounted),
  player: { ...SURVIVAL.player, radius: 11, shoveRadius: 190 },
  waves: {
    ...SURVIVAL.waves,
    list: [
      { size: 260 },
      { size: 420, brings: 'newcomer' },
      { size: 640, brings: 'newcomer' },
      { size: 900, brings: 'newcomer' },
      { size: 800, brings: 'boss' },
      { size: 1500, brings: 'newcomer' },
      { size: 1700, brings: 'local event' },
      { size: 2200, brings: 'newcomer' },
      { size: 2500, brings: 'event' },
      { size: 2400, brings: 'boss' },
    ],
    growth: 500,
    maxAlive: 1000,
    speedGain: 0.2,
    maxSpeedGain: 1.8,
    arrivalTicks: 540,
    arrivalTicksPerWave: 0,
    maxArrivalTicks: 540,
    gates: 6,
    partnerCrowd: 1.4,
    flood: { surges: 4, surgeTicks: 70 },
    dawn: { wave: 10, restTicks: 420, speedGain: 1.2 },
  },
  crowd: { ...SURVIVAL.crowd, paceSpread: 0.08 },
  crates: { ...SURVIVAL.crates, dropChance: 0.006, lifeEveryWaves: 5 },
  // A flood is there to be seen.
  difficulties: {
    easy: { ...easy, darkness: 0 },
    normal: { ...normal, darkness: 0 },
    hard: { ...hard, darkness: 0 },
  },
};
